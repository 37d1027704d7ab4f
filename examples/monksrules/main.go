// Lanqiao, 高僧斗法 (also Luogu P8606), from its rules alone. Monks stand on
// distinct steps, and a move sends one up, never onto or past another; the highest
// stays. Print the winning move from the lowest step, or -1.
//
// As it is, wins is a brute force for small samples. onefile gives it a formula.
//
// https://www.luogu.com.cn/problem/P8606
package main

import (
	"sort"

	"github.com/impartial/impartial/judgeio"
)

//onefile:guess 2 <= len(a) <= 100, 1 <= a[i] <= 1000, distinct(a), ascending(a)
func wins(a []int) bool {
	_, _, ok := winningMove(a)
	return ok
}

func winningMove(a []int) (from, to int, ok bool) {
	for i := 0; i+1 < len(a); i++ {
		for step := a[i] + 1; step < a[i+1]; step++ {
			next := append([]int(nil), a...)
			next[i] = step
			if !wins(next) {
				return a[i], step, true
			}
		}
	}
	return 0, 0, false
}

// Each free step costs one call of wins.
const highestStep = 20000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		var steps []int
		var taken [highestStep + 1]bool
		for in.More() {
			step := in.IntIn(0, highestStep)
			if taken[step] {
				in.Failf("two monks on step %d", step)
			}
			steps, taken[step] = append(steps, step), true
		}
		sort.Ints(steps)
		if from, to, ok := winningMove(steps); ok {
			out.Printf("%d %d\n", from, to)
		} else {
			out.Printf("-1\n")
		}
	})
}
