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
			vertices := in.IntIn(1, math.MaxInt32/2)
			// The edges come first, so that a false count costs no memory.
			ends := in.Int64sIn(2*(vertices-1), 1, int64(vertices))
			neighbours := make([][]int, vertices)
			for i, end := range ends {
				neighbours[end-1] = append(neighbours[end-1], int(ends[i^1]-1))
			}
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
