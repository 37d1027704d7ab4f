// HDU 1846, Brave Game. A move takes 1 to m stones from a heap of n, and
// whoever takes the last wins. Print the winner.
//
// This is Bash's game: the multiples of m+1 are lost.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=1846
package main

import (
	"math"

	"github.com/impartial/impartial/bash"
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.Count(); cases > 0; cases-- {
			n, m := in.Natural(), in.Int64In(1, math.MaxInt64)
			out.PrintIf(bash.Wins(n, m), "first", "second")
		}
	})
}
