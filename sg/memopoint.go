//go:build go1.18
// +build go1.18

// Positions as points in space, and a box that numbers them. Needs memohash.go and
// Go 1.18.

package sg

const (
	pointReach    = 1 << 28 // bounds each coordinate, and the size of a plane, so that no index overflows
	outsideTheBox = 1 << 62 // an index that no page has
)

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
