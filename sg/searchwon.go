//go:build go1.18
// +build go1.18

// A cache of won positions, in front of a Search's memo. Needs searcher.go and Go
// 1.18.

package sg

// noteWon keeps a bit for a won integer below bound. Most moves lead to one, and
// the bits stay in the processor's cache long after the memo does not.
func (t *Turn[S]) noteWon(position *S, bound uint64) {
	if n, ok := usualInteger(position); ok && n < bound {
		for n/64 >= uint64(len(t.won)) {
			t.won = append(t.won, 0)
		}
		t.won[n/64] |= 1 << (n % 64)
	}
}

// usualInteger reports whether S is one of the three integer types that most
// programs pick. With a fourth it would not inline.
func usualInteger[S comparable](position *S) (n uint64, ok bool) {
	if p, ok := any(position).(*int); ok {
		return uint64(*p), true
	}
	if p, ok := any(position).(*int64); ok {
		return uint64(*p), true
	}
	if p, ok := any(position).(*uint64); ok {
		return *p, true
	}
	return 0, false
}
