//go:build go1.18
// +build go1.18

// What a Search knows of a position, and of its moves. Needs outcome.go and Go
// 1.18.

package sg

// A searchMark packs the status of a position, in two bits, with the time at
// which it got that status. Times start at 1.
type searchMark uint32

const unknownMark searchMark = 0

// A position's status is its Outcome once it is settled. Before that it is open:
// on the path, or able to reach the path.
const stillOpen Outcome = 3

func newSearchMark(status Outcome, time uint32) searchMark {
	return searchMark(time<<2 | uint32(status))
}

func (m searchMark) status() Outcome { return Outcome(m & 3) }

func (m searchMark) time() uint32 { return uint32(m >> 2) }

// A searchResult sums up some moves of a position.
type searchResult struct {
	wins, draws bool   // one of them does
	lowlink     uint32 // the earliest time of an open position that they lead to, or 0
}

// add takes in a move to a position that is not unknown.
func (r *searchResult) add(mark searchMark) (wins bool) {
	switch mark.status() {
	case Lose:
		r.wins = true
	case Draw:
		r.draws = true
	case stillOpen:
		r.lowlink = earlierLowlink(r.lowlink, mark.time())
	}
	return r.wins
}

// outcome is stillOpen if it depends on an open position.
func (r searchResult) outcome() Outcome {
	switch {
	case r.wins:
		return Win
	case r.lowlink != 0:
		return stillOpen
	case r.draws:
		return Draw
	}
	return Lose
}

func earlierLowlink(a, b uint32) uint32 {
	if a-1 < b-1 { // 0 wraps round, to be the latest
		return a
	}
	return b
}
