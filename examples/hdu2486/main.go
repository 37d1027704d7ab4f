// HDU 2486, A simple stone game (also POJ 3922). The first move takes some
// stones of a heap but not all, and each later one at most k times the last.
// Print the smallest winning first take, or "lose".
//
// The heap is a sum of lost heaps that lie far apart; take the smallest.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=2486
package main

import (
	"math"

	"github.com/impartial/impartial/fibonacci"
	"github.com/impartial/impartial/judgeio"
)

// maxSteps caps the cost of all cases together.
const maxSteps = 200000000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		var steps int64
		for i, cases := 0, in.Count(); i < cases; i++ {
			n, k := in.Natural(), in.Int64In(1, math.MaxInt64)
			if safe := k <= 1e5 || (k <= 4e5 && n <= 1e9) || n <= 4e6 || n-1 <= k; !safe {
				in.Failf("k = %d is too large for n = %d: the limit is 1e5, or 4e5 up to n = 1e9", k, n)
			}
			steps += cost(n, k)
			if steps > maxSteps {
				in.Failf("all cases together take more than %d steps", maxSteps)
			}
			if take, ok := fibonacci.FactorMove(n, n-1, k); ok {
				out.Printf("Case %d: %d\n", i+1, take)
			} else {
				out.Printf("Case %d: lose\n", i+1)
			}
		}
	})
}

// cost is about the number of lost heaps that FactorMove lists.
func cost(n, k int64) int64 {
	if n/k/32 < k {
		return n / k
	}
	return 32 * k
}
