// CSES 1730, Nim Game I. A move takes any number of sticks from one heap. Print
// who takes the last one.
//
// This is Nim: a position is lost when the xor of its heaps is 0.
//
// https://cses.fi/problemset/task/1730
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/nim"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.Count(); cases > 0; cases-- {
			out.PrintIf(nim.Wins(in.Naturals(in.Count())), "first", "second")
		}
	})
}
