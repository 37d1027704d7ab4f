// Win, lose or draw on numbered positions. Needs outcome.go.
//
// This is a depth-first search that recurses within Add. At denseDepth it
// unwinds onto a stack, whose positions are then listed again, deepest first.

package sg

// A DenseSearch finds and remembers the outcomes of positions 0..count-1.
type DenseSearch struct {
	turn *DenseTurn
}

// A DenseTurn collects the moves of one position.
type DenseTurn struct {
	states []uint8
	moves  func(from int, to *DenseTurn)
	visit  func(next int) bool // Move's, in place of the search
	stack  []int32
	best   uint8 // the state that the moves so far give
	depth  int   // how much deeper Add may recurse
	room   int   // how many more moves Add may stack
}

// An unsolved position's state is 0, or how often it was listed if it is open.
const (
	denseLost = 100 + iota
	denseDrawn
	denseWaiting // for a position on the stack; only in best
	denseWon

	denseDepth = 256 // leaves each call of the rules 4 KB of a 1 MB stack
)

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
	return &DenseSearch{&DenseTurn{states: make([]uint8, count), moves: moves}}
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
		if t.visit == nil {
			panic("sg: position out of range")
		}
		return t.visit(next)
	}
	state, best := t.states[next], t.best
	if state == 0 && best < denseWaiting && t.depth > 0 {
		t.states[next], t.best = 1, denseLost
		t.depth--
		t.moves(next, t)
		t.depth++
		if t.best == denseWaiting {
			t.states[next] = 0
			t.stack = append(t.stack, int32(next))
			return true
		}
		state = t.best
		t.states[next], t.best = state, best
	}
	switch {
	case state == denseLost || best == denseWon:
		t.best = denseWon
		return true
	case state == 0:
		t.best = denseWaiting
		if t.room > 0 {
			t.room--
			t.stack = append(t.stack, int32(next))
		}
		return t.room == 0
	case state < denseLost:
		panic("sg: cycle in DenseSearch; use Search or Retrograde")
	case state == denseDrawn && best == denseLost:
		t.best = denseDrawn
	}
	return false
}

// Outcome returns what best play gives the player to move.
func (s *DenseSearch) Outcome(from int) Outcome {
	states := s.turn.states
	if uint(from) >= uint(len(states)) {
		panic("sg: position out of range")
	}
	if states[from] == 0 {
		s.turn.solve(from)
	}
	switch states[from] {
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
	s.turn.moves(from, &DenseTurn{visit: func(move int) bool {
		if !ok && s.Outcome(move) == left {
			next, ok = move, true
		}
		return ok
	}})
	return next, ok
}

func (t *DenseTurn) solve(root int) {
	if len(t.stack) > 0 { // the rules ask, in the middle of a search
		t = &DenseTurn{states: t.states, moves: t.moves}
	}
	defer t.forgetIfPanicked()
	t.states[root] = 1 // so that its first listing recurses
	t.stack = append(t.stack, int32(root))
	for len(t.stack) > 0 {
		top := len(t.stack) - 1
		from := t.stack[top]
		if listings := t.states[from]; listings < denseLost {
			// Listings take turns to recurse, and to stack twice as many moves
			// as before, so a wide position is listed O(log moves) times.
			t.best, t.depth, t.room = denseLost, int(listings%2)*denseDepth, 1<<(listings/2)
			t.states[from]++
			t.moves(int(from), t)
			if t.best == denseWaiting {
				for i, j := top+1, len(t.stack)-1; i < j; i, j = i+1, j-1 {
					t.stack[i], t.stack[j] = t.stack[j], t.stack[i]
				}
				if 8*top > 7*cap(t.stack) { // append grows by a quarter, and leaves much garbage
					t.stack = append(make([]int32, 0, 4*top), t.stack...)
				}
				continue
			}
			t.states[from] = t.best
		}
		t.stack = t.stack[:top]
	}
}

func (t *DenseTurn) forgetIfPanicked() {
	if len(t.stack) > 0 {
		t.stack = nil
		for i, state := range t.states {
			if state < denseLost {
				t.states[i] = 0
			}
		}
	}
}
