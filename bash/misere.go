// Misère play. Needs bash.go.

package bash

// MisereWins reports whether the player to move wins on a heap of n, when a
// move takes 1 to m and whoever takes the last stone loses. An empty heap is
// therefore won. It runs in O(1) and panics if n < 0 or m < 1.
func MisereWins(n, m int64) bool {
	return Grundy(n, m) != 1
}

// MisereMove returns the one take that wins the game of MisereWins. If the
// position is lost or the heap is empty, ok is false.
// It runs in O(1) and panics if n < 0 or m < 1.
func MisereMove(n, m int64) (take int64, ok bool) {
	if !MisereWins(n, m) || n == 0 {
		return 0, false
	}
	// Nobody wants the last stone, so the fight is over the other n-1.
	return Move(n-1, m)
}
