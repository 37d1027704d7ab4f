// HDU 3094, A tree game. A move cuts an edge of a tree and drops the part
// without vertex 1. Alice begins against Bob; print who moves last.
//
// This is green Hackenbush.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=3094
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		var lists [][]int // kept, since growing them takes most of the time
		for cases := in.Count(); cases > 0; cases-- {
			n := in.Count()
			var edges [][2]int // read first, so that a false n costs no memory
			for len(edges) < n-1 {
				edges = append(edges, [2]int{in.IntIn(1, n) - 1, in.IntIn(1, n) - 1})
			}
			for len(lists) < n {
				lists = append(lists, make([]int, 0, 4))
			}
			neighbours := lists[:n]
			for vertex := range neighbours {
				neighbours[vertex] = neighbours[vertex][:0]
			}
			for _, edge := range edges {
				u, v := edge[0], edge[1]
				neighbours[u] = append(neighbours[u], v)
				neighbours[v] = append(neighbours[v], u)
			}
			if !sg.IsTree(neighbours) {
				in.Failf("the edges do not form a tree")
			}
			out.PrintIf(sg.Hackenbush(neighbours, 0)[0] != 0, "Alice", "Bob")
		}
	})
}
