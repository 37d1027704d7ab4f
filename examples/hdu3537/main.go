// HDU 3537, Daizhenyang's Coin. A move turns up to three coins of a row, and the
// rightmost of them must go from heads to tails. Given the places of the heads,
// print Yes if the first player loses.
//
// This is Mock Turtles. A place that is listed twice is still one head.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=3537
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/nim"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			var sum uint64
			seen := map[int64]bool{}
			for _, place := range in.Naturals(in.Count()) {
				if !seen[place] {
					seen[place] = true
					sum ^= nim.TurtlesGrundy(place)
				}
			}
			out.PrintIf(sum == 0, "Yes", "No")
		}
	})
}
