// HDU 1524, A Chess Game (also POJ 2425). Tokens stand on a graph without
// cycles, a move sends one along an edge, and whoever cannot move loses. Print
// how the first player fares in each position.
//
// Tokens do not interact, so the xor of their vertices' values decides.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=1524
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			vertices := in.Count()
			var next [][]int
			for len(next) < vertices {
				var successors []int
				for count := in.Count(); count > 0; count-- {
					successors = append(successors, in.IntIn(0, vertices-1))
				}
				next = append(next, successors)
			}
			if !sg.Acyclic(next) {
				in.Failf("the graph has a cycle")
			}
			values := sg.DAG(next)
			for in.More() {
				tokens, sum := in.Count(), 0
				if tokens == 0 {
					break
				}
				for ; tokens > 0; tokens-- {
					sum ^= values[in.IntIn(0, vertices-1)]
				}
				out.PrintIf(sum != 0, "WIN", "LOSE")
			}
		}
	})
}
