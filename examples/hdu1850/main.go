// HDU 1850, Being a Good Boy in Spring Festival. A move takes any number of
// cards from one heap. Print how many first moves win.
//
// This is Nim: a heap has a winning move if it is larger than the xor of the
// others.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=1850
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/nim"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			count := in.Count()
			if count == 0 {
				return
			}
			out.Println(len(nim.Moves(in.Naturals(count))))
		}
	})
}
