// CSES 1729, Stick Game. A move takes one of k given amounts from a heap. Print
// W or L for the first player on each heap from 1 to n.
//
// A heap is won if some take leaves a lost one.
//
// https://cses.fi/problemset/task/1729
package main

import (
	"math"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// Each heap of the table tries each take, 64 at a time.
const (
	maxHeap  = 50000000
	maxSteps = 2000000000
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		n := in.IntIn(0, maxHeap)
		var takes []int
		for count := in.Count(); count > 0; count-- {
			if take := in.Int64In(1, math.MaxInt64); take <= maxHeap {
				takes = append(takes, int(take))
			}
		}
		if int64(n)*int64(len(takes))/64 > maxSteps {
			in.Failf("the table takes more than %d steps", maxSteps)
		}
		for _, wins := range sg.SubtractionWins(takes, n)[1:] {
			letter := byte('L')
			if wins {
				letter = 'W'
			}
			out.WriteByte(letter)
		}
		out.WriteByte('\n')
	})
}
