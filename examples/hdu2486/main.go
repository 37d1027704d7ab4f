// HDU 2486, A simple stone game (also POJ 3922). The first move takes some
// stones of a heap but not all, and each later one at most k times the last.
// Print the smallest winning first take, or "lose".
//
// The heap is a sum of lost heaps that lie far apart; take the smallest.
package main

import (
	"math"

	"github.com/impartial/impartial/fibonacci"
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		cases := in.IntIn(0, math.MaxInt32)
		for i := 0; i < cases; i++ {
			n, k := in.Int64In(0, math.MaxInt64), in.Int64In(1, math.MaxInt64)
			if safe := k <= 1e5 || k <= 4e5 && n <= 1e9 || n <= 4e6 || n-1 <= k; !safe {
				in.Failf("k = %d is too large for n = %d: the limit is 1e5, or 4e5 up to n = 1e9", k, n)
			}
			if take, ok := fibonacci.FactorMove(n, n-1, k); ok {
				out.Printf("Case %d: %d\n", i+1, take)
			} else {
				out.Printf("Case %d: lose\n", i+1)
			}
		}
	})
}
