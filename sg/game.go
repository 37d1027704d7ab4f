//go:build go1.18
// +build go1.18

// Grundy values of any game, from its rules. Needs gameoptions.go and Go 1.18.

package sg

import "math/bits"

// A Game finds the values of positions of type S from the rules, and remembers
// them. It is for one goroutine.
type Game[S comparable] struct {
	moves  func(from S, to *Options[S])
	values *positionMemo[S, int32] // one more than the Grundy value
	idle   *Options[S]             // nil while in use, and lost in a panic
	asked  []S                     // being solved; several if the rules themselves ask
}

// A Play is a move in a sum of games: the part with index Part becomes To.
type Play[S comparable] struct {
	Part int
	To   []S
}

// NewGame returns the game with the given rules. The function moves calls
// to.Add once for each move from a position, and must be pure. Whoever cannot
// move loses. If play can return to a position, the methods of Game panic.
//
// Every position that play can reach is solved, with one lookup for each part.
// Its m moves are listed once or twice as a rule, at most O(log m) times, and
// never from within Add. Memory grows with the positions alone, however long the
// play. The fast types of position are built-in integers, [2]int, [3]int and
// string. Any other, such as a struct or a named type, costs a Go map, which can
// be nine times slower: prefer [2]int to a struct of two ints.
func NewGame[S comparable](moves func(from S, to *Options[S])) *Game[S] {
	return &Game[S]{moves: moves, values: newPositionMemo[S, int32]()}
}

// Grundy returns the value of the parts played side by side.
func (g *Game[S]) Grundy(parts ...S) int {
	sum := 0
	for _, part := range parts {
		value := g.values.get(&part)
		if value == 0 {
			g.solve(part)
			value = g.values.get(&part)
		}
		sum ^= int(value - 1)
	}
	return sum
}

// Wins reports whether the player to move wins the parts played side by side.
func (g *Game[S]) Wins(parts ...S) bool {
	return g.Grundy(parts...) != 0
}

// Move returns the first of Moves: parts[part] becomes to, which is what Add
// was given, unfiltered and in order. If the position is lost, ok is false.
func (g *Game[S]) Move(parts ...S) (part int, to []S, ok bool) {
	if plays := g.winningPlays(parts, true); len(plays) > 0 {
		return plays[0].Part, plays[0].To, true
	}
	return 0, nil, false
}

// Moves returns every winning move, by ascending part and then in the order of
// the calls to Add. It lists the moves of each part once more.
func (g *Game[S]) Moves(parts ...S) []Play[S] {
	return g.winningPlays(parts, false)
}

func (g *Game[S]) winningPlays(parts []S, firstOnly bool) (plays []Play[S]) {
	sum, listed := g.Grundy(parts...), new(Options[S])
	for i := 0; i < len(parts) && sum != 0; i++ {
		others := sum ^ g.Grundy(parts[i])
		listed.recorded.erase()
		g.moves(parts[i], listed)
		for index := range listed.recorded.ends {
			if to := listed.recorded.move(index); g.Grundy(to...) == others {
				plays = append(plays, Play[S]{Part: i, To: append([]S{}, to...)})
				if firstOnly {
					return plays
				}
			}
		}
	}
	return plays
}

func (g *Game[S]) solve(root S) {
	options, level := g.idle, len(g.asked)
	g.idle = nil
	if options == nil {
		options = &Options[S]{solving: true, values: g.values}
	}
	// Rules that ask in a circle do so for ever, so this comparison will tell.
	askedAgain := level > 0 && g.asked[level/2] == root
	g.asked = append(g.asked, root)
	defer func() { g.asked = g.asked[:level] }()
	if askedAgain {
		panic(cycleInGame)
	}
	g.explore(root, options)
	g.idle = options
}

// explore takes the steps that solverStack describes.
func (g *Game[S]) explore(root S, options *Options[S]) {
	stack := &options.stack
	g.values.expect(&root)
	stack.start(root)
	for !stack.empty() {
		var value int
		switch {
		case stack.hasWaiting():
			value = int(g.values.get(stack.next())) - 1
			if value < 0 {
				options.descend()
				continue
			}
		case !stack.complete():
			known := g.list(options)
			if !known {
				options.descend() // no need to look the first one up again
				continue
			}
			value = options.reached.take()
			g.values.set(stack.position(), int32(value)+1)
			if !stack.ascend() {
				continue
			}
		default:
			value = bits.TrailingZeros64(^*stack.result())
			if value > options.largest {
				options.makeRoomFor(value)
			}
			g.values.set(stack.position(), int32(value)+1)
			if !stack.ascend() {
				continue
			}
		}
		stack.take()
		*stack.result() |= 1 << uint(value)
	}
}

// list reports whether all parts were known, and leaves their moves' values in
// reached. If some must wait, the frame's one word has to give the mex, or the
// position is listed again once they are solved.
func (g *Game[S]) list(options *Options[S]) (known bool) {
	stack := &options.stack
	stack.beginListing()
	*stack.result() = 0
	options.resultLacks = false
	options.peeking = g.values.worthPeeking()
	g.moves(*stack.position(), options)
	if !stack.hasWaiting() {
		return true
	}
	options.reached.drop()
	mayFill := bits.OnesCount64(*stack.result())+len(stack.waiting()) >= 64
	stack.endListing(options.resultLacks || mayFill)
	return false
}
