// Green Hackenbush on any graph. Needs graphedges.go.

package sg

// GraphHackenbush returns the value of the game in which a move cuts an edge
// and drops all that no longer reaches the vertex ground. Vertices count from
// 0, and each edge is listed once. Loops and parallel edges are allowed, and
// parts that are loose from the start count for nothing. Where several vertices
// touch the ground, give them one number. It runs in O(V+E), and panics if a
// vertex is out of range or V+2E reaches 2^31.
//
// By the fusion principle, the vertices of a cycle may be merged into one. Its
// edges become loops, each worth 1. What is left is a tree of bridges, where
// an edge adds 1 to the value of what it carries.
func GraphHackenbush(vertices int, edges [][2]int, ground int) int {
	graph := packUndirected(vertices, edges)
	if ground < 0 || ground >= vertices {
		panic("sg: vertex out of range")
	}
	depths := make([]int32, vertices) // in a depth-first search, from 1
	depths[ground] = 1
	path := make([]fusionStep, 1, vertices)
	path[0] = fusionStep{vertex: int32(ground), edge: graph.first[ground]}
	for {
		depth := int32(len(path))
		step := &path[depth-1]
		if step.edge == graph.first[step.vertex+1] {
			if depth == 1 {
				return int(step.total())
			}
			path = path[:depth-1]
			path[depth-2].carry(step)
			continue
		}
		to := graph.ends[step.edge]
		step.edge++
		switch {
		case depths[to] == 0:
			depths[to] = depth + 1
			path = append(path, fusionStep{vertex: to, edge: graph.first[to]})
		case depths[to] == depth:
			step.loopEnds++
		case depths[to] < depth:
			step.leaving++
		default: // an edge back to here from the subtree, which closes a cycle
			step.leaving--
			step.value ^= 1
		}
	}
}

// A fusionStep is a vertex on the search's path, with what is known so far of
// its subtree.
type fusionStep struct {
	vertex, edge int32 // edge is the next one to look at
	leaving      int32 // edges from the subtree to the path above; a bridge is alone
	loopEnds     int32
	value        int32 // without the loops
}

func (s *fusionStep) total() int32 {
	return s.value ^ (s.loopEnds / 2 % 2)
}

// carry takes in a finished child, and the edge to it.
func (s *fusionStep) carry(child *fusionStep) {
	if child.leaving == 1 {
		s.value ^= child.total() + 1
	} else {
		s.value ^= child.total() ^ 1
	}
	s.leaving += child.leaving - 1
}
