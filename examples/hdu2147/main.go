// HDU 2147, kiki's game. A coin starts in the top right cell of an n by m board
// and steps left, down or both; whoever cannot move loses. Print how the first
// player fares.
//
// The game is lost when both sides are odd.
package main

import (
	"math"

	"github.com/impartial/impartial/bash"
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			rows, cols := in.Int64In(0, math.MaxInt64), in.Int64In(0, math.MaxInt64)
			if rows == 0 && cols == 0 {
				return
			}
			if rows == 0 || cols == 0 {
				in.Failf("a %d by %d board has no cells", rows, cols)
			}
			if bash.GridWins(rows, cols) {
				out.Println("Wonderful!")
			} else {
				out.Println("What a pity!")
			}
		}
	})
}
