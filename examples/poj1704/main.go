// POJ 1704, Georgia and Bob. Tokens on a strip slide towards cell 1, never onto
// or past another, and whoever cannot move loses. Georgia begins; print the
// winner.
//
// Paired from the far end, the tokens enclose gaps that are heaps of Nim.
//
// http://poj.org/problem?id=1704
package main

import (
	"math"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/staircase"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.Count(); cases > 0; cases-- {
			cells := in.Int64sIn(in.Count(), 1, math.MaxInt64)
			taken := make(map[int64]bool, len(cells))
			for _, cell := range cells {
				if taken[cell] {
					in.Failf("two tokens on cell %d", cell)
				}
				taken[cell] = true
			}
			out.PrintIf(staircase.StripWins(cells), "Georgia will win", "Bob will win")
		}
	})
}
