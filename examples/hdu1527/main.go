// HDU 1527, 取石子游戏 (also POJ 1067). A move takes from one of two heaps, or the
// same from both. Print 1 if the first player wins, else 0.
//
// This is Wythoff's game.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=1527
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/wythoff"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			out.PrintIf(wythoff.Wins(in.Natural(), in.Natural()), "1", "0")
		}
	})
}
