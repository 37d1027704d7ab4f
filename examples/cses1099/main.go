// CSES 1099, Stair Game. A move takes any number of balls one stair down, and
// the first stair is the ground. Print who moves last.
//
// This is staircase Nim: only every second stair counts.
//
// https://cses.fi/problemset/task/1099
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/staircase"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.Count(); cases > 0; cases-- {
			out.PrintIf(staircase.Wins(in.Naturals(in.Count())), "first", "second")
		}
	})
}
