// Values of a subtraction game. Needs no other file.

package sg

import (
	"bytes"
	"sort"
)

// Subtraction returns the values of heaps 0..n, when a move takes one of the
// amounts in takes. These may be unsorted, repeated or above n. For k takes it
// runs in O(nk + k log k), and panics if n < 0 or a take is below 1.
func Subtraction(takes []int, n int) []int {
	takes = usableTakes(takes, n)
	values := make([]int, n+1)
	reached := make([]byte, len(takes)+1) // k options have a mex of at most k
	usable := 0
	for heap := 1; heap <= n; heap++ {
		if usable < len(takes) && takes[usable] == heap {
			usable++
		}
		values[heap] = mexAfterTakes(values[:heap], takes[:usable], reached)
	}
	return values
}

// mexAfterTakes returns the value of the heap that follows those in values.
func mexAfterTakes(values, takes []int, reached []byte) int {
	for i := range reached {
		reached[i] = 0
	}
	heap := len(values)
	for ; len(takes) > 4; takes = takes[4:] { // the loop costs as much as a take
		reached[values[heap-takes[0]]] = 1
		reached[values[heap-takes[1]]] = 1
		reached[values[heap-takes[2]]] = 1
		reached[values[heap-takes[3]]] = 1
	}
	for _, take := range takes {
		reached[values[heap-take]] = 1
	}
	return bytes.IndexByte(reached, 0)
}

// SubtractionMove returns a winning move on several heaps of a subtraction
// game: the index of the lowest heap that has one, and its smallest winning
// take. The values g come from Subtraction with the same takes. If the
// position is lost, ok is false. It runs in O(k log k), plus O(k) for each heap,
// and panics if a take is below 1 or g has no value for a heap.
func SubtractionMove(takes, g, heaps []int) (heap, take int, ok bool) {
	takes = usableTakes(takes, len(g))
	sum := 0
	for _, size := range heaps {
		if size < 0 {
			panic("sg: negative heap")
		}
		if size >= len(g) {
			panic("sg: heap beyond the table")
		}
		sum ^= g[size]
	}
	for heap, size := range heaps {
		for _, take := range takes {
			if take <= size && g[size-take] == g[size]^sum {
				return heap, take, true
			}
		}
	}
	return 0, 0, false
}

// usableTakes returns the takes up to n, ascending, each once.
func usableTakes(takes []int, n int) []int {
	if n < 0 {
		panic("sg: negative heap")
	}
	sorted := append([]int(nil), takes...)
	sort.Ints(sorted)
	usable := sorted[:0]
	for _, take := range sorted {
		if take < 1 {
			panic("sg: take below 1")
		}
		if take <= n && (len(usable) == 0 || take != usable[len(usable)-1]) {
			usable = append(usable, take)
		}
	}
	return usable
}
