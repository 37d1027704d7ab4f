// HDU 1525, Euclid's Game. A move takes a multiple of the smaller of two numbers
// from the larger, and whoever makes a 0 wins. Stan begins against Ollie.
//
// The first player wins if the numbers are equal, or their ratio is above φ.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=1525
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/wythoff"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			a, b := in.Natural(), in.Natural()
			if a == 0 && b == 0 {
				return
			}
			out.PrintIf(wythoff.EuclidWins(a, b), "Stan wins", "Ollie wins")
		}
	})
}
