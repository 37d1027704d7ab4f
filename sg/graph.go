// One token on a graph that may have cycles. Needs outcome.go and graphedges.go.

package sg

// A Result describes best play from a vertex: the winner hurries, the loser
// delays, and a draw is kept.
type Result struct {
	Outcome Outcome
	Plies   int // moves by both players until the end; 0 in a Draw
	Next    int // the lowest vertex that a best move leads to; -1 at an end
}

// A Graph is a game in which the players take turns to move one token along an
// edge, and whoever cannot move loses. It is safe for concurrent use.
type Graph struct {
	forward, backward packedEdges
}

// NewGraph returns the game in which the token moves from v to one of next[v].
// Cycles, loops and parallel edges are allowed, and next is not kept. It runs
// in O(V+E), and panics if a vertex is out of range or V+E reaches 2^31.
func NewGraph(next [][]int) *Graph {
	var count int64
	for _, successors := range next {
		count += int64(len(successors))
	}
	if count+int64(len(next)) >= 1<<31 {
		panic("sg: graph too large")
	}
	forward := packedEdges{make([]int32, len(next)+1), make([]int32, 0, count)}
	for from, successors := range next {
		for _, to := range successors {
			if to < 0 || to >= len(next) {
				panic("sg: vertex out of range")
			}
			forward.ends = append(forward.ends, int32(to))
		}
		forward.first[from+1] = int32(len(forward.ends))
	}
	return &Graph{forward, forward.reversed()}
}

// Solve returns the result for the player to move at each vertex. Play also
// ends at the vertices in lost, where that player has lost. Calls do not affect
// each other. It runs in O(V+E) and panics if a vertex is out of range.
func (g *Graph) Solve(lost ...int) []Result {
	states := make([]graphVertexState, len(g.forward.first)-1)
	for vertex := range states {
		states[vertex] = graphVertexState{open: int32(len(g.forward.at(int32(vertex)))), next: -1}
	}
	for _, vertex := range lost {
		if vertex < 0 || vertex >= len(states) {
			panic("sg: vertex out of range")
		}
		states[vertex].open = 0
	}
	g.settle(states)

	results := make([]Result, len(states))
	drawn := make([]bool, len(states)) // far smaller than states, for the random reads below
	for vertex, state := range states {
		drawn[vertex] = state.open > 0
		if !drawn[vertex] {
			results[vertex] = Result{Outcome: Lose, Plies: int(state.plies), Next: int(state.next)}
			if state.plies%2 == 1 {
				results[vertex].Outcome = Win
			}
		}
	}
	for vertex := range results {
		if drawn[vertex] {
			lowest := len(results)
			for _, to := range g.forward.at(int32(vertex)) {
				if int(to) < lowest && drawn[to] {
					lowest = int(to)
				}
			}
			results[vertex].Next = lowest
		}
	}
	return results
}

type graphVertexState struct {
	open        int32 // moves not yet known to lose; 0 once the vertex is settled
	plies, next int32 // the best move so far; an odd number of plies wins
}

// settle works back from the ends, by rising plies. So the first move found to
// win is the fastest, and the last one found to lose is the slowest.
func (g *Graph) settle(states []graphVertexState) {
	queue := make([]int32, 0, len(states))
	for vertex, state := range states {
		if state.open == 0 {
			queue = append(queue, int32(vertex))
		}
	}
	for i := 0; i < len(queue); i++ {
		to := queue[i]
		plies := states[to].plies + 1
		for _, from := range g.backward.at(to) {
			state := &states[from]
			if state.plies == plies && to < state.next || state.plies < plies && state.open > 0 {
				state.plies, state.next = plies, to
			}
			if state.open == 0 {
				continue
			}
			state.open--
			if plies%2 == 1 || state.open == 0 {
				state.open = 0
				queue = append(queue, from)
			}
		}
	}
}
