// Takes of at most a k-th of the heap. Needs no other file.

package bash

// FractionGrundy returns the Sprague-Grundy value of a heap of n, when a move
// takes 1 to n/k stones, rounded down. Its cost grows with n: it takes at most
// n/k steps, and O(k log n), and O(√n) whatever k is. So heaps up to about
// 1e12 are quick for every k. It panics if n < 0 or k < 1.
//
// A multiple of k has the value n/k, which no smaller heap has. Any other heap
// has the value of the first one out of its reach, n - (n/k + 1).
func FractionGrundy(n, k int64) int64 {
	if n < 0 {
		panic("bash: negative heap")
	}
	if k < 1 {
		panic("bash: divisor below 1")
	}
	for {
		largestTake, rest := n/k, n%k
		if rest == 0 || largestTake == 0 {
			return largestTake
		}
		// The step keeps its size until n reaches or passes a multiple of k.
		step := largestTake + 1
		n -= (rest + largestTake) / step * step
	}
}
