package sg_test

import (
	"fmt"
	"math"
	"math/rand"
	"testing"

	"github.com/impartial/impartial/sg"
)

// randomEdges may hold loops and parallel edges.
func randomEdges(random *rand.Rand, vertices, count int) [][2]int {
	edges := make([][2]int, count)
	for i := range edges {
		edges[i] = [2]int{random.Intn(vertices), random.Intn(vertices)}
	}
	return edges
}

// eachSimpleGraph visits every graph on the vertices without loops or parallel edges.
func eachSimpleGraph(vertices int, visit func(edges [][2]int)) {
	all := completeEdges(vertices)
	for subset := 0; subset < 1<<len(all); subset++ {
		var edges [][2]int
		for i, edge := range all {
			if subset>>i&1 == 1 {
				edges = append(edges, edge)
			}
		}
		visit(edges)
	}
}

func completeEdges(vertices int) (edges [][2]int) {
	for a := 0; a < vertices; a++ {
		for b := 0; b < a; b++ {
			edges = append(edges, [2]int{a, b})
		}
	}
	return edges
}

// pathEdges joins each vertex to the next.
func pathEdges(vertices int) (edges [][2]int) {
	for vertex := 1; vertex < vertices; vertex++ {
		edges = append(edges, [2]int{vertex - 1, vertex})
	}
	return edges
}

// shuffled gives the vertices new names, and the edges a new order.
func shuffled(random *rand.Rand, vertices int, edges [][2]int) (names []int, renamed [][2]int) {
	names = random.Perm(vertices)
	for _, i := range random.Perm(len(edges)) {
		renamed = append(renamed, [2]int{names[edges[i][0]], names[edges[i][1]]})
	}
	return names, renamed
}

// graphHackenbushByPlay finds the value of every subset of the edges.
func graphHackenbushByPlay(edges [][2]int, ground int) int {
	values := make([]int, 1<<len(edges))
	for present := range values {
		held, standing := 1<<ground, 0
		for before := -1; before != standing; {
			before = standing
			for i, edge := range edges {
				if ends := 1<<edge[0] | 1<<edge[1]; present>>i&1 == 1 && held&ends != 0 {
					held, standing = held|ends, standing|1<<i
				}
			}
		}
		reached := 0
		for i := range edges {
			if standing>>i&1 == 1 {
				reached |= 1 << values[standing&^(1<<i)]
			}
		}
		for reached>>values[present]&1 == 1 {
			values[present]++
		}
	}
	return values[len(values)-1]
}

func TestGraphHackenbushMatchesPlay(t *testing.T) {
	check := func(vertices int, edges [][2]int, ground int) {
		if got, want := sg.GraphHackenbush(vertices, edges, ground), graphHackenbushByPlay(edges, ground); got != want {
			t.Fatalf("GraphHackenbush(%d, %v, %d) = %d, want %d", vertices, edges, ground, got, want)
		}
	}
	eachSimpleGraph(5, func(edges [][2]int) { check(5, edges, 0) })
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 3000; round++ {
		vertices := 1 + random.Intn(10)
		check(vertices, randomEdges(random, vertices, random.Intn(12)), random.Intn(vertices))
	}
}

func geographyByPlay(vertices int, edges [][2]int) []bool {
	known := make([]sg.Outcome, vertices<<vertices)
	var wins func(token, visited int) bool
	wins = func(token, visited int) bool {
		outcome := &known[token<<vertices|visited]
		if *outcome == sg.Draw {
			*outcome = sg.Lose
			for _, edge := range edges {
				for side, to := range edge {
					if edge[1-side] == token && visited>>to&1 == 0 && !wins(to, visited|1<<to) {
						*outcome = sg.Win
						return true
					}
				}
			}
		}
		return *outcome == sg.Win
	}
	results := make([]bool, vertices)
	for token := range results {
		results[token] = wins(token, 1<<token)
	}
	return results
}

func checkGeography(t *testing.T, edges [][2]int, want []bool) {
	t.Helper()
	for vertex, got := range sg.GeographyWins(len(want), edges) {
		if got != want[vertex] {
			t.Fatalf("vertex %d of %d wins: %v, with the edges %.1000s", vertex, len(want), got, fmt.Sprint(edges))
		}
	}
}

func TestGeographyMatchesPlay(t *testing.T) {
	wantEqual(t, "no vertices", sg.GeographyWins(0, nil), []bool{})
	eachSimpleGraph(6, func(edges [][2]int) { checkGeography(t, edges, geographyByPlay(6, edges)) })
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 5000; round++ {
		vertices := 1 + random.Intn(13)
		edges := randomEdges(random, vertices, random.Intn(3*vertices))
		checkGeography(t, edges, geographyByPlay(vertices, edges))
	}
}

// geographyByRank reaches graphs too large to play, and searches no paths. The
// Tutte matrix has twice the rank of a largest matching, so a vertex is always
// covered exactly when its column is not a combination of the others.
func geographyByRank(random *rand.Rand, vertices int, edges [][2]int) []bool {
	const prime = math.MaxInt32
	rows := make([][]int64, vertices)
	for i := range rows {
		rows[i] = make([]int64, vertices)
	}
	for _, edge := range edges {
		if a, b := edge[0], edge[1]; a != b {
			rows[a][b] = 1 + random.Int63n(prime-1)
			rows[b][a] = prime - rows[a][b]
		}
	}
	leading := func(row []int64) (column int) {
		for column < len(row) && row[column] == 0 {
			column++
		}
		return column
	}
	for i, pivot := range rows {
		column := leading(pivot)
		for j, row := range rows {
			if column < vertices && j != i && row[column] != 0 {
				factor := prime - row[column]
				for k := range row {
					row[k] = (row[k]*pivot[column] + pivot[k]*factor) % prime
				}
			}
		}
	}
	wins := make([]bool, vertices)
	for _, row := range rows {
		if column := leading(row); column < vertices {
			wins[column] = leading(row[column+1:]) == vertices-column-1
		}
	}
	return wins
}

func TestGeographyMatchesRank(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 600; round++ {
		vertices := 20 + random.Intn(60)
		// Short edges make chains of blossoms, and blossoms within blossoms.
		edges, span := randomEdges(random, vertices, vertices+random.Intn(vertices)), 3+random.Intn(1+round%3*vertices/2)
		for i, edge := range edges {
			edges[i][1] = (edge[0] + 1 + random.Intn(span)) % vertices
		}
		_, edges = shuffled(random, vertices, edges)
		checkGeography(t, edges, geographyByRank(random, vertices, edges))
	}
}

func TestLongPathsAndRings(t *testing.T) {
	const n = 200001
	names, path := shuffled(rand.New(rand.NewSource(1)), n, pathEdges(n))
	ring := append(path[:n-1:n-1], [2]int{names[0], names[n-1]})
	wantEqual(t, "Hackenbush on a path", sg.GraphHackenbush(n, path, names[0]), n-1)
	wantEqual(t, "Hackenbush on an odd ring", sg.GraphHackenbush(n, ring, 0), 1)
	wins := make([]bool, n)
	checkGeography(t, ring, wins)
	for place, name := range names {
		wins[name] = place%2 == 1
	}
	checkGeography(t, path, wins)
}

func TestBadUndirectedGraphs(t *testing.T) {
	for _, c := range []struct {
		vertices int
		edges    [][2]int
		want     string
	}{
		{-1, nil, "sg: negative size"},
		{math.MaxInt32 - 1, [][2]int{{0, 0}}, "sg: graph too large"},
		{math.MaxInt, [][2]int{{0, 0}}, "sg: graph too large"},
		{2, [][2]int{{1, 2}}, "sg: vertex out of range"},
		{2, [][2]int{{-1, 1}}, "sg: vertex out of range"},
	} {
		wantEqual(t, fmt.Sprint("GeographyWins", c), panicOf(func() { sg.GeographyWins(c.vertices, c.edges) }), c.want)
		wantEqual(t, fmt.Sprint("GraphHackenbush", c), panicOf(func() { sg.GraphHackenbush(c.vertices, c.edges, 0) }), c.want)
	}
	for _, ground := range []int{-1, 2} {
		wantEqual(t, "ground", panicOf(func() { sg.GraphHackenbush(2, nil, ground) }), "sg: vertex out of range")
	}
}
