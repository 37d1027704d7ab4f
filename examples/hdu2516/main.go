// HDU 2516, 取石子游戏. The first move takes some stones of a heap but not all, and
// each later one at most twice the last. Print who takes the last stone.
//
// This is Fibonacci Nim: the Fibonacci numbers are lost.
package main

import (
	"math"

	"github.com/impartial/impartial/fibonacci"
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			n := in.Int64In(0, math.MaxInt64)
			if n == 0 {
				return
			}
			if fibonacci.Wins(n) {
				out.Println("First win")
			} else {
				out.Println("Second win")
			}
		}
	})
}
