// HDU 1907, John. A move eats any number of sweets of one colour, and whoever
// eats the last loses. John begins against his brother; print the winner.
//
// This is misère Nim, which differs from Nim only when no heap is above 1.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=1907
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/nim"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.Count(); cases > 0; cases-- {
			out.PrintIf(nim.MisereWins(in.Naturals(in.Count())), "John", "Brother")
		}
	})
}
