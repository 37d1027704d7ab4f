// HDU 2147, kiki's game. A coin starts in the top right cell of an n by m board
// and steps left, down or both; whoever cannot move loses. Print how the first
// player fares.
//
// The game is lost when both sides are odd.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=2147
package main

import (
	"github.com/impartial/impartial/bash"
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			rows, cols := in.Natural(), in.Natural()
			if rows == 0 && cols == 0 {
				return
			}
			if rows == 0 || cols == 0 {
				in.Failf("a %d by %d board has no cells", rows, cols)
			}
			out.PrintIf(bash.GridWins(rows, cols), "Wonderful!", "What a pity!")
		}
	})
}
