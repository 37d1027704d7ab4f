//go:build go1.18
// +build go1.18

// What Search knows of a position and its moves. Needs rulessearch.go, rulestable.go, rulesline.go, graph.go and Go 1.18.

package sg

// A searchVerdict is 0 for an unknown position, and -n for the n-th that was
// opened, until it is settled. Then it holds an outcome, and a date: how many
// positions had been found lost, this one included.
type searchVerdict int32

func settledVerdict(outcome Outcome, date int32) searchVerdict {
	return searchVerdict(date<<2 | int32(outcome+1))
}

func (v searchVerdict) outcome() Outcome { return Outcome(v&3 - 1) }

func (v searchVerdict) date() int32 { return int32(v >> 2) }

// What a move is worth to the mover. One into the n-th open position is worth
// worthWin-n: it may yet win, and the earliest such position must be kept.
const (
	worthLose = 0
	worthDraw = 1
	worthWin  = 1 << 32
)

// worth is that of a move into a position with this verdict.
func (v searchVerdict) worth() int64 {
	switch {
	case v < 0:
		return worthWin + int64(v)
	case v.outcome() == Win:
		return worthLose
	case v.outcome() == Draw:
		return worthDraw
	}
	return worthWin
}

// wonNumbers has a bit for each small integer that is known to be won. Most
// moves lead to one, and this stays in the cache long after the table does not.
type wonNumbers[S comparable] struct {
	number func(position S) uint64
	bits   []uint64
}

// A Turn collects the moves of one position.
type Turn[S comparable] struct {
	verdicts *positionTable[S, searchVerdict] // if nil, every Add waits
	won      *wonNumbers[S]
	best     int64
	stop     bool
	adds     int
	line     playLine[S, S]
	knots    searchKnots[S]
}

// Add records a move. If stop is true, the rest need not be listed. Heeding
// that is faster, and ignoring it is safe.
func (t *Turn[S]) Add(next S) (stop bool) {
	t.adds++
	if won := t.won; won != nil {
		if n := won.number(next); n/64 < uint64(len(won.bits)) && won.bits[n/64]>>(n%64)&1 != 0 {
			return t.stop
		}
	}
	return t.stop || t.add(next)
}

func (t *Turn[S]) add(next S) (stop bool) {
	var verdict searchVerdict
	if t.verdicts != nil {
		verdict = t.verdicts.get(next)
	}
	if verdict == 0 {
		t.stop = !t.line.wait(next)
	} else if worth := verdict.worth(); worth > t.best {
		t.best, t.stop = worth, worth == worthWin
	}
	return t.stop
}

// End records a move that ends the game, with this outcome for the mover. For
// misère play, call End(Win) where there is no other move. It panics on a
// number that is no Outcome.
func (t *Turn[S]) End(outcome Outcome) {
	switch outcome {
	case Win:
		t.best, t.stop = worthWin, t.stop || t.verdicts != nil
	case Draw:
		if t.best == worthLose {
			t.best = worthDraw
		}
	case Lose:
	default:
		panic("sg: unknown outcome")
	}
}

const everyMove = 1<<31 - 1

// writeDown returns up to most of the Adds from a position, valid until the
// next call, and leaves the worth of the best End in t.best.
func (t *Turn[S]) writeDown(moves func(from S, to *Turn[S]), from S, most int) []S {
	t.best, t.stop, t.line.waiting, t.line.room = worthLose, false, t.line.waiting[:0], most
	moves(from, t)
	return t.line.waiting
}
