// A move takes at most k times the last. Needs no other file.

package fibonacci

import "math/bits"

const maxFactorTerms = 4000000

// FactorMove is Move for the game in which a move takes at most k times the
// last: it returns the smallest winning take from a heap of n, at most limit
// (n-1 at the start). If the position is lost, ok is false. It panics if
// n < 0, if k < 1, or if limit < 0 and the heap is not empty.
//
// It lists the lost starting heaps up to n, about k(1 + ln(n/k)) terms, so it
// takes O(k log(n/k)) time and memory, in one allocation. It panics past 4e6
// terms (32 MB). Each of these bounds stays below that:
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
		terms := lostFactorHeaps(n, k)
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

// lostFactorHeaps returns the lost starting heaps up to n. Each is the one
// before plus the smallest term that is at least a k-th of that one.
func lostFactorHeaps(n, k int64) []int64 {
	terms := append(make([]int64, 0, factorTermsBound(n, k)), 1)
	for last, step := int64(1), 0; ; {
		// No term is over twice the one before, so the product is below 2*last.
		for uint64(terms[step])*uint64(k) < uint64(last) {
			step++
		}
		if terms[step] > n-last {
			return terms
		}
		if len(terms) == maxFactorTerms {
			panic("fibonacci: more than 4e6 terms")
		}
		last += terms[step]
		terms = append(terms, last)
	}
}

// factorTermsBound returns room for all the terms. Those past k grow by a
// factor of 1+1/k or more, so they double within (k+1) ln 2 < 0.7(k+1) steps.
func factorTermsBound(n, k int64) int64 {
	if k >= maxFactorTerms {
		return maxFactorTerms
	}
	doublings := int64(bits.Len64(uint64(n / k)))
	if bound := k + 1 + (k+1)*doublings*7/10; bound < maxFactorTerms {
		return bound
	}
	return maxFactorTerms
}
