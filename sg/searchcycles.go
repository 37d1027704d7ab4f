//go:build go1.18
// +build go1.18

// How a Search settles positions on cycles. Needs searcher.go, graphretrograde.go,
// graphedges.go and Go 1.18.

package sg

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
		group.lowlink = result.lowlink
		open.positions = append(open.positions, *position)
	} else {
		mark = s.markNow(outcome)
	}
	s.marks.set(position, mark)
	for last := len(open.groups) - 1; last >= 0 && open.groups[last].opened > group.opened; last-- {
		group.first = open.groups[last].first
		group.lowlink = earlierLowlink(group.lowlink, open.groups[last].lowlink)
		open.groups = open.groups[:last]
	}
	switch {
	case group.first == len(open.positions): // nothing is open
	case group.lowlink < group.opened:
		open.groups = append(open.groups, group)
	default:
		s.settleComponent(open.positions[group.first:])
		open.positions = open.positions[:group.first]
		mark = s.marks.get(position)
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
	graph := packedEdges{first: make([]int32, 1, len(positions)+3)}
	listed := new(Turn[S])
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
