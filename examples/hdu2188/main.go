// HDU 2188, 选拔志愿者. The players add 1 to m to a total, and whoever first brings
// it to n or more wins. Grass begins against Rabbit; print the winner.
//
// This is Bash's game in its counting form: the heap is what is still missing.
package main

import (
	"math"

	"github.com/impartial/impartial/bash"
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.IntIn(0, math.MaxInt32); cases > 0; cases-- {
			goal, most := in.Int64In(0, math.MaxInt64), in.Int64In(1, math.MaxInt64)
			if bash.Wins(goal, most) {
				out.Println("Grass")
			} else {
				out.Println("Rabbit")
			}
		}
	})
}
