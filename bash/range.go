// Takes of lo to hi. Needs no other file.

package bash

// RangeWins reports whether the player to move wins on a heap of n, when a
// move takes lo to hi stones and whoever cannot move loses. A heap below lo
// has no move. It runs in O(1) and panics unless n >= 0 and 1 <= lo <= hi.
func RangeWins(n, lo, hi int64) bool {
	return RangeGrundy(n, lo, hi) != 0
}

// RangeMove returns the smallest take that wins the game of RangeWins. If the
// position is lost, ok is false.
// It runs in O(1) and panics unless n >= 0 and 1 <= lo <= hi.
func RangeMove(n, lo, hi int64) (take int64, ok bool) {
	rest := restAfterRounds(n, lo, hi)
	if rest < lo {
		return 0, false
	}
	take = rest - (lo - 1)
	if take < lo {
		take = lo
	}
	return take, true
}

// RangeGrundy returns the Sprague-Grundy value of a heap of n, when a move
// takes lo to hi. It runs in O(1) and panics unless n >= 0 and 1 <= lo <= hi.
func RangeGrundy(n, lo, hi int64) int64 {
	return restAfterRounds(n, lo, hi) / lo
}

// restAfterRounds returns n mod (lo+hi). Any take k can be answered with
// lo+hi-k, so only that rest matters, and it is lost if it is below lo.
func restAfterRounds(n, lo, hi int64) int64 {
	if n < 0 {
		panic("bash: negative heap")
	}
	if lo < 1 || hi < lo {
		panic("bash: takes need 1 <= lo <= hi")
	}
	return int64(uint64(n) % (uint64(lo) + uint64(hi)))
}
