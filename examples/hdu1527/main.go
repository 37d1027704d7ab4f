// HDU 1527, 取石子游戏 (also POJ 1067). A move takes from one of two heaps, or the
// same from both. Print 1 if the first player wins, else 0.
//
// This is Wythoff's game.
package main

import (
	"math"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/wythoff"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			a, b := in.Int64In(0, math.MaxInt64), in.Int64In(0, math.MaxInt64)
			if wythoff.Wins(a, b) {
				out.Println(1)
			} else {
				out.Println(0)
			}
		}
	})
}
