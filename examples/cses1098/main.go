// CSES 1098, Nim Game II. A move takes 1, 2 or 3 sticks from one of several
// heaps. Print who takes the last one.
//
// Each heap is Bash's game, and the xor of their values decides.
//
// https://cses.fi/problemset/task/1098
package main

import (
	"github.com/impartial/impartial/bash"
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.Count(); cases > 0; cases-- {
			var sum int64
			for heaps := in.Count(); heaps > 0; heaps-- {
				sum ^= bash.Grundy(in.Natural(), 3)
			}
			out.PrintIf(sum != 0, "first", "second")
		}
	})
}
