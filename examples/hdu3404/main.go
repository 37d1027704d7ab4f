// HDU 3404, Switch lights. A move flips the four corners of a rectangle in a
// grid of lights, and its farthest corner must be lit. Print whether the first
// player wins.
//
// Each light is a game of its own, worth the nimber product of its coordinates.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=3404
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/nim"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.Count(); cases > 0; cases-- {
			var sum uint64
			for lights := in.Count(); lights > 0; lights-- {
				sum ^= nim.Product(in.Uint64(), in.Uint64())
			}
			out.PrintIf(sum != 0, "Have a try, lxhgww.", "Don't waste your time.")
		}
	})
}
