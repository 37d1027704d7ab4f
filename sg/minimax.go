//go:build go1.18
// +build go1.18

// Games for points, from their rules. Needs memo.go, stack.go and Go 1.18.

package sg

// A Minimax finds the margins of best play from the rules, and remembers them.
// It is for one goroutine.
type Minimax[S comparable] struct {
	moves   func(from S, to *Gains[S])
	margins *positionMemo[S, int64] // xor noMargin, so that unknown reads as noMargin
	idle    *Gains[S]               // nil while in use, and lost in a panic
}

// Gains collects the moves of one position.
type Gains[S comparable] struct {
	solving bool // each move is looked up at once; otherwise it is only recorded

	// For solving.
	margins *positionMemo[S, int64]
	stack   solverStack[S, moveGain, int64] // a result is the best margin so far
	anyMove bool

	// For recording.
	recorded []waitingMove[S, moveGain]
}

type moveGain struct {
	gain int64
	sign int64 // of the margin that follows: -1, or 1 if the mover moves again
}

// noMargin is below every margin.
const noMargin = -1 << 63

// NewMinimax returns the game with the given rules, in which each player wants
// the most points less the other's. The function moves calls Add, Again or End
// for each move from a position, and must be pure: it may be called more than
// once for a position. For players with different moves, put the turn in S.
// The methods panic if play can return to a position, or if a margin lies
// beyond ±MaxInt64.
//
// Every position that play can reach is solved, with about one lookup for each
// move. Memory is as for Game. The fast types of position are built-in integers,
// [2]int, [3]int and string; a struct can be nine times slower.
func NewMinimax[S comparable](moves func(from S, to *Gains[S])) *Minimax[S] {
	return &Minimax[S]{moves: moves, margins: newPositionMemo[S, int64]()}
}

// Add records a move by which the mover gains, and the opponent moves next.
func (g *Gains[S]) Add(next S, gain int64) {
	g.add(next, moveGain{gain, -1})
}

// Again records a move by which the mover gains, and then moves again.
func (g *Gains[S]) Again(next S, gain int64) {
	g.add(next, moveGain{gain, 1})
}

// End records a move by which the mover gains, and the game ends.
func (g *Gains[S]) End(gain int64) {
	g.anyMove = true
	if best := g.stack.result(); gain > *best {
		*best = gain
	}
}

func (g *Gains[S]) add(next S, move moveGain) {
	if !g.solving {
		g.recorded = append(g.recorded, waitingMove[S, moveGain]{move, next})
	} else if margin := g.margins.get(&next) ^ noMargin; margin != noMargin {
		g.End(move.plus(margin))
	} else {
		g.anyMove = true
		g.stack.wait(next, move)
	}
}

// plus returns the margin of a move, given that of the position it leads to. One
// that is too low to hold is noMargin, since a better move may follow.
func (m moveGain) plus(margin int64) int64 {
	margin *= m.sign
	if sum := m.gain + margin; (sum^m.gain)&(sum^margin) >= 0 {
		return sum
	}
	if m.gain > 0 {
		panic("sg: margin overflows an int64")
	}
	return noMargin
}

// Margin returns the mover's points from here on, less the opponent's. It is 0
// if there is no move.
func (m *Minimax[S]) Margin(from S) int64 {
	if margin := m.margins.get(&from) ^ noMargin; margin != noMargin {
		return margin
	}
	return m.solve(from)
}

// Move returns where the first best Add or Again leads. If there is no move,
// or only an End is best, ok is false. It lists the moves once more.
func (m *Minimax[S]) Move(from S) (next S, ok bool) {
	best, listed := m.Margin(from), new(Gains[S])
	m.moves(from, listed)
	for _, move := range listed.recorded {
		if move.note.plus(m.Margin(move.position)) == best {
			return move.position, true
		}
	}
	return next, false
}

// solve takes the steps that solverStack describes.
func (m *Minimax[S]) solve(root S) (margin int64) {
	gains := m.idle
	m.idle = nil
	if gains == nil {
		gains = &Gains[S]{solving: true, margins: m.margins}
	}
	stack := &gains.stack
	m.margins.expect(&root)
	stack.start(root)
	for !stack.empty() {
		switch {
		case stack.hasWaiting():
			margin = m.margins.get(stack.next()) ^ noMargin
			if margin == noMargin {
				gains.descend()
				continue
			}
		case !stack.complete():
			m.list(gains)
			continue
		default:
			margin = *stack.result()
			if margin == noMargin {
				panic("sg: margin overflows an int64")
			}
			m.margins.set(stack.position(), margin^noMargin)
			if !stack.ascend() {
				continue
			}
		}
		move := stack.take()
		gains.End(move.plus(margin))
	}
	m.idle = gains
	return margin
}

func (m *Minimax[S]) list(gains *Gains[S]) {
	stack := &gains.stack
	stack.beginListing()
	*stack.result() = noMargin
	gains.anyMove = false
	m.moves(*stack.position(), gains)
	if !gains.anyMove {
		gains.End(0)
	}
	stack.endListing(false)
	if stack.hasWaiting() {
		gains.descend() // no need to look the first one up again
	}
}

func (g *Gains[S]) descend() {
	cycle := g.stack.descend()
	if cycle {
		panic("sg: cycle in Minimax")
	}
}
