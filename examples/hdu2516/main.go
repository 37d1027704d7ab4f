// HDU 2516, 取石子游戏. The first move takes some stones of a heap but not all, and
// each later one at most twice the last. Print who takes the last stone.
//
// This is Fibonacci Nim: the Fibonacci numbers are lost.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=2516
package main

import (
	"github.com/impartial/impartial/fibonacci"
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			n := in.Natural()
			if n == 0 {
				return
			}
			out.PrintIf(fibonacci.Wins(n), "First win", "Second win")
		}
	})
}
