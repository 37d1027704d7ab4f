package sg_test

import (
	"math/rand"
	"testing"

	"github.com/impartial/impartial/sg"
)

func BenchmarkUndirected(b *testing.B) {
	const n = 100000
	random := rand.New(rand.NewSource(1))
	bipartite := randomEdges(random, n/2, 5*n)
	for i := range bipartite {
		bipartite[i][1] += n / 2
	}
	var star [][2]int
	triangles := pathEdges(n)
	for vertex := 2; vertex < n; vertex++ {
		star, triangles = append(star, [2]int{0, vertex}), append(triangles, [2]int{vertex - 2, vertex})
	}
	for _, c := range []struct {
		name  string
		edges [][2]int
	}{
		{"bipartite", bipartite}, {"random", randomEdges(random, n, 5*n)}, {"path", pathEdges(n)},
		{"star", star}, {"triangles", triangles}, {"complete", completeEdges(1001)},
	} {
		_, edges := shuffled(random, n, c.edges)
		repeat(b, "Geography/"+c.name, func() { sg.GeographyWins(n, edges) })
		repeat(b, "Hackenbush/"+c.name, func() { sg.GraphHackenbush(n, edges, edges[0][0]) })
	}
}
