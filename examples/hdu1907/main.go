// HDU 1907, John. A move eats any number of sweets of one colour, and whoever
// eats the last loses. John begins against his brother; print the winner.
//
// This is misère Nim, which differs from Nim only when no heap is above 1.
package main

import (
	"math"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/nim"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.IntIn(0, math.MaxInt32); cases > 0; cases-- {
			if nim.MisereWins(in.Int64sIn(in.Int(), 0, math.MaxInt64)) {
				out.Println("John")
			} else {
				out.Println("Brother")
			}
		}
	})
}
