// Win, lose or draw on numbered positions. Needs outcome.go.
//
// This is a depth-first search that recurses within Add, and keeps its path on a
// stack. At denseDepth it unwinds, and lists that path again, deepest first.

package sg

// A DenseSearch finds and remembers the outcomes of positions 0..count-1.
type DenseSearch struct {
	turn *DenseTurn
}

// A DenseTurn collects the moves of one position.
type DenseTurn struct {
	states []denseState
	moves  func(from int, to *DenseTurn)
	stack  []int32
	best   denseState // what the moves so far give
	depth  int        // how much deeper Add may recurse
	room   int        // how many more moves Add may stack

	visiting bool // for Move: with no states, each Add goes to visit
	visit    func(next int) (stop bool)
}

// A denseState is what is known of a position.
type denseState uint8

const (
	denseUnknown denseState = iota
	denseLost
	denseDrawn
	denseWaiting // for a position on the stack; only in best
	denseWon
	denseOpen // being solved; each listing from the stack adds 1
)

const denseDepth = 256 // leaves each call of the rules 4 KB of a 1 MB stack

// NewDenseSearch returns the game with the given rules. The function moves
// calls to.Add or to.End for each move; with neither, the position is lost. It
// must be pure: it may run again for a position, and from within Add.
//
// It takes a byte for each position, and 4 for each move of the longest play.
// The methods panic on a position out of range, or if they meet a cycle.
func NewDenseSearch(count int, moves func(from int, to *DenseTurn)) *DenseSearch {
	if uint(count) >= 1<<31 {
		panic("sg: count out of range")
	}
	return &DenseSearch{&DenseTurn{states: make([]denseState, count), moves: moves}}
}

// Add records a move. If stop is true, the rest need not be listed.
func (t *DenseTurn) Add(next int) (stop bool) {
	if (uint(next) >= uint(len(t.states)) || t.states[next] != denseWon) && t.explore(next) {
		return true
	}
	return // in this form, it inlines to the fastest loops
}

// End records a move that ends the game, with this outcome for the mover.
func (t *DenseTurn) End(outcome Outcome) {
	if outcome == Win {
		t.best = denseWon
	} else if outcome != Draw && outcome != Lose {
		panic("sg: unknown outcome")
	} else if outcome == Draw && t.best == denseLost {
		t.best = denseDrawn
	}
}

func (t *DenseTurn) explore(next int) (stop bool) {
	if uint(next) >= uint(len(t.states)) {
		if !t.visiting {
			panic("sg: position out of range")
		}
		return t.visit(next)
	}
	state, best := t.states[next], t.best
	if state == denseUnknown && best < denseWaiting && t.depth > 0 {
		top := len(t.stack)
		t.stack = append(t.stack, int32(next))
		t.states[next] = denseOpen
		t.best = denseLost
		t.depth--
		t.moves(next, t)
		t.depth++
		if t.best == denseWaiting {
			t.states[next] = denseUnknown
			return true
		}
		t.stack = t.stack[:top]
		state = t.best
		t.states[next] = state
		t.best = best
	}
	switch {
	case state == denseLost || best == denseWon:
		t.best = denseWon
		return true
	case state == denseUnknown:
		t.best = denseWaiting
		if t.room > 0 {
			t.room--
			t.stack = append(t.stack, int32(next))
		}
		return t.room == 0
	case state >= denseOpen:
		panic("sg: cycle in DenseSearch; use Search or Retrograde")
	case state == denseDrawn && best == denseLost:
		t.best = denseDrawn
	}
	return false
}

// Outcome returns what best play gives the player to move.
func (s *DenseSearch) Outcome(from int) Outcome {
	if uint(from) >= uint(len(s.turn.states)) {
		panic("sg: position out of range")
	}
	if s.turn.states[from] == denseUnknown {
		s.turn.solve(from)
	}
	switch s.turn.states[from] {
	case denseWon:
		return Win
	case denseLost:
		return Lose
	case denseDrawn:
		return Draw
	}
	panic("sg: the rules asked about a position that is being solved")
}

// Wins reports whether the Outcome is Win.
func (s *DenseSearch) Wins(from int) bool {
	return s.Outcome(from) == Win
}

// Move returns where the first Add leads that keeps a Win or a Draw. If from
// is lost, or only an End keeps its outcome, ok is false.
func (s *DenseSearch) Move(from int) (next int, ok bool) {
	left := s.Outcome(from)
	if left == Lose {
		return 0, false
	} else if left == Win {
		left = Lose
	}
	s.turn.moves(from, &DenseTurn{visiting: true, visit: func(move int) bool {
		if !ok && s.Outcome(move) == left {
			next, ok = move, true
		}
		return ok
	}})
	return next, ok
}

func (t *DenseTurn) solve(root int) {
	if len(t.stack) > 0 { // the rules ask, in the middle of a search
		inner := &DenseTurn{states: t.states, moves: t.moves}
		inner.solve(root)
		return
	}
	defer t.forgetIfPanicked()
	t.stack = append(t.stack, int32(root))
	t.list(root, 1) // so that it recurses
	for len(t.stack) > 0 {
		top := len(t.stack) - 1
		from := int(t.stack[top])
		switch state := t.states[from]; {
		case state == denseUnknown:
			t.list(from, 0)
		case state >= denseOpen:
			t.list(from, uint8(state-denseOpen))
		default:
			t.stack = t.stack[:top]
		}
	}
}

// list solves and pops the top position, unless it has to wait. Its listings take
// turns. Recursion solves no move that a win makes needless, but may unwind after
// one. Stacking takes twice as many moves each time, so O(log moves) listings do.
func (t *DenseTurn) list(from int, listings uint8) {
	top := len(t.stack) - 1
	t.states[from] = denseOpen + denseState(listings+1)
	t.best = denseLost
	t.depth = int(listings%2) * denseDepth
	t.room = 1 << (listings / 2)
	t.moves(from, t)
	if t.best != denseWaiting {
		t.states[from] = t.best
		t.stack = t.stack[:top]
	} else if 8*top > 7*cap(t.stack) { // append grows by a quarter, and leaves much garbage
		t.stack = append(make([]int32, 0, 4*top), t.stack...)
	}
}

func (t *DenseTurn) forgetIfPanicked() {
	if len(t.stack) > 0 {
		t.stack = nil
		for i, state := range t.states {
			if state >= denseOpen {
				t.states[i] = denseUnknown
			}
		}
	}
}
