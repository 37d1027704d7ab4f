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

// packUndirected lists each edge at both of its ends, and so a loop twice.
func packUndirected(vertices int, edges [][2]int) packedEdges {
	if vertices < 0 {
		panic("sg: negative size")
	}
	if uint64(vertices)+2*uint64(len(edges)) >= 1<<31 {
		panic("sg: graph too large")
	}
	first, ends := make([]int32, vertices+1), make([]int32, 2*len(edges))
	for _, edge := range edges {
		if uint(edge[0]) >= uint(vertices) || uint(edge[1]) >= uint(vertices) {
			panic("sg: vertex out of range")
		}
		first[edge[0]]++
		first[edge[1]]++
	}
	for vertex := 1; vertex <= vertices; vertex++ {
		first[vertex] += first[vertex-1]
	}
	for _, edge := range edges {
		first[edge[0]]--
		ends[first[edge[0]]] = int32(edge[1])
		first[edge[1]]--
		ends[first[edge[1]]] = int32(edge[0])
	}
	return packedEdges{first, ends}
}
