// HDU 3404, Switch lights. A move flips the four corners of a rectangle in a
// grid of lights, and its farthest corner must be lit. Print whether the first
// player wins.
//
// Each light is a game of its own, worth the nimber product of its coordinates.
package main

import (
	"math"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/nim"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.IntIn(0, math.MaxInt32); cases > 0; cases-- {
			var sum uint64
			for lights := in.IntIn(0, math.MaxInt32); lights > 0; lights-- {
				sum ^= nim.Product(in.Uint64(), in.Uint64())
			}
			if sum != 0 {
				out.Println("Have a try, lxhgww.")
			} else {
				out.Println("Don't waste your time.")
			}
		}
	})
}
