// Games for points on numbered positions. Needs no other file.
//
// This is a depth-first search that recurses within Add, and keeps its path on a
// stack. At marginDepth it unwinds, and lists that path again, deepest first.

package sg

// A DenseMinimax finds and remembers the margins of positions 0..count-1.
type DenseMinimax struct {
	gains *DenseGains
}

// DenseGains collects the moves of one position.
type DenseGains struct {
	states  []uint64
	moves   func(from int, to *DenseGains)
	bar     int64 // the least margin that would be a new best, less marginBias
	below   uint  // Add may dismiss moves below this: none before the first
	waiting bool  // for a position on the stack
	depth   int   // how much deeper Add may recurse
	stack   []int32

	visiting bool // for Move: with no states, each move goes to visit
	visit    func(next int, gain, sign int64)
}

// A solved position's state is its margin plus marginBias. An unsolved one's is
// 0, or how often it was listed if it is open. So one comparison tells Add that
// a move is solved, and no better than an earlier one.
const (
	marginBound  = 1 << 61
	marginBias   = 1 << 62
	marginSolved = marginBias - marginBound // the least solved state

	marginDepth = 256 // leaves each call of the rules 4 KB of a 1 MB stack
)

// NewDenseMinimax returns the game with the given rules, in which each player
// wants the most points less the other's. The function moves calls Add, Again
// or End for each move. It must be pure: it may run again for a position, and
// from within Add.
//
// It takes 8 bytes for each position, and 4 for each move of the longest play.
// About one position in 256 along that play also takes 4 for each of its moves.
// Where play is long, a position may be listed twice, unless you ask about those
// nearer the end first.
//
// The methods panic on a position out of range, if play can return to a
// position, or if it can reach one whose margin lies beyond ±2^61.
func NewDenseMinimax(count int, moves func(from int, to *DenseGains)) *DenseMinimax {
	if uint(count) >= 1<<31 {
		panic("sg: count out of range")
	}
	return &DenseMinimax{&DenseGains{states: make([]uint64, count), moves: moves}}
}

// Add records a move by which the mover gains, and the opponent moves next.
func (g *DenseGains) Add(next int, gain int64) {
	if uint(next) >= g.below || g.states[next] <= uint64(gain-g.bar) {
		g.explore(next, gain, -1)
	}
}

// Again records a move by which the mover gains, and then moves again.
func (g *DenseGains) Again(next int, gain int64) {
	g.explore(next, gain, 1)
}

// End records a move by which the mover gains, and the game ends.
func (g *DenseGains) End(gain int64) {
	g.offer(gain, 0)
}

// offer records a move worth gain+rest, which it adds only once that is safe.
func (g *DenseGains) offer(gain, rest int64) {
	g.below = uint(len(g.states))
	if gain >= g.bar+marginBias-rest {
		if gain > marginBound-rest {
			panic("sg: margin beyond 2^61")
		}
		g.bar = gain + rest + 1 - marginBias
	}
}

// explore takes a move after which the margin of next counts with this sign.
func (g *DenseGains) explore(next int, gain, sign int64) {
	if uint(next) >= uint(len(g.states)) {
		if !g.visiting {
			panic("sg: position out of range")
		}
		g.visit(next, gain, sign)
		return
	}
	if state := g.states[next]; state < marginSolved {
		if state > 0 {
			panic("sg: cycle in DenseMinimax")
		}
		if g.waiting && g.depth > 0 { // the search is unwinding
			return
		}
		g.stack = append(g.stack, int32(next))
		if g.depth == 0 {
			g.waiting = true
			return
		}
		bar := g.bar
		g.depth--
		g.list(next)
		g.depth++
		g.bar = bar
		if g.waiting {
			g.states[next] = 0
			return
		}
		g.stack = g.stack[:len(g.stack)-1]
	}
	g.offer(gain, sign*int64(g.states[next]-marginBias))
}

// list solves from, unless that has to wait.
func (g *DenseGains) list(from int) {
	const lowest = -marginBound - marginBias
	g.states[from]++
	g.bar = lowest
	g.below = 0
	g.moves(from, g)
	switch {
	case g.waiting:
	case g.below == 0:
		g.states[from] = marginBias
	case g.bar == lowest:
		panic("sg: margin beyond 2^61")
	default:
		g.states[from] = uint64(g.bar+marginBias-1) + marginBias
	}
}

// Margin returns the mover's points from here on, less the opponent's. It is 0
// if there is no move.
func (m *DenseMinimax) Margin(from int) int64 {
	states := m.gains.states
	if uint(from) >= uint(len(states)) {
		panic("sg: position out of range")
	}
	if states[from] == 0 {
		m.gains.solve(from)
	} else if states[from] < marginSolved {
		panic("sg: the rules asked about a position that is being solved")
	}
	return int64(states[from] - marginBias)
}

// Move returns where the first best Add or Again leads. If there is no move,
// or only an End is best, ok is false. It lists the moves once more.
func (m *DenseMinimax) Move(from int) (next int, ok bool) {
	best := m.Margin(from)
	m.gains.moves(from, &DenseGains{visiting: true, visit: func(move int, gain, sign int64) {
		if !ok && gain == best-sign*m.Margin(move) {
			next, ok = move, true
		}
	}})
	return next, ok
}

func (g *DenseGains) solve(root int) {
	if len(g.stack) > 0 { // the rules ask, in the middle of a search
		inner := &DenseGains{states: g.states, moves: g.moves}
		inner.solve(root)
		return
	}
	defer g.forgetIfPanicked()
	g.stack = append(g.stack, int32(root))
	for len(g.stack) > 0 {
		top := len(g.stack) - 1
		from := g.stack[top]
		if listings := g.states[from]; listings < marginSolved {
			// No move is needless, as it may be in DenseSearch, so a position that waited
			// stacks all that are left. They are solved last first: where the first move
			// makes play long, the last is likely to end it soon.
			g.waiting = false
			g.depth = 0
			if listings == 0 {
				g.depth = marginDepth
			}
			g.list(int(from))
			if g.waiting {
				continue
			}
		}
		g.stack = g.stack[:top]
	}
}

func (g *DenseGains) forgetIfPanicked() {
	if len(g.stack) > 0 {
		g.stack = nil
		for i, state := range g.states {
			if state < marginSolved {
				g.states[i] = 0
			}
		}
	}
}
