//go:build go1.18
// +build go1.18

// The memo's paged array. Needs memopoint.go and Go 1.18.

package sg

const memoPageSize = 64 // a tiny or sparse game wastes little, and the directory stays in the cache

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

// cells returns the length of the array, with the pages that it lacks.
func (p *pagedArray[V]) cells() uint64 {
	return uint64(len(p.directory)) * memoPageSize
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
