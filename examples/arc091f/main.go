// AtCoder ARC091 F, Strange Nim. Each heap has its own k, and a move takes at
// least one of its stones and at most a k-th. Takahashi begins against Aoki;
// print who moves last.
//
// The heaps are independent games, so their values combine by xor.
//
// https://atcoder.jp/contests/arc091/tasks/arc091_d
package main

import (
	"math"

	"github.com/impartial/impartial/bash"
	"github.com/impartial/impartial/judgeio"
)

// A heap costs up to about its square root in steps. The statement stops at 1e9.
const (
	maxHeap  = 1e12
	maxSteps = 200000000
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		var sum, steps int64
		for heaps := in.Count(); heaps > 0; heaps-- {
			heap, k := in.Int64In(0, maxHeap), in.Int64In(1, math.MaxInt64)
			steps += int64(math.Sqrt(float64(heap)))
			if steps > maxSteps {
				in.Failf("all heaps together take more than %d steps", maxSteps)
			}
			sum ^= bash.FractionGrundy(heap, k)
		}
		out.PrintIf(sum != 0, "Takahashi", "Aoki")
	})
}
