// Lanqiao, 取球游戏. A move takes 1, 3, 7 or 8 balls from a heap, and whoever takes
// the last loses. Print 1 if the first player wins, else 0.
//
// This is a misère subtraction game. Its table grows with the heaps that are
// asked.
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// maxHeap caps the table.
const maxHeap = 10000000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		var wins []bool
		for cases := in.Count(); cases > 0; cases-- {
			heap := in.IntIn(0, maxHeap)
			if heap >= len(wins) {
				wins = sg.MisereSubtractionWins([]int{1, 3, 7, 8}, 2*heap)
			}
			out.PrintIf(wins[heap], "1", "0")
		}
	})
}
