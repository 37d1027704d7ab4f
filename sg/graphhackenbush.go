// Green Hackenbush on a tree. Needs no other file.

package sg

// Hackenbush returns the value of each vertex's subtree, in the game where a
// move cuts an edge and drops the part without the root. The whole tree has
// the value at root. Vertices count from 0, and each edge must be listed at
// both of its ends. It runs in O(V), and panics if root is out of range or
// IsTree is false. For a graph with cycles, see GraphHackenbush.
//
// An edge adds 1 to the value of what it carries, and branches combine by xor.
func Hackenbush(neighbours [][]int, root int) []int {
	if root < 0 || root >= len(neighbours) {
		panic("sg: vertex out of range")
	}
	order, vertices, ok := peelTree(neighbours, root)
	if !ok {
		panic(whyNotATree(neighbours))
	}
	values := make([]int, len(neighbours))
	for _, vertex := range order {
		values[vertices[vertex].parent] ^= values[vertex] + 1
	}
	return values
}

// IsTree reports whether Hackenbush accepts neighbours: there is a vertex, all
// are connected, there is no cycle, and each edge is listed once at each of
// its ends. It runs in O(V).
func IsTree(neighbours [][]int) bool {
	if len(neighbours) == 0 {
		return false
	}
	_, _, ok := peelTree(neighbours, 0)
	return ok
}

// whyNotATree names the fault in lists that peelTree refused. The first two
// are what vertices numbered from 1 look like.
func whyNotATree(neighbours [][]int) string {
	ends := 0
	for _, list := range neighbours {
		ends += len(list)
		for _, to := range list {
			if to < 0 || to >= len(neighbours) {
				return "sg: not a tree: a neighbour is out of range; vertices count from 0"
			}
		}
	}
	switch {
	case len(neighbours[0]) == 0:
		return "sg: not a tree: vertex 0 has no neighbour; vertices count from 0"
	case ends < 2*(len(neighbours)-1):
		return "sg: not a tree: too few edges; list each at both of its ends"
	}
	return "sg: not a tree: a cycle, or an edge not listed once at each end; for cycles use GraphHackenbush"
}

// A treeVertex is small, so that a long path stays in the cache.
type treeVertex struct {
	degree int32
	parent int32 // the xor of the neighbours that are left; at a leaf, the parent
}

// peelTree lists each vertex but root before its parent, if neighbours is a
// tree. It removes leaves one by one, then checks the edges that it found.
func peelTree(neighbours [][]int, root int) (order []int32, vertices []treeVertex, ok bool) {
	vertices = make([]treeVertex, len(neighbours))
	for vertex, list := range neighbours {
		vertices[vertex].degree = int32(len(list))
		for _, to := range list {
			if to < 0 || to >= len(neighbours) {
				return nil, nil, false
			}
			vertices[vertex].parent ^= int32(to)
		}
	}
	order = make([]int32, 0, len(neighbours))
	for start := range vertices {
		for leaf := int32(start); vertices[leaf].degree == 1 && int(leaf) != root; {
			parent := vertices[leaf].parent
			vertices[leaf].degree = 0
			if int(parent) >= len(vertices) || vertices[parent].degree == 0 {
				return nil, nil, false
			}
			vertices[parent].degree--
			vertices[parent].parent ^= leaf
			order = append(order, leaf)
			leaf = parent
		}
	}
	vertices[root].parent = -1
	return order, vertices, len(order) == len(vertices)-1 && listsEachEdgeOnce(neighbours, vertices)
}

// listsEachEdgeOnce reports whether the lists hold only parents and children,
// none twice. Peeling has shown that they are long enough to hold them all.
func listsEachEdgeOnce(neighbours [][]int, vertices []treeVertex) bool {
	listedByParent := make([]bool, len(vertices))
	for vertex, list := range neighbours {
		parent := int(vertices[vertex].parent)
		for _, to := range list {
			switch {
			case to == parent:
				parent = -1
			case int(vertices[to].parent) == vertex && !listedByParent[to]:
				listedByParent[to] = true
			default:
				return false
			}
		}
	}
	return true
}
