// HDU 1536, S-Nim. A move takes one of k given amounts from one of several
// heaps. Print W or L for the first player in each position.
//
// One table of values serves all positions of a case, and the xor of its heaps'
// values decides each.
package main

import (
	"math"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// maxHeap caps the table.
const maxHeap = 1000000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			count := in.IntIn(0, math.MaxInt32)
			if count == 0 {
				return
			}
			var takes []int
			for ; count > 0; count-- {
				if take := in.Int64In(1, math.MaxInt64); take <= maxHeap {
					takes = append(takes, int(take))
				}
			}
			positions, largest := readPositions(in)
			values := sg.Subtraction(takes, largest)
			for _, heaps := range positions {
				sum := 0
				for _, heap := range heaps {
					sum ^= values[heap]
				}
				if sum != 0 {
					out.WriteByte('W')
				} else {
					out.WriteByte('L')
				}
			}
			out.WriteByte('\n')
		}
	})
}

func readPositions(in *judgeio.Reader) (positions [][]int64, largestHeap int) {
	for count := in.IntIn(0, math.MaxInt32); count > 0; count-- {
		heaps := in.Int64sIn(in.Int(), 0, maxHeap)
		for _, heap := range heaps {
			if int(heap) > largestHeap {
				largestHeap = int(heap)
			}
		}
		positions = append(positions, heaps)
	}
	return positions, largestHeap
}
