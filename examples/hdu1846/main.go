// HDU 1846, Brave Game. A move takes 1 to m stones from a heap of n, and
// whoever takes the last wins. Print the winner.
//
// This is Bash's game: the multiples of m+1 are lost.
package main

import (
	"math"

	"github.com/impartial/impartial/bash"
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.IntIn(0, math.MaxInt32); cases > 0; cases-- {
			n, m := in.Int64In(0, math.MaxInt64), in.Int64In(1, math.MaxInt64)
			if bash.Wins(n, m) {
				out.Println("first")
			} else {
				out.Println("second")
			}
		}
	})
}
