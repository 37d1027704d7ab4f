// A move takes at most k times the last. Needs no other file.

package fibonacci

import "math/bits"

const maxFactorTerms = 4000000

// FactorMove is Move for the game in which a move takes at most k times the
// last: it returns the smallest winning take from a heap of n, at most limit
// (n-1 at the start). If the position is lost, ok is false. It panics if
// n < 0, if k < 1, or if limit < 0 and the heap is not empty.
//
// It lists the lost starting heaps up to n/k, in one allocation. That takes
// O(n/k) time and memory, and no more than O(k log n). It panics if there are
// over 4e6 lost heaps up to n, of about k(1 + ln(n/k)). These bounds are safe:
//
//	k <= 1e5, with any n
//	k <= 4e5 and n <= 1e9
//	n <= 4e6, with any k
//	n <= k+1
func FactorMove(n, limit, k int64) (take int64, ok bool) {
	switch {
	case n < 0:
		panic("fibonacci: negative heap")
	case limit < 0 && n > 0:
		panic("fibonacci: negative limit")
	case k < 1:
		panic("fibonacci: factor below 1")
	}
	take = n // up to k+1, every smaller take lets the opponent have the rest
	if n-1 > k {
		// As in Zeckendorf's sum, each greedy term is over k times the next.
		terms, largest := lostFactorHeaps(n, k)
		take, n = largest, n-largest
		for i := len(terms) - 1; n > 0; i-- {
			if terms[i] <= n {
				take = terms[i]
				n -= take
			}
		}
	}
	if take == 0 || take > limit {
		return 0, false
	}
	return take, true
}

// lostFactorHeaps returns the lost starting heaps up to the first above n/k, and
// the largest up to n. Each is the one before plus the smallest term that is at
// least a k-th of that one, so the rest are never added and need no room.
func lostFactorHeaps(n, k int64) (terms []int64, last int64) {
	listed := n / k
	terms, last = append(make([]int64, 0, factorTermsBound(listed, k)), 1), 1
	for step, count := 0, int64(1); ; {
		// No term is over twice the one before, so the product is below 2*last.
		for uint64(terms[step])*uint64(k) < uint64(last) {
			step++
		}
		gap, repeats := terms[step], int64(1)
		if gap > n-last {
			return terms, last
		}
		if last > listed {
			repeats = gapRepeats(last, gap, n, k)
		}
		count += repeats
		if count > maxFactorTerms {
			panic("fibonacci: more than 4e6 terms")
		}
		if last <= listed {
			terms = append(terms, last+gap)
		}
		last += repeats * gap
	}
}

// gapRepeats counts the terms from last on that are followed by the same gap:
// those up to k times the gap, as long as the sum stays within n.
func gapRepeats(last, gap, n, k int64) int64 {
	end := n - gap
	if reach := uint64(gap) * uint64(k); reach < uint64(end) {
		end = int64(reach)
	}
	return (end-last)/gap + 1
}

// factorTermsBound returns room for the terms up to the first above n. Those
// past k grow by a factor of 1+1/k or more, so they double within
// (k+1) ln 2 < 0.7(k+1) steps.
func factorTermsBound(n, k int64) int64 {
	bound := n + 1
	if k < n {
		doublings := int64(bits.Len64(uint64(n / k)))
		bound = k + 2 + (k+1)*doublings*7/10
	}
	if bound > maxFactorTerms {
		return maxFactorTerms
	}
	return bound
}
