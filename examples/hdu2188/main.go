// HDU 2188, 选拔志愿者. The players add 1 to m to a total, and whoever first brings
// it to n or more wins. Grass begins against Rabbit; print the winner.
//
// This is Bash's game in its counting form: the heap is what is still missing.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=2188
package main

import (
	"math"

	"github.com/impartial/impartial/bash"
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.Count(); cases > 0; cases-- {
			goal, most := in.Natural(), in.Int64In(1, math.MaxInt64)
			out.PrintIf(bash.Wins(goal, most), "Grass", "Rabbit")
		}
	})
}
