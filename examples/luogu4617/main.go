// Luogu P4617, Planinarenje. Trails join n peaks to n valleys. Slavko picks the
// next place from a peak, and Mirko from a valley. No place is visited twice,
// and whoever cannot pick loses. Print the winner from each peak.
//
// This is undirected geography, with the valleys numbered after the peaks.
//
// https://www.luogu.com.cn/problem/P4617
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// A place costs about 50 bytes, and a trail 24. The statement stops at 5,000 of each.
const maxPeaks, maxTrails = 1000000, 10000000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		n := in.IntIn(0, maxPeaks)
		trails := make([][2]int, in.IntIn(0, maxTrails))
		for i := range trails {
			peak, valley := in.IntIn(1, n)-1, in.IntIn(1, n)-1
			trails[i] = [2]int{peak, n + valley}
		}
		for _, wins := range sg.GeographyWins(2*n, trails)[:n] {
			out.PrintIf(wins, "Slavko", "Mirko")
		}
	})
}
