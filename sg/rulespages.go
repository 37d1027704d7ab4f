//go:build go1.18
// +build go1.18

// Values of positions that lie close together. Needs Go 1.18.

package sg

const (
	pointPageSize = 256
	pointReach    = 1 << 28 // bounds each coordinate, and the size of a plane
	outsideTheBox = 1 << 62
)

// A pointBox numbers points as an array of three dimensions would, with no
// upper bound on x. A few neighbouring planes are woven together, so that play
// along x finds its values in the cache too. The zero box holds no point.
type pointBox struct {
	lowX, lowY, lowZ int64
	sizeY, sizeZ     uint64
	woven            uint64 // the number of such planes, a power of two
	plane, row       uint64 // sizeY*sizeZ, and sizeZ*woven
}

func (b *pointBox) index(x, y, z int64) uint64 {
	i, j, k := uint64(x-b.lowX), uint64(y-b.lowY), uint64(z-b.lowZ)
	if i >= 4*pointReach || j >= b.sizeY || k >= b.sizeZ {
		return outsideTheBox
	}
	return (i&-b.woven)*b.plane + j*b.row + k*b.woven + (i & (b.woven - 1))
}

func (b *pointBox) point(index uint64) (x, y, z int64) {
	cell := index / b.woven
	row := cell / b.sizeZ
	return b.lowX + int64(row/b.sizeY*b.woven+index%b.woven), b.lowY + int64(row%b.sizeY), b.lowZ + int64(cell%b.sizeZ)
}

// A pointRange is the part of an axis that is in use. It includes 0.
type pointRange struct{ low, high int64 }

// cover reports whether the coordinate is within reach.
func (r *pointRange) cover(coordinate int64) bool {
	if coordinate < r.low {
		r.low = coordinate
	} else if coordinate > r.high {
		r.high = coordinate
	}
	return r.withinReach()
}

func (r *pointRange) withinReach() bool {
	return -pointReach < r.low && r.high < pointReach
}

// fit returns the part of the axis for a new box, given that of the old one. It
// leaves room to grow, and more once that was too little. A long row gets an odd
// size, so that a column does not crowd into one set of the cache.
func (r pointRange) fit(oldLow int64, oldSize uint64) (low int64, size uint64) {
	if oldLow <= r.low && r.high < oldLow+int64(oldSize) {
		return oldLow, oldSize
	}
	low, high := 2*r.low, 2*r.high
	if oldSize == 0 {
		low, high = r.low+r.low/4, r.high+r.high/4
	}
	if size = uint64(high - low + 1); size > 16 {
		size |= 1
	}
	return low, size
}

// pointPages is the array of a box, with memory only for the pages in use.
type pointPages[V comparable] struct {
	box       pointBox
	directory []*[pointPageSize]V
	pageCount int
	expected  [3]pointRange // of positions that are yet to be set
	count     int           // of values
	growing   bool          // false for good once a page is refused, so no point is in two places
}

// pagesAreWorthIt allows eight cells and four slots of directory for each value.
func pagesAreWorthIt(values, pages int, lastPage uint64) bool {
	return pages <= 16+values/(pointPageSize/8) && lastPage/4 <= 256+uint64(values)
}

// rebuilt returns new pages with the points that all visits, unless they lie too
// far apart. That function stops, and returns false, when visit does.
func (p *pointPages[V]) rebuilt(count int, all func(visit func(x, y, z int64, value V) bool) bool) (none pointPages[V], ok bool) {
	xs, ys, zs := p.expected[0], p.expected[1], p.expected[2]
	if !xs.withinReach() || !ys.withinReach() || !zs.withinReach() || !all(func(x, y, z int64, _ V) bool { return xs.cover(x) && ys.cover(y) && zs.cover(z) }) {
		return none, false
	}
	box := pointBox{woven: 1}
	if xs.high-xs.low >= 32 {
		box.woven = 4
	}
	box.lowX = 2 * xs.low
	box.lowY, box.sizeY = ys.fit(p.box.lowY, p.box.sizeY)
	box.lowZ, box.sizeZ = zs.fit(p.box.lowZ, p.box.sizeZ)
	box.plane, box.row = box.sizeY*box.sizeZ, box.sizeZ*box.woven
	lastPage := (box.index(xs.high, ys.high, zs.high) | (box.woven - 1)) / pointPageSize
	if box.plane > pointReach || !pagesAreWorthIt(count, 0, lastPage) {
		return none, false
	}
	used, pageCount := make([]bool, lastPage+1), 0
	if !all(func(x, y, z int64, _ V) bool {
		if page := box.index(x, y, z) / pointPageSize; !used[page] {
			used[page] = true
			pageCount++
		}
		return pagesAreWorthIt(count, pageCount, lastPage)
	}) {
		return none, false
	}
	pages := pointPages[V]{box: box, directory: make([]*[pointPageSize]V, len(used)), pageCount: pageCount, expected: p.expected, growing: true}
	for page := range used {
		if used[page] {
			pages.directory[page] = new([pointPageSize]V)
		}
	}
	all(func(x, y, z int64, value V) bool {
		pages.set(box.index(x, y, z), value)
		return true
	})
	return pages, true
}

// crowded reports whether a fair share of the box is in use. Then most of it
// will be, and a search had better go through it in order than jump about.
func (p *pointPages[V]) crowded() bool {
	return p.count > 1024+len(p.directory)*(pointPageSize/32)
}

func (p *pointPages[V]) has(index uint64) bool {
	page := index / pointPageSize
	return page < uint64(len(p.directory)) && p.directory[page] != nil
}

func (p *pointPages[V]) get(index uint64) V {
	return p.directory[index/pointPageSize][index%pointPageSize]
}

func (p *pointPages[V]) set(index uint64, value V) {
	var unknown V
	page := p.directory[index/pointPageSize]
	if page[index%pointPageSize] == unknown {
		p.count++
	}
	page[index%pointPageSize] = value
}

// addPage reports whether the page of an index was worth its memory.
func (p *pointPages[V]) addPage(index uint64) bool {
	page := index / pointPageSize
	if p.growing = p.growing && pagesAreWorthIt(p.count, p.pageCount, page); !p.growing {
		return false
	}
	for page >= uint64(len(p.directory)) {
		p.directory = append(p.directory, nil)
	}
	p.directory[page] = new([pointPageSize]V)
	p.pageCount++
	return true
}

// all visits the known values, until visit returns false.
func (p *pointPages[V]) all(visit func(x, y, z int64, value V) bool) bool {
	var unknown V
	for number, page := range p.directory {
		for i := 0; page != nil && i < pointPageSize; i++ {
			if page[i] == unknown {
				continue
			}
			if x, y, z := p.box.point(uint64(number)*pointPageSize + uint64(i)); !visit(x, y, z, page[i]) {
				return false
			}
		}
	}
	return true
}
