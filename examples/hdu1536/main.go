// HDU 1536, S-Nim. A move takes one of k given amounts from one of several
// heaps. Print W or L for the first player in each position.
//
// One table of values serves all positions of a case, and the xor of its heaps'
// values decides each.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=1536
package main

import (
	"math"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// Each case needs a new table, in which each heap tries each take.
const (
	maxHeap  = 1000000
	maxSteps = 2000000000
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		var steps int64
		for in.More() {
			count := in.Count()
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
			steps += int64(largest) * int64(len(takes)+1)
			if steps > maxSteps {
				in.Failf("the tables of all cases take more than %d steps", maxSteps)
			}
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
	for count := in.Count(); count > 0; count-- {
		heaps := in.Int64sIn(in.Count(), 0, maxHeap)
		for _, heap := range heaps {
			if int(heap) > largestHeap {
				largestHeap = int(heap)
			}
		}
		positions = append(positions, heaps)
	}
	return positions, largestHeap
}
