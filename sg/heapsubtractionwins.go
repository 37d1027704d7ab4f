// Winners of a subtraction game on one heap. Needs heapsubtraction.go.

package sg

import "math/bits"

// SubtractionWins reports, for each heap 0..n, whether the player to move wins
// the game of Subtraction. For k takes it runs in O(n + nk/64 + k log k), and
// panics if n < 0 or a take is below 1.
func SubtractionWins(takes []int, n int) []bool {
	return subtractionWinsAbove(usableTakes(takes, n), n, 0)
}

// MisereSubtractionWins is SubtractionWins when whoever cannot move wins. That
// holds on an empty heap, and on any heap below the smallest take.
func MisereSubtractionWins(takes []int, n int) []bool {
	takes = usableTakes(takes, n)
	if len(takes) == 0 {
		return subtractionWinsAbove(takes, n, n+1)
	}
	return subtractionWinsAbove(takes, n, takes[0])
}

// subtractionWinsAbove declares the heaps below first won, and works out the
// rest 64 at a time. A heap is won if it lies one take above a lost heap.
func subtractionWinsAbove(takes []int, n, first int) []bool {
	var shortTakes uint64 // a bit for each take below 64
	for ; len(takes) > 0 && takes[0] < 64; takes = takes[1:] {
		shortTakes |= 1 << uint(takes[0])
	}
	wins := make([]bool, n+1)
	for heap := range wins {
		wins[heap] = true
	}
	lost := make([]uint64, n/64+3) // heap h is bit h+64, so that a take may reach below 0
	var carried uint64
	for block := first / 64; block <= n/64; block++ {
		base, won := block*64, carried
		if base < first {
			won = 1<<uint(first-base) - 1
		}
		// A long take leads to earlier blocks only, which are settled.
		for _, take := range takes {
			if take > base+63 {
				break
			}
			from := uint(base + 64 - take)
			won |= lost[from/64]>>(from%64) | lost[from/64+1]<<1<<(^from%64)
		}
		// The lowest heap that is not yet won is lost.
		carried = 0
		for ^won != 0 {
			bit := uint(bits.TrailingZeros64(^won)) % 64
			won |= (shortTakes | 1) << bit
			carried |= shortTakes >> 1 >> (63 - bit)
			lost[block+1] |= 1 << bit
			if heap := base + int(bit); heap <= n {
				wins[heap] = false
			}
		}
	}
	return wins
}
