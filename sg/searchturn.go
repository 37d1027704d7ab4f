//go:build go1.18
// +build go1.18

// What the rules of a Search call. Needs searcher.go and Go 1.18.

package sg

// A Turn collects the moves of one position.
type Turn[S comparable] struct {
	solving bool // each move is looked up at once; otherwise it is only recorded

	// For solving.
	marks *positionMemo[S, searchMark]
	won   []uint64 // a bit for each small integer that this Turn found won
	adds  int      // in this listing
	stack solverStack[S, struct{}, searchResult]
	open  openComponents[S]

	// For recording.
	recorded []S
	wanted   int
}

// Add records a move. If stop is true, the rest need not be listed. Heeding
// that is faster, and ignoring it is safe.
func (t *Turn[S]) Add(next S) (stop bool) {
	t.adds++
	if len(t.won) > 0 {
		if n, _ := usualInteger(&next); n/64 < uint64(len(t.won)) && t.won[n/64]>>(n%64)&1 != 0 {
			return false
		}
	}
	if !t.solving {
		t.recorded = append(t.recorded, next)
		return len(t.recorded) >= t.wanted
	}
	result := t.stack.result()
	if result.wins || t.stack.overflowed() {
		return true
	}
	if mark := t.marks.get(&next); mark != unknownMark {
		return result.add(mark)
	}
	t.stack.wait(next, struct{}{})
	return t.stack.overflowed()
}

// End records a move that ends the game, with this outcome for the mover. For
// misère play, call End(Win) where there is no other move. It panics on a
// number that is no Outcome.
func (t *Turn[S]) End(outcome Outcome) {
	switch outcome {
	case Win:
		t.stack.result().wins = true
	case Draw:
		t.stack.result().draws = true
	case Lose:
	default:
		panic("sg: unknown outcome")
	}
}

const everyMove = 1<<31 - 1

// record returns the Adds of a position, and asks the rules to stop after as
// many as are wanted. The list, and the result of the Ends, last until the next call.
func (t *Turn[S]) record(moves func(from S, to *Turn[S]), from S, wanted int) []S {
	t.recorded = t.recorded[:0]
	t.wanted = wanted
	*t.stack.result() = searchResult{}
	moves(from, t)
	return t.recorded
}
