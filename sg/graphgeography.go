// Undirected vertex geography. Needs graphmatching.go.

package sg

// GeographyWins reports, for a token on each vertex, whether the player to move
// wins. A move slides the token along an edge to a vertex where it has not yet
// been, and whoever cannot move loses. Vertices count from 0, and each edge is
// listed once. Odd cycles, loops and parallel edges are allowed.
//
// It takes O(V+E) memory and at worst O(VE) steps of a union-find, in V/2+1
// passes over the graph. Random graphs, grids and long paths need about ten.
// It panics if a vertex is out of range or V+2E reaches 2^31.
//
// A vertex wins when every largest matching covers it: the winner always moves
// along the matching. One largest matching shows which those are.
func GeographyWins(vertices int, edges [][2]int) []bool {
	forest := newMatchingForest(packUndirected(vertices, edges))
	for forest.enlarge() {
	}
	wins := make([]bool, vertices)
	for vertex := range wins {
		wins[vertex] = !forest.isEven(int32(vertex))
	}
	return wins
}
