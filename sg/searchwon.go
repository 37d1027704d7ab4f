//go:build go1.18
// +build go1.18

// A cache of won positions, in front of a Search's memo. Needs searcher.go and Go
// 1.18.

package sg

// Pages of so few cells stay in the cache, and need no bits from noteWon.
const cachedMemoCells = 1 << 12

// noteWon keeps a bit for a won integer that the memo's pages cover. Most moves
// lead to one, and the bits stay in the cache long after the pages do not.
func (t *Turn[S]) noteWon(position *S) {
	if n, ok := usualInteger(position); ok && n < t.marks.pagedCells() {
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
