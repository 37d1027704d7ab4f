// Lanqiao, 高僧斗法 (also Luogu P8606). Monks stand on distinct steps, and a move
// sends one up, never onto or past another; the highest stays. Print the
// winning move from the lowest step, or -1.
//
// Paired from the bottom, the monks enclose gaps that are heaps of Nim.
//
// https://www.luogu.com.cn/problem/P8606
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/staircase"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		var steps []int64
		taken := map[int64]bool{}
		for in.More() {
			step := in.Natural()
			if taken[step] {
				in.Failf("two monks on step %d", step)
			}
			steps, taken[step] = append(steps, step), true
		}
		if from, to, ok := staircase.MonksMove(steps); ok {
			out.Printf("%d %d\n", from, to)
		} else {
			out.Printf("-1\n")
		}
	})
}
