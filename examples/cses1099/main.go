// CSES 1099, Stair Game. A move takes any number of balls one stair down, and
// the first stair is the ground. Print who moves last.
//
// This is staircase Nim: only every second stair counts.
package main

import (
	"math"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/staircase"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.IntIn(0, math.MaxInt32); cases > 0; cases-- {
			if staircase.Wins(in.Int64sIn(in.Int(), 0, math.MaxInt64)) {
				out.Println("first")
			} else {
				out.Println("second")
			}
		}
	})
}
