// AtCoder Educational DP Contest L, Deque. A move removes the first or the last
// number of a row and scores it. Print by how much the first player ends ahead.
//
// A position is the part of the row that is left.
//
// https://atcoder.jp/contests/dp/tasks/dp_l
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// maxLength caps the table, which takes quadratic memory.
const maxLength = 10000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		row := in.Int64sIn(in.IntIn(0, maxLength), -1e14, 1e14)
		game := sg.NewMinimax(func(left [2]int, to *sg.Gains[[2]int]) {
			if first, end := left[0], left[1]; first < end {
				to.Add([2]int{first + 1, end}, row[first])
				to.Add([2]int{first, end - 1}, row[end-1])
			}
		})
		out.Println(game.Margin([2]int{0, len(row)}))
	})
}
