// HDU 3032, Nim or not Nim? A move takes from one heap, or splits it in two
// (Lasker's Nim). Alice begins against Bob; print the winner.
//
// The heaps are too large for a table, but a short one shows the pattern. The
// test beside this file checks the pattern against sg.Table.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=3032
package main

import (
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.Count(); cases > 0; cases-- {
			var sum uint64
			for heaps := in.Count(); heaps > 0; heaps-- {
				sum ^= laskerGrundy(uint64(in.Natural()))
			}
			out.PrintIf(sum != 0, "Alice", "Bob")
		}
	})
}

// laskerGrundy is the heap itself, except that 3 and 4 swap, 7 and 8, and so on.
func laskerGrundy(heap uint64) uint64 {
	switch {
	case heap%4 == 3:
		return heap + 1
	case heap%4 == 0 && heap > 0:
		return heap - 1
	}
	return heap
}
