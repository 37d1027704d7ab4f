package wythoff

import "math/bits"

// Wins reports whether the player to move wins on heaps a and b, when a move
// takes from one heap, or the same from both.
// It runs in O(1) and panics if a heap is negative.
func Wins(a, b int64) bool {
	_, _, ok := Move(a, b)
	return ok
}

// Move returns the first of Moves, as the amounts taken from a and from b. If
// the position is lost, ok is false.
// It runs in O(1) and panics if a heap is negative.
func Move(a, b int64) (takeA, takeB int64, ok bool) {
	if takes := appendWythoffMoves(make([][2]int64, 0, 3), a, b); len(takes) > 0 {
		return takes[0][0], takes[0][1], true
	}
	return 0, 0, false
}

// Moves returns every winning move, as the amounts taken from a and from b:
// the one from both heaps, then from a, then from b, where each exists.
// It runs in O(1) and panics if a heap is negative.
func Moves(a, b int64) [][2]int64 {
	return appendWythoffMoves(nil, a, b)
}

// Pair returns the k-th lost position, (⌊kφ⌋, ⌊kφ⌋+k); Pair(0) is 0, 0. It runs
// in O(1) and panics unless 0 <= k <= 3523014627193176565, where b still fits.
func Pair(k int64) (a, b int64) {
	if k < 0 || k > 3523014627193176565 {
		panic("wythoff: pair index out of range")
	}
	a = k + floorOverPhi(k) // φ = 1 + 1/φ
	return a, a + k
}

func appendWythoffMoves(takes [][2]int64, a, b int64) [][2]int64 {
	if a < 0 || b < 0 {
		panic("wythoff: negative heap")
	}
	low, gap := a, b-a
	if b < a {
		low, gap = b, a-b
	}
	// Taking from both keeps the gap, and Pair(gap) is lost.
	if take := low - gap - floorOverPhi(gap); low >= gap && take > 0 {
		takes = append(takes, [2]int64{take, take})
	}
	if keep := lostPartner(b); keep < uint64(a) {
		takes = append(takes, [2]int64{a - int64(keep), 0})
	}
	if keep := lostPartner(a); keep < uint64(b) {
		takes = append(takes, [2]int64{0, b - int64(keep)})
	}
	return takes
}

// lostPartner returns the one heap that is lost beside heap; it may pass MaxInt64.
func lostPartner(heap int64) uint64 {
	k := floorOverPhi(heap) + 1
	if floorOverPhi(k) == heap-k { // heap is the smaller of Pair(k)
		return uint64(heap) + uint64(k)
	}
	return uint64(k - 1)
}

// floorOverPhi returns ⌊k/φ⌋ from 128 bits of 1/φ. Their error, below k/2^128,
// cannot change it: k/φ is always more than 1/(3k) away from an integer.
func floorOverPhi(k int64) int64 {
	whole, fraction := bits.Mul64(uint64(k), 0x9E3779B97F4A7C15)
	tail, _ := bits.Mul64(uint64(k), 0xF39CC0605CEDC834)
	_, carry := bits.Add64(fraction, tail, 0)
	return int64(whole + carry)
}
