// The edges of a graph, packed. Needs no other file.

package sg

// packedEdges holds the other ends of each vertex's edges in one array.
type packedEdges struct {
	first, ends []int32
}

func (e *packedEdges) at(vertex int32) []int32 {
	return e.ends[e.first[vertex]:e.first[vertex+1]]
}

// reversed is a counting sort.
func (e *packedEdges) reversed() packedEdges {
	first, ends := make([]int32, len(e.first)), make([]int32, len(e.ends))
	for _, to := range e.ends {
		first[to]++
	}
	for vertex := 1; vertex < len(first); vertex++ {
		first[vertex] += first[vertex-1]
	}
	for from := int32(0); int(from) < len(first)-1; from++ {
		for _, to := range e.at(from) {
			first[to]--
			ends[first[to]] = from
		}
	}
	return packedEdges{first, ends}
}
