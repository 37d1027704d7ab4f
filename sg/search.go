//go:build go1.18
// +build go1.18

// Win, lose or draw, from the rules. Needs memo.go, stack.go, outcome.go,
// graphretrograde.go, graphedges.go and Go 1.18.

package sg

// A Search finds the outcomes of positions of type S from the rules, and
// remembers them. It is for one goroutine.
type Search[S comparable] struct {
	game   *searcher[S] // apart, or greedy's rules would close a cycle of pointers, which C++ never frees
	greedy *searcher[S] // of greedyMoves, for Move
}

// NewSearch returns the game with the given rules. The function moves calls
// to.Add or to.End for each move from a position. With neither, the position
// is lost, and play that can go on for ever is a Draw. For players with
// different moves, put the turn in S. The function must be pure: it may be
// called more than once for a position, and again from within Add.
//
// Search tries moves in an order of its own and stops at one that wins, so it
// often solves a small part of what play can reach. Memory is as for Game, except
// that where play can repeat, the moves within one set of cycles are stored for
// a while; Retrograde stores none. The fast types of position are built-in
// integers, [2]int, [3]int and string; a struct can be nine times slower.
func NewSearch[S comparable](moves func(from S, to *Turn[S])) *Search[S] {
	return &Search[S]{game: newSearcher(moves)}
}

// Outcome returns what best play gives the player to move.
func (s *Search[S]) Outcome(from S) Outcome {
	return s.game.outcome(from)
}

// Wins reports whether the Outcome is Win.
func (s *Search[S]) Wins(from S) bool {
	return s.game.outcome(from) == Win
}

// Move returns where an Add leads that keeps a Win or a Draw. Without cycles
// it is the first; with them, following Move ends in the win. If from is lost,
// or only an End keeps its outcome, ok is false. Where play can repeat, it may
// also be false if an End wins at once.
//
// A win costs more than Wins does, since the moves before the winning one must
// be refuted, here and in the play that follows. All calls share that work.
func (s *Search[S]) Move(from S) (next S, ok bool) {
	outcome := s.Outcome(from)
	if outcome == Lose {
		return next, false
	}
	if s.greedy == nil {
		s.greedy = newSearcher(s.game.greedyMoves())
	}
	settledAt := s.game.marks.get(&from).time()
	for _, move := range new(Turn[S]).record(s.game.moves, from, everyMove) {
		if outcome == Draw && s.Outcome(move) == Draw {
			return move, true
		}
		// A move to a position that was settled earlier cannot lead back.
		if outcome == Win && s.Outcome(move) == Lose && (s.greedy.outcome(move) == Lose || s.game.marks.get(&move).time() < settledAt) {
			return move, true
		}
	}
	return next, false
}

// greedyMoves returns the rules for a winner who always makes the first winning
// Add. That is a Draw exactly where it can go round in circles.
func (s *searcher[S]) greedyMoves() func(from S, to *Turn[S]) {
	listed := new(Turn[S])
	return func(from S, to *Turn[S]) {
		if s.outcome(from) == Lose {
			s.moves(from, to)
			return
		}
		for _, move := range listed.record(s.moves, from, everyMove) {
			if s.outcome(move) == Lose {
				to.Add(move)
				return
			}
		}
		to.End(Win)
	}
}

// A Turn collects the moves of one position.
type Turn[S comparable] struct {
	// While solving, each move is looked up at once.
	marks *positionMemo[S, searchMark]
	won   []uint64 // a bit for each small integer that this Turn found won
	adds  int      // in this listing
	stack solverStack[S, struct{}, searchResult]
	open  openComponents[S]

	// Without marks, moves are only recorded.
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
	if t.marks == nil {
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
	t.recorded, t.wanted, *t.stack.result() = t.recorded[:0], wanted, searchResult{}
	moves(from, t)
	return t.recorded
}

// Pages of so few cells stay in the cache, and need no bits from noteWon.
const cachedMemoCells = 1 << 12

// noteWon keeps a bit for a won integer that the memo's pages cover. Most moves
// lead to one, and the bits stay in the cache long after the pages do not.
func (t *Turn[S]) noteWon(position *S) {
	if n, ok := usualInteger(position); ok && n < t.marks.pagedCells() {
		for n/64 >= uint64(len(t.won)) {
			t.won = append(t.won, 0)
		}
		t.won[n/64] |= 1 << (n % 64)
	}
}

// usualInteger reports whether S is one of the three integer types that most
// programs pick. With a fourth it would not inline.
func usualInteger[S comparable](position *S) (n uint64, ok bool) {
	if p, ok := any(position).(*int); ok {
		return uint64(*p), true
	}
	if p, ok := any(position).(*int64); ok {
		return uint64(*p), true
	}
	if p, ok := any(position).(*uint64); ok {
		return *p, true
	}
	return 0, false
}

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

// A searcher solves one set of rules by a depth-first search that cuts off at a
// winning move. Positions on cycles are grouped into strongly connected
// components, as by Tarjan, and each is settled by retrograde analysis.
type searcher[S comparable] struct {
	moves func(from S, to *Turn[S])
	marks *positionMemo[S, searchMark]
	clock uint32   // the time of the latest mark
	idle  *Turn[S] // nil while in use

	adds        int64   // the work so far: one for each listing and each Add
	sortingAdds []int64 // the same in sortByReplies, by depth; nil until that begins
}

func newSearcher[S comparable](moves func(from S, to *Turn[S])) *searcher[S] {
	return &searcher[S]{moves: moves, marks: newPositionMemo[S, searchMark]()}
}

func (s *searcher[S]) outcome(from S) Outcome {
	mark := s.marks.get(&from)
	if mark == unknownMark {
		mark = s.solve(from)
	}
	if mark.status() == stillOpen {
		panic("sg: the rules asked their Search about a position that it is solving")
	}
	return mark.status()
}

// Most small games end within this much work, and sorting would only add to it.
// A search that goes on starts again from its root, where the order matters most.
const unsortedSearchAdds = 1000

// solve takes the steps that solverStack describes.
func (s *searcher[S]) solve(root S) (mark searchMark) {
	turn := s.idle
	s.idle = nil
	if turn == nil {
		turn = &Turn[S]{marks: s.marks}
	}
	defer s.release(turn)
	stack := &turn.stack
	s.marks.expect(&root)
	stack.start(root)
	for !stack.empty() {
		switch {
		case stack.hasWaiting():
			mark = s.marks.get(stack.next())
			if mark == unknownMark {
				stack.descend()
				continue
			}
		case !stack.complete():
			if s.sortingAdds == nil && s.adds > unsortedSearchAdds {
				s.sortingAdds = make([]int64, shallowLevels)
				s.abandon(turn)
				stack.start(root)
			}
			s.list(turn)
			continue
		default:
			if outcome := stack.result().outcome(); outcome == stillOpen || len(turn.open.groups) > 0 {
				mark = s.finishOnCycles(stack.position(), *stack.result(), &turn.open)
			} else {
				mark = s.markNow(outcome)
				s.marks.set(stack.position(), mark)
			}
			if mark.status() == Win && s.marks.pagedCells() > cachedMemoCells {
				turn.noteWon(stack.position())
			}
			if !stack.ascend() {
				continue
			}
		}
		stack.take()
		if stack.result().add(mark) {
			stack.cutOff()
		}
	}
	return mark
}

// release keeps turn for the next call, also after a panic.
func (s *searcher[S]) release(turn *Turn[S]) {
	s.abandon(turn)
	s.idle = turn
}

// abandon empties the stack, and forgets the positions that are open.
func (s *searcher[S]) abandon(turn *Turn[S]) {
	for stack := &turn.stack; !stack.empty(); stack.ascend() {
		stack.cutOff()
		if s.marks.get(stack.position()).status() == stillOpen {
			s.marks.set(stack.position(), unknownMark)
		}
	}
	for _, position := range turn.open.positions {
		s.marks.set(&position, unknownMark)
	}
	turn.open.positions, turn.open.groups = turn.open.positions[:0], turn.open.groups[:0]
}

// list looks up the moves of the top position before any is explored, since one
// of them may be known to win.
func (s *searcher[S]) list(turn *Turn[S]) {
	stack, from, clock := &turn.stack, turn.stack.position(), s.clock
	stack.beginListing()
	*stack.result(), turn.adds = searchResult{}, 0
	s.moves(*from, turn)
	s.adds += int64(turn.adds) + 1
	if stack.result().wins || !stack.hasWaiting() {
		stack.cutOff()
		return
	}
	if stack.firstListing() {
		s.marks.set(from, s.markNow(stillOpen))
		clock++
	}
	if depth := stack.depth(); depth < len(s.sortingAdds) && !stack.overflowed() {
		s.sortByReplies(stack.waiting(), depth)
	}
	stack.endListing(false)
	// The next move needs no second lookup, unless the rules asked their Search
	// meanwhile, or it is a pass.
	if s.clock == clock && *stack.next() != *from {
		stack.descend()
	}
}

// sortByReplies puts first the moves that leave the fewest replies, which are
// the quickest to refute and the likeliest to win. That costs a listing for each
// move, so each depth may spend only a small share of the search's work on it.
// Near the root, where it saves most, that share is enough for every position.
func (s *searcher[S]) sortByReplies(moves []waitingMove[S, struct{}], depth int) {
	const mostReplies = 4 * shallowRoom // more are not worth counting
	share := int64(32 + 4*depth)        // all depths together add at most about half to the work
	if len(moves) < 2 || len(moves) > shallowRoom || s.sortingAdds[depth]*share > s.adds || s.marks.crowded() {
		return
	}
	replies, listed := make([]int, len(moves)), new(Turn[S])
	for i, move := range moves {
		count, j := len(listed.record(s.moves, move.position, mostReplies)), i
		for ; j > 0 && replies[j-1] > count; j-- {
			moves[j], replies[j] = moves[j-1], replies[j-1]
		}
		moves[j], replies[j] = move, count
		s.sortingAdds[depth] += int64(count) + 1
	}
}

func (s *searcher[S]) markNow(status Outcome) searchMark {
	s.clock++
	return newSearchMark(status, s.clock)
}

// openComponents is Tarjan's stack: the positions that have left the path but
// are still open. Their lowlinks are kept here, since a frame can be parked.
type openComponents[S comparable] struct {
	positions []S
	groups    []openGroup
}

// An openGroup is the open positions of one subtree of the search.
type openGroup struct {
	first   int    // its index in positions
	opened  uint32 // the time of the subtree's root
	lowlink uint32 // the earliest of the subtree
}

// finishOnCycles marks the top position, whose result is complete. It merges the
// groups below it, and settles them unless they reach an earlier part of the path.
func (s *searcher[S]) finishOnCycles(position *S, result searchResult, open *openComponents[S]) searchMark {
	mark := s.marks.get(position)
	if mark == unknownMark { // no move had to wait
		mark = s.markNow(stillOpen)
	}
	group := openGroup{first: len(open.positions), opened: mark.time()}
	if outcome := result.outcome(); outcome == stillOpen {
		group.lowlink, open.positions = result.lowlink, append(open.positions, *position)
	} else {
		mark = s.markNow(outcome)
	}
	s.marks.set(position, mark)
	for last := len(open.groups) - 1; last >= 0 && open.groups[last].opened > group.opened; last-- {
		group.first, group.lowlink = open.groups[last].first, earlierLowlink(group.lowlink, open.groups[last].lowlink)
		open.groups = open.groups[:last]
	}
	switch {
	case group.first == len(open.positions): // nothing is open
	case group.lowlink < group.opened:
		open.groups = append(open.groups, group)
	default:
		s.settleComponent(open.positions[group.first:])
		open.positions, mark = open.positions[:group.first], s.marks.get(position)
	}
	return mark
}

// settleComponent works backwards through open positions whose moves all lead to
// each other or to settled ones.
func (s *searcher[S]) settleComponent(positions []S) {
	forward := s.componentGraph(positions)
	backward := forward.reversed()
	var decided []int32 // in order, so that their times lead to the end
	outcomes := Retrograde(len(positions)+2, func(vertex int) int { return len(forward.at(int32(vertex))) },
		func(vertex int, visit func(earlier int)) {
			if vertex < len(positions) {
				decided = append(decided, int32(vertex))
			}
			for _, earlier := range backward.at(int32(vertex)) {
				visit(int(earlier))
			}
		})
	for _, vertex := range decided {
		s.marks.set(&positions[vertex], s.markNow(outcomes[vertex]))
	}
	for vertex, position := range positions {
		if outcomes[vertex] == Draw {
			s.marks.set(&position, s.markNow(Draw))
		}
	}
}

// componentGraph has a vertex for each of the positions, then one that stands
// for all that are lost, and one for all that are drawn.
func (s *searcher[S]) componentGraph(positions []S) packedEdges {
	for vertex, position := range positions { // their times are of no more use
		s.marks.set(&position, newSearchMark(stillOpen, uint32(vertex)+1))
	}
	lost, drawn := int32(len(positions)), int32(len(positions)+1)
	graph, listed := packedEdges{first: make([]int32, 1, len(positions)+3)}, new(Turn[S])
	for _, position := range positions {
		settled := listed.stack.result()
		for _, next := range listed.record(s.moves, position, everyMove) {
			if mark := s.marks.get(&next); mark.status() == stillOpen {
				graph.ends = append(graph.ends, int32(mark.time()-1))
			} else {
				settled.add(mark)
			}
		}
		if settled.wins {
			graph.ends = append(graph.ends, lost)
		} else if settled.draws {
			graph.ends = append(graph.ends, drawn)
		}
		graph.first = append(graph.first, int32(len(graph.ends)))
	}
	graph.first = append(graph.first, int32(len(graph.ends)), int32(len(graph.ends)+1))
	graph.ends = append(graph.ends, drawn)
	return graph
}
