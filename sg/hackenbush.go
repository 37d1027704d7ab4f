// Green Hackenbush on a tree. Needs no other file.

package sg

// Hackenbush returns the value of each vertex's subtree, in the game where a
// move cuts an edge and drops the part without the root. The whole tree has
// the value at root. Each edge must be listed at both of its ends. It runs in
// O(V), and panics if root is out of range or IsTree is false.
//
// An edge adds 1 to the value of what it carries, and branches combine by xor.
func Hackenbush(neighbours [][]int, root int) []int {
	if root < 0 || root >= len(neighbours) {
		panic("sg: vertex out of range")
	}
	order, parent, ok := walkTreeFrom(neighbours, root)
	if !ok {
		panic("sg: not a tree")
	}
	values := make([]int, len(neighbours))
	for i := len(order) - 1; i > 0; i-- {
		values[parent[order[i]]] ^= values[order[i]] + 1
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
	_, _, ok := walkTreeFrom(neighbours, 0)
	return ok
}

// walkTreeFrom lists each vertex after its parent, if neighbours is a tree.
func walkTreeFrom(neighbours [][]int, root int) (order, parent []int, ok bool) {
	parent = make([]int, len(neighbours))
	visited := make([]bool, len(neighbours))
	order = append(make([]int, 0, len(neighbours)), root)
	visited[root] = true
	for i := 0; i < len(order); i++ {
		vertex := order[i]
		owesParent := vertex != root
		for _, to := range neighbours[vertex] {
			switch {
			case owesParent && to == parent[vertex]:
				owesParent = false
			case to < 0 || to >= len(neighbours) || visited[to]:
				return nil, nil, false
			default:
				visited[to], parent[to] = true, vertex
				order = append(order, to)
			}
		}
		if owesParent {
			return nil, nil, false
		}
	}
	return order, parent, len(order) == len(neighbours)
}
