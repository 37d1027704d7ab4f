// Misère play. Needs nim.go.

package nim

// MisereWins reports whether the player to move wins, when whoever takes the
// last stone loses. A position without stones is therefore won.
// It runs in O(n) and panics if a heap is negative.
//
// The winner is that of Nim, unless no heap is above 1: then it is the other.
func MisereWins(heaps []int64) bool {
	count, _ := heapsAboveOne(heaps)
	return Wins(heaps) == (count > 0)
}

// MisereMove returns the move that wins the game of MisereWins on the heap
// with the lowest index. If the position is lost or has no stones, ok is
// false. It runs in O(n) and panics if a heap is negative.
func MisereMove(heaps []int64) (heap int, take int64, ok bool) {
	count, last := heapsAboveOne(heaps)
	if count > 1 {
		return Move(heaps)
	}
	// The move must leave an odd number of ones, and nothing larger.
	sum := Grundy(heaps)
	if count == 1 {
		keep := sum ^ heaps[last] ^ 1
		return last, heaps[last] - keep, true
	}
	for i, size := range heaps {
		if size == 1 && sum == 0 {
			return i, 1, true
		}
	}
	return 0, 0, false
}

// heapsAboveOne returns how many heaps are above 1, and the index of the last.
func heapsAboveOne(heaps []int64) (count, last int) {
	for i, size := range heaps {
		if size > 1 {
			count, last = count+1, i
		}
	}
	return count, last
}
