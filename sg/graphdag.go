// Tokens on a graph without cycles. Needs mex.go.

package sg

// DAG returns the value of a token on each vertex, when a move sends it from v
// to one of next[v]. Several tokens have the xor of their values. It runs in
// O(V+E), and panics on a cycle or a vertex out of range; see Acyclic.
func DAG(next [][]int) []int {
	order, fault := topologicalVertices(next)
	if fault != "" {
		panic(fault)
	}
	values := make([]int, len(next))
	var reached mexCollector
	for i := len(order) - 1; i >= 0; i-- {
		for _, to := range next[order[i]] {
			reached.add(values[to])
		}
		values[order[i]] = reached.take()
	}
	return values
}

// Acyclic reports whether DAG accepts next: every vertex is in range and no
// path returns to its start. It runs in O(V+E).
func Acyclic(next [][]int) bool {
	_, fault := topologicalVertices(next)
	return fault == ""
}

// topologicalVertices lists each vertex before its successors, or says why it cannot.
func topologicalVertices(next [][]int) (order []int, fault string) {
	entering := make([]int, len(next))
	for _, successors := range next {
		for _, to := range successors {
			if to < 0 || to >= len(next) {
				return nil, "sg: vertex out of range"
			}
			entering[to]++
		}
	}
	order = make([]int, 0, len(next))
	for vertex, count := range entering {
		if count == 0 {
			order = append(order, vertex)
		}
	}
	for i := 0; i < len(order); i++ {
		for _, to := range next[order[i]] {
			entering[to]--
			if entering[to] == 0 {
				order = append(order, to)
			}
		}
	}
	if len(order) < len(next) {
		return nil, "sg: cycle in DAG; use Graph"
	}
	return order, ""
}
