package fibonacci

// Wins reports whether the first player wins on a heap of n, when the first
// move may not take all and each later one takes at most twice the last.
// Heaps 0 and 1 have no move, so they are lost.
// It runs in O(log n) and panics if n < 0.
func Wins(n int64) bool {
	_, ok := Move(n, n-1)
	return ok
}

// Move returns the smallest winning take from a heap of n, at any turn. The
// limit is the most that may be taken: n-1 at the start, then twice the last
// take. If the position is lost, ok is false. It runs in O(log n) and panics
// if n < 0, or if limit < 0 and the heap is not empty.
//
// The take is the smallest term of Zeckendorf(n). The next term is more than
// twice as large, so the opponent cannot answer in the same way.
func Move(n, limit int64) (take int64, ok bool) {
	if limit < 0 && n > 0 {
		panic("fibonacci: negative limit")
	}
	eachZeckendorfTerm(n, func(term int64) { take = term })
	if take == 0 || take > limit {
		return 0, false
	}
	return take, true
}

// Zeckendorf returns, ascending, the only Fibonacci numbers that add up to n
// with no two of them equal or neighbours in 1, 2, 3, 5, 8, ...
// It runs in O(log n) and panics if n < 0.
func Zeckendorf(n int64) []int64 {
	var terms []int64
	eachZeckendorfTerm(n, func(term int64) { terms = append(terms, term) })
	for i, j := 0, len(terms)-1; i < j; i, j = i+1, j-1 {
		terms[i], terms[j] = terms[j], terms[i]
	}
	return terms
}

// eachZeckendorfTerm visits the terms of n, from the largest down.
func eachZeckendorfTerm(n int64, visit func(term int64)) {
	if n < 0 {
		panic("fibonacci: negative heap")
	}
	below, term := int64(1), int64(1)
	for below <= n-term { // below+term <= n, without overflow
		below, term = term, below+term
	}
	for ; n > 0; below, term = term-below, below {
		if term <= n {
			visit(term)
			n -= term
		}
	}
}
