// HDU 1524, A Chess Game (also POJ 2425). Tokens stand on a graph without
// cycles, a move sends one along an edge, and whoever cannot move loses. Print
// how the first player fares in each position.
//
// Tokens do not interact, so the xor of their vertices' values decides.
package main

import (
	"math"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			vertices := in.IntIn(0, math.MaxInt32)
			var next [][]int
			for len(next) < vertices {
				var successors []int
				for count := in.IntIn(0, math.MaxInt32); count > 0; count-- {
					successors = append(successors, in.IntIn(0, vertices-1))
				}
				next = append(next, successors)
			}
			if !sg.Acyclic(next) {
				in.Failf("the graph has a cycle")
			}
			values := sg.DAG(next)
			for in.More() {
				tokens, sum := in.IntIn(0, math.MaxInt32), 0
				if tokens == 0 {
					break
				}
				for ; tokens > 0; tokens-- {
					sum ^= values[in.IntIn(0, vertices-1)]
				}
				if sum != 0 {
					out.Println("WIN")
				} else {
					out.Println("LOSE")
				}
			}
		}
	})
}
