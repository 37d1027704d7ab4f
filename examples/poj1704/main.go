// POJ 1704, Georgia and Bob. Tokens on a strip slide towards cell 1, never onto
// or past another, and whoever cannot move loses. Georgia begins; print the
// winner.
//
// Paired from the far end, the tokens enclose gaps that are heaps of Nim.
package main

import (
	"math"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/staircase"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.IntIn(0, math.MaxInt32); cases > 0; cases-- {
			cells := in.Int64sIn(in.Int(), 1, math.MaxInt64)
			taken := make(map[int64]bool, len(cells))
			for _, cell := range cells {
				if taken[cell] {
					in.Failf("two tokens on cell %d", cell)
				}
				taken[cell] = true
			}
			if staircase.StripWins(cells) {
				out.Println("Georgia will win")
			} else {
				out.Println("Bob will win")
			}
		}
	})
}
