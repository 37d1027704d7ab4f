// Luogu P1247, 取火柴游戏. A move takes any number of matches from one heap. Print
// the winning move on the lowest heap and the heaps after it, or "lose".
//
// This is Nim: the move makes the xor of the heaps 0.
//
// https://www.luogu.com.cn/problem/P1247
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/nim"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		heaps := in.Naturals(in.Count())
		heap, take, ok := nim.Move(heaps)
		if !ok {
			out.Println("lose")
			return
		}
		heaps[heap] -= take
		out.Println(take, heap+1)
		out.PrintInt64s(heaps)
	})
}
