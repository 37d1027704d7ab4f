// HDU 5973, Game of Taking Stones. Wythoff's game on heaps of a hundred digits:
// a move takes from one of two heaps, or the same from both. Print 1 if the
// first player wins, else 0.
//
// BigWins decides it in integers, so no digits of the golden ratio are needed.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=5973
package main

import (
	"math/big"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/wythoff"
)

// maxDigits caps a heap, because parsing one takes quadratic time.
const maxDigits = 20000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			out.PrintIf(wythoff.BigWins(readHeap(in), readHeap(in)), "1", "0")
		}
	})
}

func readHeap(in *judgeio.Reader) *big.Int {
	word := in.Word()
	if len(word) > maxDigits {
		in.Failf("a heap of more than %d digits", maxDigits)
	}
	heap, ok := new(big.Int).SetString(word, 10)
	if !ok || heap.Sign() < 0 {
		in.Failf("the heap that starts %.10q is not an integer from 0 up", word)
	}
	return heap
}
