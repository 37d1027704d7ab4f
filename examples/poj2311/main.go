// POJ 2311, Cutting Game. A move cuts one piece of a sheet in two along a grid
// line, and whoever cuts out a single cell wins at once. Print how the first
// player fares.
//
// A piece of width 1 gives the opponent that win, so nobody makes such a cut.
// Without those cuts, whoever cannot move loses, and the pieces add up by xor.
//
// http://poj.org/problem?id=2311
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// maxSide caps the table, which takes cubic time.
const maxSide = 1000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		var values [][]int
		for in.More() {
			short, long := in.IntIn(2, maxSide), in.IntIn(2, maxSide)
			if short > long {
				short, long = long, short
			}
			if long >= len(values) {
				values = sg.Table2(long+long/4, long+long/4, cuts)
			}
			out.PrintIf(values[short][long] != 0, "WIN", "LOSE")
		}
	})
}

func cuts(w, h int, g [][]int, add func(int)) {
	for cut := 2; 2*cut <= w; cut++ {
		add(g[cut][h] ^ g[w-cut][h])
	}
	for cut := 2; 2*cut <= h; cut++ {
		add(g[w][cut] ^ g[w][h-cut])
	}
}
