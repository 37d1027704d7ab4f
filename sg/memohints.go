//go:build go1.18
// +build go1.18

// How a solver can use the memo faster, without knowing its layout. No answer
// depends on these. Needs memo.go and Go 1.18.

package sg

// peek is get for an integer, small enough to inline. It may miss a known value.
func (m *positionMemo[S, V]) peek(position int64) (value V) {
	index := uint64(position - m.pages.box.lowX)
	if number := index / memoPageSize; number < uint64(len(m.pages.directory)) {
		if page := m.pages.directory[number]; page != nil {
			return page[index%memoPageSize]
		}
	}
	return value
}

// worthPeeking reports whether peek will find most integers that get does.
func (m *positionMemo[S, V]) worthPeeking() bool {
	return m.hashed.entries.len() < m.pages.count/4
}

// worthCaching returns the bound below which a bit for each integer would be
// faster than the memo, and take little memory beside it. It is 0 for a small memo.
func (m *positionMemo[S, V]) worthCaching() (bound uint64) {
	const cachedCells = 1 << 12 // so few stay in the processor's cache
	if cells := m.pages.cells(); cells > cachedCells {
		return cells
	}
	return 0
}

// prefersOrder reports whether a search had better keep to the order of the rules
// than jump about. Where a fair share of a large array is in use, most of it will be.
func (m *positionMemo[S, V]) prefersOrder() bool {
	const fewest, share = 1024, 32
	return uint64(m.pages.count) > fewest+m.pages.cells()/share
}
