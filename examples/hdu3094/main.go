// HDU 3094, A tree game. A move cuts an edge of a tree and drops the part
// without vertex 1. Alice begins against Bob; print who moves last.
//
// This is green Hackenbush.
package main

import (
	"math"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.IntIn(0, math.MaxInt32); cases > 0; cases-- {
			neighbours := readEdges(in)
			if !sg.IsTree(neighbours) {
				in.Failf("the edges do not form a tree")
			}
			if sg.Hackenbush(neighbours, 0)[0] != 0 {
				out.Println("Alice")
			} else {
				out.Println("Bob")
			}
		}
	})
}

func readEdges(in *judgeio.Reader) (neighbours [][]int) {
	vertices := in.IntIn(1, math.MaxInt32/2)
	// The edges come first, so that a false count costs no memory.
	ends := in.Int64sIn(2*(vertices-1), 1, int64(vertices))
	degrees := make([]int32, vertices)
	for _, end := range ends {
		degrees[end-1]++
	}
	// All lists share one array, which spares an allocation for each.
	neighbours = make([][]int, vertices)
	free := make([]int, len(ends))
	for vertex, degree := range degrees {
		neighbours[vertex], free = free[:degree], free[degree:]
	}
	for i, end := range ends {
		degrees[end-1]--
		neighbours[end-1][degrees[end-1]] = int(ends[i^1] - 1)
	}
	return neighbours
}
