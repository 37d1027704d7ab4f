// HDU 2177, 取(2堆)石子游戏. Wythoff's game: a move takes from one of two heaps, or
// the same from both. Print 0 if the position is lost, else 1 and each lost
// position that a move reaches.
//
// Moves lists the move on both heaps first, as the statement wants. Two moves
// may reach the same pair in another order, which is printed once.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=2177
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/wythoff"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			a, b := ordered(in.Natural(), in.Natural())
			if b == 0 {
				return
			}
			moves := wythoff.Moves(a, b)
			out.PrintIf(len(moves) > 0, "1", "0")
			printed := map[int64]bool{} // a heap is in one lost pair only
			for _, take := range moves {
				if low, high := ordered(a-take[0], b-take[1]); !printed[low] {
					printed[low] = true
					out.Println(low, high)
				}
			}
		}
	})
}

func ordered(a, b int64) (low, high int64) {
	if a > b {
		return b, a
	}
	return a, b
}
