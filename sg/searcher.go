//go:build go1.18
// +build go1.18

// The steps of a Search. Needs searchturn.go, searchmark.go, searchwon.go,
// searchorder.go, searchcycles.go, stack.go, memo.go and Go 1.18.

package sg

// A searcher solves one set of rules by a depth-first search that cuts off at a
// winning move. Positions on cycles are grouped into strongly connected
// components, as by Tarjan, and each is settled by retrograde analysis.
type searcher[S comparable] struct {
	moves func(from S, to *Turn[S])
	marks *positionMemo[S, searchMark]
	clock uint32   // the time of the latest mark
	idle  *Turn[S] // nil while in use

	adds        int64   // the work so far: one for each listing and each Add
	sortingAdds []int64 // the same in sortByReplies, by depth
	sorting     bool    // the search has outgrown unsortedSearchAdds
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

// solve takes the steps that solverStack describes.
func (s *searcher[S]) solve(root S) (mark searchMark) {
	turn := s.idle
	s.idle = nil
	if turn == nil {
		turn = &Turn[S]{solving: true, marks: s.marks}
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
			if !s.sorting && s.adds > unsortedSearchAdds {
				s.sorting = true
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
			if bound := s.marks.worthCaching(); bound > 0 && mark.status() == Win {
				turn.noteWon(stack.position(), bound)
			}
			if !stack.ascend() {
				continue
			}
		}
		stack.take()
		wins := stack.result().add(mark)
		if wins {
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
	turn.open.positions = turn.open.positions[:0]
	turn.open.groups = turn.open.groups[:0]
}

// list looks up the moves of the top position before any is explored, since one
// of them may be known to win.
func (s *searcher[S]) list(turn *Turn[S]) {
	stack, from, clock := &turn.stack, turn.stack.position(), s.clock
	stack.beginListing()
	*stack.result() = searchResult{}
	turn.adds = 0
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
	if depth := stack.depth(); s.sorting && depth < shallowLevels && !stack.overflowed() {
		s.sortByReplies(stack.waiting(), depth)
	}
	stack.endListing(false)
	// The next move needs no second lookup, unless the rules asked their Search
	// meanwhile, or it is a pass.
	if s.clock == clock && *stack.next() != *from {
		stack.descend()
	}
}

func (s *searcher[S]) markNow(status Outcome) searchMark {
	s.clock++
	return newSearchMark(status, s.clock)
}
