// Moore's Nim. Needs no other file.

package nim

import "math/bits"

// MooreWins reports whether the player to move wins, when a move takes any
// amounts from up to k heaps, and at least one stone in all. It runs in O(n),
// with one step for each set bit, and panics if a heap is negative or k < 1.
//
// A position is lost when every binary digit is set in a multiple of k+1 heaps.
func MooreWins(heaps []int64, k int) bool {
	if k < 1 {
		panic("nim: a move must reach at least one heap")
	}
	var heapsWithBit [63]uint
	for _, size := range heaps {
		if size < 0 {
			panic("nim: negative heap")
		}
		for rest := uint64(size); rest != 0; rest &= rest - 1 {
			heapsWithBit[bits.TrailingZeros64(rest)]++
		}
	}
	for _, count := range heapsWithBit {
		if count%(uint(k)+1) != 0 {
			return true
		}
	}
	return false
}
