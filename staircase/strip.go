// Tokens on a strip. Needs monks.go.

package staircase

// StripWins reports whether the player to move wins the game of StripMove,
// with the same cost and the same panics.
func StripWins(cells []int64) bool {
	_, _, ok := StripMove(cells)
	return ok
}

// StripMove returns the winning move with the smallest from, or ok == false.
// Tokens lie on the given cells, in any order. A move slides one towards cell
// 1, never onto or past another. It runs in O(n) on sorted cells, else
// O(n log n), and panics if a cell is below 1 or holds two tokens.
//
// Paired from the far end, the tokens enclose gaps that are heaps of Nim. A
// token that is left over pairs with the edge.
func StripMove(cells []int64) (from, to int64, ok bool) {
	cells = ascendingPlaces(cells)
	if len(cells) > 0 && cells[0] < 1 {
		panic("staircase: cell below 1")
	}
	freeBelow := func(i int) int64 {
		if i == 0 {
			return cells[0] - 1
		}
		return cells[i] - cells[i-1] - 1
	}
	var sum int64
	for i := len(cells) - 1; i >= 0; i -= 2 {
		sum ^= freeBelow(i)
	}
	for i, cell := range cells {
		room := freeBelow(i)
		slide := room - (room ^ sum) // the far token narrows the gap
		if (len(cells)-i)%2 == 0 {
			gap := freeBelow(i + 1)
			slide = (gap ^ sum) - gap // the near token widens it
		}
		if 0 < slide && slide <= room {
			return cell, cell - slide, true
		}
	}
	return 0, 0, false
}
