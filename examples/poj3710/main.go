// POJ 3710, Christmas Game. There are several trees with rings on them. A move
// cuts an edge and drops what no longer reaches its vertex 1. Sally begins
// against Harry; print who moves last.
//
// This is green Hackenbush, and any graph will do.
//
// http://poj.org/problem?id=3710
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// A vertex costs about 30 bytes, even if no edge names it.
const (
	maxVertices      = 1000000
	maxVerticesInAll = 100000000
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		verticesInAll := 0
		for in.More() {
			sum := 0
			for graphs := in.Count(); graphs > 0; graphs-- {
				vertices := in.IntIn(1, maxVertices)
				verticesInAll += vertices
				if verticesInAll > maxVerticesInAll {
					in.Failf("more than %d vertices in all", maxVerticesInAll)
				}
				var edges [][2]int
				for count := in.Count(); count > 0; count-- {
					edges = append(edges, [2]int{in.IntIn(1, vertices) - 1, in.IntIn(1, vertices) - 1})
				}
				sum ^= sg.GraphHackenbush(vertices, edges, 0)
			}
			out.PrintIf(sum != 0, "Sally", "Harry")
		}
	})
}
