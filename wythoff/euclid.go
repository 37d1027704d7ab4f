// Euclid's game. Needs wythoff.go.

package wythoff

// EuclidWins reports whether the player to move wins on heaps a and b, when a
// move takes a positive multiple of the smaller heap from the larger. With an
// empty heap there is no move, so whoever empties one wins.
// It runs in O(1) and panics if a heap is negative.
//
// A position is won if its heaps are equal, or their ratio is above φ. Below φ
// the only move leads to a ratio above it.
func EuclidWins(a, b int64) bool {
	if a < 0 || b < 0 {
		panic("wythoff: negative heap")
	}
	if a < b {
		a, b = b, a
	}
	return b > 0 && (a == b || a-b > floorOverPhi(b)) // φ = 1 + 1/φ
}

// EuclidMove returns the one move that wins the game of EuclidWins, as the
// amounts taken from a and from b; of equal heaps, it takes from a. If the
// position is lost, ok is false.
// It runs in O(1) and panics if a heap is negative.
func EuclidMove(a, b int64) (takeA, takeB int64, ok bool) {
	if !EuclidWins(a, b) {
		return 0, 0, false
	}
	if a < b {
		return 0, euclidTake(b, a), true
	}
	return euclidTake(a, b), 0, true
}

// euclidTake leaves the remainder if that is lost. Otherwise it leaves one
// multiple more, and the opponent has no move but to the remainder.
func euclidTake(larger, smaller int64) int64 {
	keep := larger % smaller
	if EuclidWins(keep, smaller) {
		keep += smaller
	}
	return larger - keep
}
