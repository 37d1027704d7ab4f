//go:build go1.18
// +build go1.18

// How Search settles positions on cycles. Needs rulessearcher.go, graphretrograde.go, graphedges.go and Go 1.18.

package sg

// searchKnots holds the positions that were explored but are still open, since
// play can return from them to the line. As in Tarjan's search for strongly
// connected components, a knot is untied when the line leaves the earliest
// position that it can return to.
type searchKnots[S comparable] struct {
	positions []S
	knots     []searchKnot
}

type searchKnot struct {
	start    int           // in positions
	owner    searchVerdict // the position under which all of it was found
	earliest int64         // the worth of its best move into an open position
}

// finish closes a position whose moves are explored, the best being worth best.
// The verdict stays open if it depends on an earlier position of the line.
func (s *searcher[S]) finish(position S, best int64, open *searchKnots[S]) searchVerdict {
	outcome, undecided := Lose, worthDraw < best && best < worthWin
	if best == worthWin {
		outcome = Win
	} else if best == worthDraw {
		outcome = Draw
	}
	if !undecided && len(open.knots) == 0 {
		return s.settle(position, outcome)
	}

	verdict := s.open(position)
	knot := searchKnot{start: len(open.positions), owner: verdict}
	if undecided {
		knot.earliest, open.positions = best, append(open.positions, position)
	} else {
		verdict = s.settle(position, outcome)
	}
	for last := len(open.knots) - 1; last >= 0 && open.knots[last].owner < knot.owner; last-- {
		if knot.start = open.knots[last].start; open.knots[last].earliest > knot.earliest {
			knot.earliest = open.knots[last].earliest
		}
		open.knots = open.knots[:last]
	}
	if knot.earliest > knot.owner.worth() {
		open.knots = append(open.knots, knot)
	} else if knot.start < len(open.positions) {
		s.untie(open.positions[knot.start:])
		open.positions, verdict = open.positions[:knot.start], s.verdicts.get(position)
	}
	return verdict
}

// untie works backwards through positions whose moves all lead to each other
// or to settled ones. Two more vertices stand for the lost and the drawn.
func (s *searcher[S]) untie(positions []S) {
	lost, drawn := int32(len(positions)), int32(len(positions)+1)
	for i, position := range positions {
		s.verdicts.set(position, searchVerdict(-1-i))
	}
	forward, listed := packedEdges{first: make([]int32, 1, len(positions)+3)}, newMoveList[S](everyMove)
	for _, position := range positions {
		for _, next := range listed.of(s.moves, position) {
			if verdict := s.verdicts.get(next); verdict < 0 {
				forward.ends = append(forward.ends, int32(-1-verdict))
			} else if verdict.worth() > listed.turn.best {
				listed.turn.best = verdict.worth()
			}
		}
		if listed.turn.best == worthWin {
			forward.ends = append(forward.ends, lost)
		} else if listed.turn.best == worthDraw {
			forward.ends = append(forward.ends, drawn)
		}
		forward.first = append(forward.first, int32(len(forward.ends)))
	}
	forward.first = append(forward.first, int32(len(forward.ends)), int32(len(forward.ends)+1))
	forward.ends = append(forward.ends, drawn)

	var decided []int32 // in order, so that their dates lead to the end
	backward := forward.reversed()
	outcomes := Retrograde(len(positions)+2, func(vertex int) int { return len(forward.at(int32(vertex))) },
		func(vertex int, visit func(earlier int)) {
			decided = append(decided, int32(vertex))
			for _, earlier := range backward.at(int32(vertex)) {
				visit(int(earlier))
			}
		})
	for _, vertex := range decided {
		if vertex != lost {
			s.settle(positions[vertex], outcomes[vertex])
		}
	}
	for vertex, position := range positions {
		if outcomes[vertex] == Draw {
			s.settle(position, Draw)
		}
	}
}
