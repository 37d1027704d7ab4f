// CSES 2207, Grundy's Game. A move splits a heap into two unequal ones, and
// whoever cannot move loses. Print the winner for each starting heap.
//
// A table shows that lost heaps die out: the last one known is 1222 (OEIS
// A036685).
//
// https://cses.fi/problemset/task/2207
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

const (
	lastLostHeap = 1222
	maxHeap      = 10000000 // no proof covers all heaps; this far, they have been computed
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		values := sg.Table(lastLostHeap, func(heap int, g []int, add func(int)) {
			for left := 1; 2*left < heap; left++ {
				add(g[left] ^ g[heap-left])
			}
		})
		for cases := in.Count(); cases > 0; cases-- {
			heap := in.IntIn(0, maxHeap)
			out.PrintIf(heap > lastLostHeap || values[heap] != 0, "first", "second")
		}
	})
}
