// CSES 1730, Nim Game I. A move takes any number of sticks from one heap. Print
// who takes the last one.
//
// This is Nim: a position is lost when the xor of its heaps is 0.
package main

import (
	"math"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/nim"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.IntIn(0, math.MaxInt32); cases > 0; cases-- {
			if nim.Wins(in.Int64sIn(in.Int(), 0, math.MaxInt64)) {
				out.Println("first")
			} else {
				out.Println("second")
			}
		}
	})
}
