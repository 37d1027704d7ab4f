package sg_test

import (
	"fmt"
	"math/rand"
	"testing"

	"github.com/impartial/impartial/sg"
)

// resultsByPlay finds the games that end within 0, 1, 2, ... plies.
func resultsByPlay(next [][]int, lost []int) []sg.Result {
	results := make([]sg.Result, len(next))
	for _, vertex := range lost {
		results[vertex] = sg.Result{Outcome: sg.Lose, Next: -1}
	}
	for plies := 0; plies <= len(next)+1; plies++ {
		before := append([]sg.Result(nil), results...)
		for vertex, successors := range next {
			if before[vertex].Outcome != sg.Draw {
				continue
			}
			best, bestScore := sg.Result{Outcome: sg.Lose, Next: -1}, -1000
			for _, to := range successors {
				result, score := sg.Result{Next: to}, 0
				switch reply := before[to]; reply.Outcome {
				case sg.Lose:
					result, score = sg.Result{Outcome: sg.Win, Plies: reply.Plies + 1, Next: to}, 100-reply.Plies
				case sg.Win:
					result, score = sg.Result{Outcome: sg.Lose, Plies: reply.Plies + 1, Next: to}, reply.Plies-100
				}
				if score > bestScore || score == bestScore && to < best.Next {
					best, bestScore = result, score
				}
			}
			if best.Plies <= plies {
				results[vertex] = best
			}
		}
	}
	return results
}

func TestGraphMatchesPlay(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 5000; round++ {
		next := make([][]int, 1+random.Intn(12))
		for edges := random.Intn(3 * len(next)); edges > 0; edges-- {
			from := random.Intn(len(next))
			next[from] = append(next[from], random.Intn(len(next)))
		}
		graph := sg.NewGraph(next)
		for _, lost := range [][]int{{random.Intn(len(next)), 0, 0}, nil} {
			wantEqual(t, fmt.Sprint("Solve", next, lost), graph.Solve(lost...), resultsByPlay(next, lost))
		}
	}
}

func TestSolversAgreeOnRandomDAGs(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 500; round++ {
		names := random.Perm(2 + random.Intn(30))
		next, want := make([][]int, len(names)), make([]int, len(names))
		for i, from := range names[1:] {
			var reached []int
			for edges := random.Intn(8); edges > 0; edges-- {
				to := names[random.Intn(i+1)]
				next[from], reached = append(next[from], to), append(reached, want[to])
			}
			want[from] = mexBySet(reached)
		}
		wantEqual(t, fmt.Sprint("DAG", next), sg.DAG(next), want)
		game := sg.NewGame(func(from uint8, to *sg.Options[uint8]) {
			for _, vertex := range next[from] {
				to.Add(uint8(vertex))
			}
		})
		for vertex, result := range sg.NewGraph(next).Solve() {
			wantEqual(t, "Game.Grundy", game.Grundy(uint8(vertex)), want[vertex])
			wantEqual(t, "Graph wins", result.Outcome == sg.Win, want[vertex] != 0)
		}
		wantEqual(t, "Acyclic", sg.Acyclic(next), true)
		a, b := names[0], names[len(names)-1]
		next[a], next[b] = append(next[a], b), append(next[b], a)
		wantEqual(t, "Acyclic with a cycle", sg.Acyclic(next), false)
	}
}

// hackenbushByPlay plays on the set of vertices that still hang on vertex 0.
// Each parent is below its child.
func hackenbushByPlay(parent []int, present uint, known map[uint]int) int {
	if value, ok := known[present]; ok {
		return value
	}
	var reached []int
	for cut := 1; cut < len(parent); cut++ {
		left := present &^ (1 << cut)
		for vertex := cut + 1; vertex < len(parent); vertex++ {
			if left>>parent[vertex]&1 == 0 {
				left &^= 1 << vertex
			}
		}
		if left != present {
			reached = append(reached, hackenbushByPlay(parent, left, known))
		}
	}
	known[present] = mexBySet(reached)
	return known[present]
}

func TestHackenbushMatchesPlay(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 500; round++ {
		names := random.Perm(1 + random.Intn(11))
		parent, neighbours := make([]int, len(names)), make([][]int, len(names))
		for child := 1; child < len(names); child++ {
			parent[child] = random.Intn(child)
			a, b := names[child], names[parent[child]]
			neighbours[a], neighbours[b] = append(neighbours[a], b), append(neighbours[b], a)
		}
		wantEqual(t, "IsTree", sg.IsTree(neighbours), true)
		want := hackenbushByPlay(parent, 1<<len(names)-1, map[uint]int{})
		wantEqual(t, fmt.Sprint("Hackenbush", neighbours, names[0]), sg.Hackenbush(neighbours, names[0])[names[0]], want)
	}
}

func TestNotTrees(t *testing.T) {
	for name, neighbours := range map[string][][]int{
		"empty":          {},
		"two parts":      {{}, {}},
		"loop":           {{0}},
		"loop at a leaf": {{1}, {0, 1}},
		"double edge":    {{1, 1}, {0, 0}},
		"one way":        {{1}, {}},
		"twice back":     {{1}, {0, 0}},
		"triangle":       {{1, 2}, {0, 2}, {0, 1}},
		"out of range":   {{1}},
	} {
		wantEqual(t, name, sg.IsTree(neighbours), false)
	}
}

func TestHackenbushNamesTheFault(t *testing.T) {
	for want, neighbours := range map[string][][]int{
		"a neighbour is out of range; vertices count from 0":                              {{2}, {1}},
		"vertex 0 has no neighbour; vertices count from 0":                                {{}, {2}, {1}},
		"too few edges; list each at both of its ends":                                    {{1, 2}, {}, {}},
		"a cycle, or an edge not listed once at each end; for cycles use GraphHackenbush": {{1, 2}, {0, 2}, {0, 1}, {}},
	} {
		wantEqual(t, fmt.Sprint(neighbours), panicOf(func() { sg.Hackenbush(neighbours, 1) }), "sg: not a tree: "+want)
	}
}

// isTreeByDefinition wants symmetric lists, one edge fewer than vertices, and
// a path from vertex 0 to every other.
func isTreeByDefinition(neighbours [][]int) bool {
	listed, ends := map[[2]int]int{}, 0
	reached := map[int]bool{0: true}
	for range neighbours {
		for from, list := range neighbours {
			for _, to := range list {
				if reached[from] {
					reached[to] = true
				}
			}
		}
	}
	for from, list := range neighbours {
		for _, to := range list {
			listed[[2]int{from, to}]++
			ends++
		}
	}
	for edge, times := range listed {
		if times != 1 || listed[[2]int{edge[1], edge[0]}] != 1 {
			return false
		}
	}
	return ends == 2*(len(neighbours)-1) && len(reached) == len(neighbours)
}

func TestIsTreeOnDamagedTrees(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 50000; round++ {
		neighbours := make([][]int, 2+random.Intn(6))
		for child := 1; child < len(neighbours); child++ {
			parent := random.Intn(child)
			neighbours[parent], neighbours[child] = append(neighbours[parent], child), []int{parent}
		}
		vertex := random.Intn(len(neighbours))
		for damage := random.Intn(4); damage > 0; damage-- {
			if list := neighbours[vertex]; random.Intn(4) > 0 {
				list[random.Intn(len(list))] = random.Intn(len(neighbours))
			} else {
				neighbours[vertex], vertex = append(list, random.Intn(len(neighbours))), random.Intn(len(neighbours))
			}
		}
		wantEqual(t, fmt.Sprint("IsTree", neighbours), sg.IsTree(neighbours), isTreeByDefinition(neighbours))
	}
}

func TestPathOfAMillion(t *testing.T) {
	const n = 1000000
	next, neighbours := make([][]int, n), make([][]int, n)
	for vertex := 1; vertex < n; vertex++ {
		next[vertex-1] = []int{vertex}
		neighbours[vertex-1], neighbours[vertex] = append(neighbours[vertex-1], vertex), []int{vertex - 1}
	}
	wantEqual(t, "DAG", sg.DAG(next)[:2], []int{1, 0})
	wantEqual(t, "Hackenbush", sg.Hackenbush(neighbours, 0)[:2], []int{n - 1, n - 2})
	wantEqual(t, "Solve", sg.NewGraph(next).Solve()[0], sg.Result{Outcome: sg.Win, Plies: n - 1, Next: 1})
}

func TestOutcomeString(t *testing.T) {
	wantEqual(t, "names", fmt.Sprint(sg.Draw, sg.Win, sg.Lose, sg.Outcome(9)), "Draw Win Lose Outcome(9)")
}
