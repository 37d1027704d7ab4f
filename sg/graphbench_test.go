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

// The first pass pairs two middle layers, and every path from the outer ones
// must cross them. This is 15 times slower if the trees do not grow in turns.
func BenchmarkGeographyOnDenseLayers(b *testing.B) {
	const n = 500
	var outer, middle [][2]int
	for i := 0; i < n; i++ {
		middle = append(middle, [2]int{i, n + i})
		for j := 0; j < n; j++ {
			outer = append(outer, [2]int{2*n + i, j}, [2]int{3*n + i, n + j})
		}
	}
	edges := append(outer, middle...)
	b.ResetTimer()
	for i := 0; i < b.N; i++ {
		sg.GeographyWins(4*n, edges)
	}
}
