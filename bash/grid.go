// A token on a grid. Needs no other file.

package bash

// GridWins reports whether the first player wins on a board of rows by cols
// cells. A token starts in the top right cell, a move steps it left, down or
// both, and whoever cannot move loses.
// It runs in O(1) and panics if rows < 1 or cols < 1.
//
// The token is lost where both distances to the last cell are even: every
// step makes one of them odd, and the same step again repairs that.
func GridWins(rows, cols int64) bool {
	if rows < 1 || cols < 1 {
		panic("bash: grid without cells")
	}
	return rows%2 == 0 || cols%2 == 0
}
