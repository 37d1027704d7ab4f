package bash

// Wins reports whether the player to move wins on a heap of n stones, when a
// move takes 1 to m of them and whoever cannot move loses.
// It runs in O(1) and panics if n < 0 or m < 1.
func Wins(n, m int64) bool {
	return Grundy(n, m) != 0
}

// Move returns the one take from a heap of n, at most m, after which the
// opponent loses. If the position is lost, ok is false.
// It runs in O(1) and panics if n < 0 or m < 1.
//
// The lost heaps are the multiples of m+1: whatever k one player takes from
// such a heap, the other answers with m+1-k.
func Move(n, m int64) (take int64, ok bool) {
	take = Grundy(n, m)
	return take, take != 0
}

// Grundy returns the Sprague-Grundy value of a heap of n, when a move takes 1
// to m. It runs in O(1) and panics if n < 0 or m < 1.
func Grundy(n, m int64) int64 {
	if n < 0 {
		panic("bash: negative heap")
	}
	if m < 1 {
		panic("bash: largest take below 1")
	}
	// Unsigned, because m+1 may not fit in an int64.
	return int64(uint64(n) % (uint64(m) + 1))
}
