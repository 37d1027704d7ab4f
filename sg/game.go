//go:build go1.18
// +build go1.18

// Grundy values of any game, from its rules. Needs memo.go, stack.go, mex.go and Go 1.18.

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
		options = &Options[S]{values: g.values}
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

const cycleInGame = "sg: cycle in Game; use Search or Retrograde"

// explore takes the steps that solverStack describes.
func (g *Game[S]) explore(root S, options *Options[S]) {
	stack := &options.stack
	g.values.expect(&root)
	stack.start(root)
	for !stack.empty() {
		var value int
		if stack.hasWaiting() {
			value = int(g.values.get(stack.next())) - 1
			if value < 0 {
				options.descend()
				continue
			}
		} else {
			if stack.complete() {
				value = bits.TrailingZeros64(^*stack.result())
				if value > options.largest {
					options.makeRoomFor(value)
				}
			} else if g.list(options) {
				value = options.reached.take()
			} else {
				options.descend() // no need to look the first one up again
				continue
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
	*stack.result(), options.resultLacks, options.paged = 0, false, g.values.mostlyPaged()
	g.moves(*stack.position(), options)
	if !stack.hasWaiting() {
		return true
	}
	options.reached.drop()
	mayFill := bits.OnesCount64(*stack.result())+len(stack.waiting()) >= 64
	stack.endListing(options.resultLacks || mayFill)
	return false
}

// Options collects the moves of one position.
type Options[S comparable] struct {
	// While Game is solving, each move is looked up at once.
	values      *positionMemo[S, int32]
	paged       bool // most values are in pages
	reached     mexCollector
	largest     int                              // of the values that reached was told to make room for
	stack       solverStack[S, struct{}, uint64] // a result has a bit for each value below 64 that is reached
	resultLacks bool                             // some move, even once the waiting parts are solved

	// Without values, moves are only recorded.
	recorded recordedOptions[S]
}

// Add records one move, which leaves any number of independent parts: usually
// one, two after a split, or none. It does not keep the slice.
//
// A move that wins the whole sum at once is not one that leaves nothing. Leave
// out the moves that would allow it, since no player would make them.
func (o *Options[S]) Add(parts ...S) {
	if !o.stack.overflowed() {
		o.add(parts)
	}
}

func (o *Options[S]) add(parts []S) {
	if o.paged { // spare the usual integers any further call, which more than doubles their speed
		sum := int32(-1)
		switch numbers := any(parts).(type) {
		case []int:
			sum = pagedXor(numbers, o.values)
		case []int32:
			sum = pagedXor(numbers, o.values)
		case []int64:
			sum = pagedXor(numbers, o.values)
		case []uint32:
			sum = pagedXor(numbers, o.values)
		case []uint64:
			sum = pagedXor(numbers, o.values)
		}
		if sum >= 0 {
			o.resultLacks = true
			o.reached.add(int(sum))
			return
		}
	}
	switch {
	case o.values == nil:
		o.recorded.add(parts)
	case len(parts) != 1:
		o.addSum(parts)
	default:
		if value := o.values.get(&parts[0]); value > 0 {
			o.reach(value - 1)
		} else {
			o.stack.wait(parts[0], struct{}{})
		}
	}
}

func (o *Options[S]) addSum(parts []S) {
	sum, known := int32(0), true
	for i := range parts {
		value := o.values.get(&parts[i]) - 1
		sum ^= value
		if value < 0 {
			known, o.resultLacks = false, true
			o.stack.wait(parts[i], struct{}{})
		}
	}
	if known {
		o.reach(sum)
	}
}

func (o *Options[S]) reach(value int32) {
	*o.stack.result() |= 1 << uint32(value)
	o.reached.add(int(value))
}

// makeRoomFor shows reached a mex that was found without it. Otherwise it would
// store each move to that value, where a position may have millions.
func (o *Options[S]) makeRoomFor(value int) {
	for below := 0; below < value; below++ {
		o.reached.add(below)
	}
	o.largest = o.reached.take()
}

func (o *Options[S]) descend() {
	if o.stack.descend() {
		panic(cycleInGame)
	}
}

// pagedXor returns the value of the parts, or -1 unless all are known in pages.
func pagedXor[I int | int32 | int64 | uint32 | uint64, S comparable](parts []I, values *positionMemo[S, int32]) (sum int32) {
	for _, part := range parts {
		value := values.getPaged(int64(part)) - 1
		if value < 0 {
			return -1
		}
		sum ^= value
	}
	return sum
}

// recordedOptions is a list of moves. The zero value is empty.
type recordedOptions[S comparable] struct {
	parts []S
	ends  []int // of each move in parts
}

func (r *recordedOptions[S]) add(parts []S) {
	if len(parts) == 1 { // too few to pay for a call of copy
		r.parts = append(r.parts, parts[0])
	} else {
		r.parts = append(r.parts, parts...)
	}
	r.ends = append(r.ends, len(r.parts))
}

func (r *recordedOptions[S]) erase() {
	r.parts = r.parts[:0]
	r.ends = r.ends[:0]
}

func (r *recordedOptions[S]) move(index int) []S {
	if index == 0 {
		return r.parts[:r.ends[0]]
	}
	return r.parts[r.ends[index-1]:r.ends[index]]
}
