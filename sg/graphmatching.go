// A largest matching in any graph. Needs graphedges.go.

package sg

// A matchingForest runs Edmonds' blossom algorithm from all uncovered vertices
// at once. Each is the root of a tree of paths that alternate between edges
// outside and inside the matching. A vertex is even if such a path of even
// length leads to it; flipping that path would uncover it in the root's place.
type matchingForest struct {
	graph  packedEdges
	mates  []int32 // -1 where uncovered
	roots  []int32 // of an even vertex; else matchingUnreached or matchingOdd
	labels []matchingLabel
	queue  []matchingScan
	flips  [][2]int32 // the stack of rematch
}

const (
	matchingUnreached = -1
	matchingOdd       = -2
)

// A matchingLabel belongs to an even vertex.
type matchingLabel struct {
	// Gabow's record of the path to the root. If across < 0, the path goes to
	// the mate and then to from, which is -1 at the root. Otherwise the vertex
	// was odd until the edge between from and across closed a blossom.
	from, across int32

	// Blossoms are the sets of a union-find.
	link int32 // towards the set's leader; there, minus its size
	base int32 // at a leader: the set's vertex that is nearest to the root

	passed bool // by commonBase
}

// A matchingScan is an even vertex, and the next of its edges to look at.
type matchingScan struct {
	vertex, edge int32
}

func newMatchingForest(graph packedEdges) *matchingForest {
	vertices := len(graph.first) - 1
	f := &matchingForest{
		graph:  graph,
		mates:  make([]int32, vertices),
		roots:  make([]int32, vertices),
		labels: make([]matchingLabel, vertices),
		queue:  make([]matchingScan, 0, 2*vertices),
	}
	for vertex := range f.mates {
		f.mates[vertex] = -1
	}
	return f
}

func (f *matchingForest) isEven(vertex int32) bool {
	return f.roots[vertex] >= 0
}

// enlarge grows a new forest, and reports whether that enlarged the matching.
// If not, the matching is a largest one, and the even vertices are those that
// some largest matching leaves uncovered (Gallai and Edmonds).
func (f *matchingForest) enlarge() (enlarged bool) {
	f.queue = f.queue[:0]
	for vertex, mate := range f.mates {
		f.roots[vertex] = matchingUnreached
		if mate < 0 {
			f.makeEven(int32(vertex), int32(vertex), -1, -1)
		}
	}
	for i := 0; i < len(f.queue); i++ {
		if f.scan(f.queue[i].vertex, f.queue[i].edge) {
			enlarged = true
		}
	}
	return enlarged
}

func (f *matchingForest) makeEven(vertex, root, from, across int32) {
	f.roots[vertex] = root
	f.labels[vertex] = matchingLabel{from: from, across: across, link: -1, base: vertex}
	f.queue = append(f.queue, matchingScan{vertex, f.graph.first[vertex]})
}

// scan follows the edges of an even vertex until one grows its tree. It reports
// whether one enlarged the matching: that covers two roots, and their trees are
// spent.
func (f *matchingForest) scan(vertex, edge int32) bool {
	root := f.roots[vertex]
	if f.mates[root] >= 0 {
		return false
	}
	for i, to := range f.graph.ends[edge:f.graph.first[vertex+1]] {
		switch other := f.roots[to]; {
		case other == matchingOdd:
		case other == matchingUnreached:
			f.roots[to] = matchingOdd
			f.makeEven(f.mates[to], root, vertex, -1)
			// The other trees get their turn. One that took all of a dense
			// graph would leave room for only one new pair in each forest.
			f.queue = append(f.queue, matchingScan{vertex, edge + int32(i) + 1})
			return false
		case other == root:
			f.closeBlossom(vertex, to)
		case f.mates[other] < 0:
			f.rematch(vertex, to)
			f.rematch(to, vertex)
			return true
		}
	}
	return false
}

// rematch gives an even vertex a new mate, and flips its path to the root.
func (f *matchingForest) rematch(vertex, mate int32) {
	f.flips = append(f.flips, [2]int32{vertex, mate})
	for len(f.flips) > 0 {
		last := len(f.flips) - 1
		vertex, mate = f.flips[last][0], f.flips[last][1]
		f.flips = f.flips[:last]
		old, label := f.mates[vertex], f.labels[vertex]
		f.mates[vertex] = mate
		switch {
		case old < 0 || f.mates[old] != vertex: // the root, or the part that is flipped already
		case label.across < 0:
			f.mates[old] = label.from
			f.flips = append(f.flips, [2]int32{label.from, old})
		default:
			f.flips = append(f.flips, [2]int32{label.across, label.from}, [2]int32{label.from, label.across})
		}
	}
}

// closeBlossom merges the odd cycle that an edge within one tree closes. Its
// odd vertices turn even, by the way round the other side.
func (f *matchingForest) closeBlossom(a, b int32) {
	baseA, baseB := f.base(a), f.base(b)
	if baseA == baseB {
		return
	}
	top := f.commonBase(baseA, baseB)
	for _, base := range [2]int32{baseA, baseB} {
		for base != top {
			odd, next := f.mates[base], f.baseAbove(base)
			f.makeEven(odd, f.roots[top], a, b)
			f.merge(odd, top)
			f.merge(base, top)
			base = next
		}
	}
}

// commonBase returns the base at which the paths from two others meet. It
// climbs them in turns, so that its cost is that of the cycle, not the tree.
func (f *matchingForest) commonBase(a, b int32) int32 {
	climbing, waiting := a, b
	for !f.labels[climbing].passed {
		f.labels[climbing].passed = true
		climbing = f.baseAbove(climbing)
		if waiting >= 0 {
			climbing, waiting = waiting, climbing
		}
	}
	for _, base := range [2]int32{a, b} {
		for ; base >= 0 && f.labels[base].passed; base = f.baseAbove(base) {
			f.labels[base].passed = false
		}
	}
	return climbing
}

// baseAbove returns the next base towards the root, or -1.
func (f *matchingForest) baseAbove(base int32) int32 {
	if from := f.labels[base].from; from >= 0 {
		return f.base(from)
	}
	return -1
}

func (f *matchingForest) base(vertex int32) int32 {
	return f.labels[f.leader(vertex)].base
}

func (f *matchingForest) leader(vertex int32) int32 {
	leader := vertex
	for f.labels[leader].link >= 0 {
		leader = f.labels[leader].link
	}
	for vertex != leader {
		label := &f.labels[vertex]
		vertex, label.link = label.link, leader
	}
	return leader
}

// merge joins the blossom of vertex to the one whose base is top.
func (f *matchingForest) merge(vertex, top int32) {
	small, large := f.leader(vertex), f.leader(top)
	if f.labels[small].link < f.labels[large].link {
		small, large = large, small
	}
	f.labels[large].link += f.labels[small].link
	f.labels[small].link = large
	f.labels[large].base = top
}
