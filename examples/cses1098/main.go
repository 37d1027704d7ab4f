// CSES 1098, Nim Game II. A move takes 1, 2 or 3 sticks from one of several
// heaps. Print who takes the last one.
//
// Each heap is Bash's game, and the xor of their values decides.
package main

import (
	"math"

	"github.com/impartial/impartial/bash"
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.IntIn(0, math.MaxInt32); cases > 0; cases-- {
			var sum int64
			for heaps := in.IntIn(0, math.MaxInt32); heaps > 0; heaps-- {
				sum ^= bash.Grundy(in.Int64In(0, math.MaxInt64), 3)
			}
			if sum != 0 {
				out.Println("first")
			} else {
				out.Println("second")
			}
		}
	})
}
