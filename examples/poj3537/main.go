// POJ 3537, Crosses and Crosses. The players put crosses on a strip of n cells,
// and whoever first makes three in a row wins. Print 1 or 2 for the winner.
//
// A cross within two cells of another loses at once. So a move takes three
// neighbours out of a strip that is one cell longer at each end: the octal game
// .007 on a heap of n+2.
//
// http://poj.org/problem?id=3537
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// maxCells caps the table, which takes quadratic time.
const maxCells = 100000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		heap := in.IntIn(3, maxCells) + 2
		out.PrintIf(sg.MustOctal(".007").Table(heap)[heap] != 0, "1", "2")
	})
}
