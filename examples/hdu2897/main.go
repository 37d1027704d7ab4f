// HDU 2897, 邂逅明下. A move takes p to q coins, or all of them if fewer than p are
// left, and whoever takes the last loses. Print how the first player fares.
//
// Set the last coin aside. Whoever cannot take p of the others must take that
// one too, so this is ordinary play on n-1 coins.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=2897
package main

import (
	"math"

	"github.com/impartial/impartial/bash"
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			n, lo := in.Natural(), in.Int64In(1, math.MaxInt64)
			hi := in.Int64In(lo, math.MaxInt64)
			out.PrintIf(n == 0 || bash.RangeWins(n-1, lo, hi), "WIN", "LOST")
		}
	})
}
