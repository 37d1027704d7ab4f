//go:build go1.18
// +build go1.18

// What the generic solvers remember of each position. Needs Go 1.18.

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
	others map[S]V                 // nil if positions are points
}

func newPositionMemo[S, V comparable]() *positionMemo[S, V] {
	var position S
	m := new(positionMemo[S, V])
	if _, _, _, ok := pointOfPosition(&position); !ok {
		m.others = map[S]V{}
	}
	return m
}

// pointOfPosition reports whether S is one of the fast types.
func pointOfPosition[S comparable](position *S) (x, y, z int64, ok bool) {
	switch p := any(position).(type) {
	case *int:
		x = int64(*p)
	case *int8:
		x = int64(*p)
	case *int16:
		x = int64(*p)
	case *int32:
		x = int64(*p)
	case *int64:
		x = *p
	case *uint:
		x = int64(*p)
	case *uint8:
		x = int64(*p)
	case *uint16:
		x = int64(*p)
	case *uint32:
		x = int64(*p)
	case *uint64:
		x = int64(*p)
	case *uintptr:
		x = int64(*p)
	case *[2]int:
		x, y = int64(p[0]), int64(p[1])
	case *[3]int:
		x, y, z = int64(p[0]), int64(p[1]), int64(p[2])
	case *string: // stands at its hash, on a z that no page can reach
		x, z = int64(hashOfText(*p)), pointReach
	default:
		return 0, 0, 0, false
	}
	return x, y, z, true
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
		if m.others != nil {
			return m.others[*position]
		}
		x, y, z, _ = pointOfPosition(position)
	}
	if index := m.pages.box.index(x, y, z); m.pages.has(index) {
		return m.pages.get(index)
	}
	return m.hashed.get(position, hashOfPoint(x, y, z))
}

// getPaged is get for an integer, small enough to inline. It sees only the pages.
func (m *positionMemo[S, V]) getPaged(position int64) (value V) {
	index := uint64(position - m.pages.box.lowX)
	if number := index / memoPageSize; number < uint64(len(m.pages.directory)) {
		if page := m.pages.directory[number]; page != nil {
			return page[index%memoPageSize]
		}
	}
	return value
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
	if m.others != nil {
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

// pagedCells returns the length of the array, with the pages that it lacks.
func (m *positionMemo[S, V]) pagedCells() uint64 {
	return uint64(len(m.pages.directory)) * memoPageSize
}

// mostlyPaged reports whether getPaged will find most integers that get does.
func (m *positionMemo[S, V]) mostlyPaged() bool {
	return m.hashed.entries.len() < m.pages.count/4
}

// crowded reports whether a fair share of a large array is in use. Then most of
// it will be, and a search had better go through it in order than jump about.
func (m *positionMemo[S, V]) crowded() bool {
	const fewest, share = 1024, 32
	return uint64(m.pages.count) > fewest+m.pagedCells()/share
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

const (
	memoPageSize  = 64      // a tiny or sparse game wastes little, and the directory stays in the cache
	pointReach    = 1 << 28 // bounds each coordinate, and the size of a plane, so that no index overflows
	outsideTheBox = 1 << 62 // an index that no page has
)

// A pointBox numbers points as an array of three dimensions would, with no
// upper bound on x. The zero box holds no point.
type pointBox struct {
	lowX, lowY, lowZ int64
	sizeY, sizeZ     uint64
}

func (b *pointBox) index(x, y, z int64) uint64 {
	i, j, k := uint64(x-b.lowX), uint64(y-b.lowY), uint64(z-b.lowZ)
	if i >= 4*pointReach || j >= b.sizeY || k >= b.sizeZ {
		return outsideTheBox
	}
	return (i*b.sizeY+j)*b.sizeZ + k
}

// indexOnX is index where all points have y = z = 0, as integers do.
func (b *pointBox) indexOnX(x int64) uint64 { return uint64(x - b.lowX) }

func (b *pointBox) point(index uint64) (x, y, z int64) {
	row := index / b.sizeZ
	return b.lowX + int64(row/b.sizeY), b.lowY + int64(row%b.sizeY), b.lowZ + int64(index%b.sizeZ)
}

// A pointRange is the part of an axis that is in use. It includes 0.
type pointRange struct{ low, high int64 }

func (r *pointRange) cover(coordinate int64) {
	if coordinate < r.low {
		r.low = coordinate
	} else if coordinate > r.high {
		r.high = coordinate
	}
}

// fit returns the part of the axis for a new box, given that of the old one. It
// leaves a quarter to grow into, or as much again once that was too little.
func (r pointRange) fit(oldLow int64, oldSize uint64) (low int64, size uint64) {
	const longRow = 16 // gets an odd size, so that a column does not crowd into one set of the cache
	if oldLow <= r.low && r.high < oldLow+int64(oldSize) {
		return oldLow, oldSize
	}
	low, high := 2*r.low, 2*r.high
	if oldSize == 0 {
		low, high = r.low+r.low/4, r.high+r.high/4
	}
	size = uint64(high - low + 1)
	if size > longRow {
		size |= 1
	}
	return low, size
}

// A pagedArray holds the values of a box, with memory only for the pages in use.
type pagedArray[V comparable] struct {
	box       pointBox
	directory []*[memoPageSize]V
	pageCount int
	count     int           // of values
	covered   [3]pointRange // the points that the next box must hold
	refused   bool          // a page once, and so all later ones, or a point could be in two places
}

// pagesAreWorthIt keeps the array within a small multiple of a hash table's memory.
func pagesAreWorthIt(values, pages int, lastPage uint64) bool {
	const freePages, cellsPerValue = 64, 8
	const freeSlots, slotsPerValue = 1024, 4 // in the directory
	return pages <= freePages+values/(memoPageSize/cellsPerValue) && lastPage < freeSlots+slotsPerValue*uint64(values+1)
}

func (p *pagedArray[V]) cover(x, y, z int64) {
	p.covered[0].cover(x)
	p.covered[1].cover(y)
	p.covered[2].cover(z)
}

// nextBox returns a box for the pages and all that is covered, and the last page
// that it needs. That is past any limit if a point is out of reach.
func (p *pagedArray[V]) nextBox() (box pointBox, lastPage uint64) {
	if len(p.directory) > 0 { // its low corner needs no cover: no box reaches past twice the covered lows
		lastX, _, _ := p.box.point(uint64(len(p.directory))*memoPageSize - 1)
		p.cover(lastX, p.box.lowY+int64(p.box.sizeY)-1, p.box.lowZ+int64(p.box.sizeZ)-1)
	}
	for _, axis := range p.covered {
		if axis.low <= -pointReach || axis.high >= pointReach {
			return box, outsideTheBox
		}
	}
	box.lowX = p.box.lowX
	if p.covered[0].low < box.lowX {
		box.lowX = 2 * p.covered[0].low
	}
	box.lowY, box.sizeY = p.covered[1].fit(p.box.lowY, p.box.sizeY)
	box.lowZ, box.sizeZ = p.covered[2].fit(p.box.lowZ, p.box.sizeZ)
	if box.sizeY*box.sizeZ > pointReach {
		return box, outsideTheBox
	}
	return box, box.index(p.covered[0].high, p.covered[1].high, p.covered[2].high) / memoPageSize
}

func (p *pagedArray[V]) has(index uint64) bool {
	page := index / memoPageSize
	return page < uint64(len(p.directory)) && p.directory[page] != nil
}

func (p *pagedArray[V]) get(index uint64) V {
	return p.directory[index/memoPageSize][index%memoPageSize]
}

func (p *pagedArray[V]) set(index uint64, value V) {
	var unknown V
	page := p.directory[index/memoPageSize]
	if page[index%memoPageSize] == unknown {
		p.count++
	}
	page[index%memoPageSize] = value
}

// tryPage adds the page of an index, if it is worth its memory.
func (p *pagedArray[V]) tryPage(index uint64) bool {
	p.refused = p.refused || !pagesAreWorthIt(p.count, p.pageCount, index/memoPageSize)
	if !p.refused {
		p.addPage(index)
	}
	return !p.refused
}

func (p *pagedArray[V]) addPage(index uint64) {
	for index/memoPageSize >= uint64(len(p.directory)) {
		p.directory = append(p.directory, nil)
	}
	p.directory[index/memoPageSize] = new([memoPageSize]V)
	p.pageCount++
}

// A positionHashTable has open addressing. A slot holds an index into entries,
// plus one, in the bits below len(slots), and the rest of the hash above them.
// The zero table is empty and full.
type positionHashTable[S, V comparable] struct {
	slots   []uint32
	entries chunkedList[positionHashEntry[S, V]]
}

type positionHashEntry[S, V comparable] struct {
	position S
	value    V
	hash     uint32
}

const (
	firstHashSlots  = 64      // cheap enough for a new solver in each test case
	cachedHashSlots = 1 << 14 // below this a table is kept sparser: empty slots cost less than collisions
)

func (h *positionHashTable[S, V]) get(position *S, hash uint32) (value V) {
	mask := uint32(len(h.slots) - 1)
	for slot := hash & mask; uint(slot) < uint(len(h.slots)) && h.slots[slot] != 0; slot = (slot + 1) & mask {
		if held := h.slots[slot]; held^hash <= mask {
			if entry := h.entries.at(int(held&mask) - 1); entry.position == *position {
				return entry.value
			}
		}
	}
	return value
}

// set needs a table that is not full.
func (h *positionHashTable[S, V]) set(position *S, hash uint32, value V) {
	mask := uint32(len(h.slots) - 1)
	slot := hash & mask
	for ; h.slots[slot] != 0; slot = (slot + 1) & mask {
		if held := h.slots[slot]; held^hash <= mask {
			if entry := h.entries.at(int(held&mask) - 1); entry.position == *position {
				entry.value = value
				return
			}
		}
	}
	entry := h.entries.push()
	entry.position = *position
	entry.value = value
	entry.hash = hash
	h.slots[slot] = hash&^mask | uint32(h.entries.len())
}

func (h *positionHashTable[S, V]) full() bool {
	if len(h.slots) < cachedHashSlots {
		return h.entries.len() >= len(h.slots)/4
	}
	return h.entries.len() > len(h.slots)/2
}

func (h *positionHashTable[S, V]) grow() {
	size := 2 * len(h.slots)
	if size == 0 {
		size = firstHashSlots
	} else if size < cachedHashSlots {
		size *= 2
	}
	slots, mask := make([]uint32, size), uint32(size-1)
	for index := 0; index < h.entries.len(); index++ {
		hash := h.entries.at(index).hash
		slot := hash & mask
		for slots[slot] != 0 {
			slot = (slot + 1) & mask
		}
		slots[slot] = hash&^mask | uint32(index+1)
	}
	h.slots = slots
}

func hashOfText(text string) uint64 {
	hash, last := uint64(len(text)), len(text)-8
	if last < 0 {
		for i := 0; i < len(text); i++ {
			hash = hash<<8 | uint64(text[i])
		}
		return stirHash(hash, 0)
	}
	for i := 0; i < last; i += 8 {
		hash = stirHash(hash, firstWordOf(text[i:]))
	}
	return stirHash(hash, firstWordOf(text[last:])) // it may overlap the one before
}

func firstWordOf(text string) uint64 {
	_ = text[7]
	return uint64(text[0]) | uint64(text[1])<<8 | uint64(text[2])<<16 | uint64(text[3])<<24 |
		uint64(text[4])<<32 | uint64(text[5])<<40 | uint64(text[6])<<48 | uint64(text[7])<<56
}

func hashOfPoint(x, y, z int64) uint32 {
	hash := stirHash(uint64(y)*0xD6E8FEB86659FD93+uint64(z)*0xA0761D6478BD642F, uint64(x))
	return uint32(stirHash(hash, 0))
}

// stirHash carries each bit upwards by a product, and then down again.
func stirHash(hash, word uint64) uint64 {
	hash = (hash + word) * 0x9E3779B97F4A7C15
	return hash ^ hash>>32
}

const listChunkSize = 64 // small, since even a tiny game pays for one

// A chunkedList grows without leaving old copies of itself to the collector,
// which would triple the peak memory of a long slice. The zero value is empty.
type chunkedList[T any] struct {
	chunks []*[listChunkSize]T
	length int
}

func (l *chunkedList[T]) len() int { return l.length }

func (l *chunkedList[T]) at(index int) *T {
	return &l.chunks[uint(index)/listChunkSize][uint(index)%listChunkSize]
}

// push adds an item, for the caller to fill in.
func (l *chunkedList[T]) push() *T {
	if l.length == len(l.chunks)*listChunkSize {
		l.chunks = append(l.chunks, new([listChunkSize]T))
	}
	l.length++
	return l.at(l.length - 1)
}

func (l *chunkedList[T]) pop() T {
	l.length--
	return *l.at(l.length)
}
