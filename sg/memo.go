//go:build go1.18
// +build go1.18

// What the generic solvers remember of each position. Needs memopages.go,
// memotable.go, memohints.go and Go 1.18.

package sg

// A positionMemo maps positions to values, where the zero V means unknown.
//
// Built-in integers, [2]int and [3]int are points in space. While they lie close
// together they index a pagedArray. Otherwise they go, like strings, in a
// positionHashTable. Any other S is the key of a Go map, which is slowest, since
// without reflect or unsafe nothing else can read its fields.
//
// Positions are passed by address: copying an array that the rules have just
// written stalls the processor for longer than a lookup takes.
type positionMemo[S, V comparable] struct {
	pages  pagedArray[V]
	hashed positionHashTable[S, V] // what the pages lack
	others map[S]V
	points bool // S is one of the fast types, and others is not used
}

func newPositionMemo[S, V comparable]() *positionMemo[S, V] {
	var position S
	m := new(positionMemo[S, V])
	_, _, _, m.points = pointOfPosition(&position)
	if !m.points {
		m.others = map[S]V{}
	}
	return m
}

// get spares the commonest types a call of pointOfPosition.
func (m *positionMemo[S, V]) get(position *S) V {
	var x, y, z int64
	switch p := any(position).(type) {
	case *int:
		if index := m.pages.box.indexOnX(int64(*p)); m.pages.has(index) {
			return m.pages.get(index)
		}
		return m.hashed.get(position, hashOfPoint(int64(*p), 0, 0))
	case *[2]int:
		x, y = int64(p[0]), int64(p[1])
	case *string:
		return m.hashed.get(position, hashOfPoint(int64(hashOfText(*p)), 0, pointReach))
	default:
		if !m.points {
			return m.others[*position]
		}
		x, y, z, _ = pointOfPosition(position)
	}
	if index := m.pages.box.index(x, y, z); m.pages.has(index) {
		return m.pages.get(index)
	}
	return m.hashed.get(position, hashOfPoint(x, y, z))
}

// set has the same short cuts as get.
func (m *positionMemo[S, V]) set(position *S, value V) {
	index := uint64(outsideTheBox)
	switch p := any(position).(type) {
	case *int:
		index = m.pages.box.indexOnX(int64(*p))
	case *[2]int:
		index = m.pages.box.index(int64(p[0]), int64(p[1]), 0)
	}
	if m.pages.has(index) {
		m.pages.set(index, value)
	} else {
		m.setAny(position, value)
	}
}

func (m *positionMemo[S, V]) setAny(position *S, value V) {
	if !m.points {
		m.others[*position] = value
		return
	}
	x, y, z, _ := pointOfPosition(position)
	if index := m.pages.box.index(x, y, z); m.pages.has(index) || index != outsideTheBox && m.pages.tryPage(index) {
		m.pages.set(index, value)
		return
	}
	m.pages.cover(x, y, z)
	if m.hashed.full() {
		if m.moveToPages() {
			m.set(position, value)
			return
		}
		m.hashed.grow()
	}
	m.hashed.set(position, hashOfPoint(x, y, z), value)
}

// expect shapes the pages for a position that is being solved. It is set last,
// and without this the box would be outgrown many times on the way there.
func (m *positionMemo[S, V]) expect(position *S) {
	const tinyPages = 16 // so few are used from the start, and a tiny game needs no hash table
	if x, y, z, ok := pointOfPosition(position); ok {
		m.pages.cover(x, y, z)
		if m.pages.count+m.hashed.entries.len() == 0 {
			if box, lastPage := m.pages.nextBox(); lastPage < tinyPages {
				m.pages.box = box
			}
		}
	}
}

// moveToPages empties the hash table into new pages, if they are worth it. They
// are counted first, so that a sparse game allocates none.
func (m *positionMemo[S, V]) moveToPages() bool {
	const (
		fewest = 256 // a small game ends before pages would pay
		share  = 16  // of the old pages' values, to pay for copying them
	)
	count := m.hashed.entries.len()
	if count < fewest || count < m.pages.count/share {
		return false
	}
	count += m.pages.count
	box, lastPage := m.pages.nextBox()
	if !pagesAreWorthIt(count, 0, lastPage) {
		return false
	}
	used, pageCount := make([]bool, lastPage+1), 0
	if !m.all(func(x, y, z int64, _ V) bool {
		if page := box.index(x, y, z) / memoPageSize; !used[page] {
			used[page] = true
			pageCount++
		}
		return pagesAreWorthIt(count, pageCount, lastPage)
	}) {
		return false
	}
	pages := pagedArray[V]{box: box, directory: make([]*[memoPageSize]V, len(used)), covered: m.pages.covered}
	m.all(func(x, y, z int64, value V) bool {
		index := box.index(x, y, z)
		if !pages.has(index) {
			pages.addPage(index)
		}
		pages.set(index, value)
		return true
	})
	m.pages = pages
	m.hashed = positionHashTable[S, V]{}
	return true
}

// all visits the points that were set, until visit returns false.
func (m *positionMemo[S, V]) all(visit func(x, y, z int64, value V) bool) bool {
	for i := m.hashed.entries.len() - 1; i >= 0; i-- {
		entry := m.hashed.entries.at(i)
		if x, y, z, _ := pointOfPosition(&entry.position); !visit(x, y, z, entry.value) {
			return false
		}
	}
	var unknown V
	for number, page := range m.pages.directory {
		for i := 0; page != nil && i < memoPageSize; i++ {
			if page[i] == unknown {
				continue
			}
			if x, y, z := m.pages.box.point(uint64(number)*memoPageSize + uint64(i)); !visit(x, y, z, page[i]) {
				return false
			}
		}
	}
	return true
}
