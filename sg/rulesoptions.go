//go:build go1.18
// +build go1.18

// The moves of a game that splits into parts. Needs rulestable.go, rulesline.go, mex.go and Go 1.18.

package sg

// Options collects the moves of one position.
type Options[S comparable] struct {
	// For Game, Add looks each move up at once.
	values  *positionTable[S, int32] // one more than the Grundy value
	paged   bool                     // and nearly all are in pages
	reached mexCollector
	low     uint64 // a bit for each value below 64 that is reached, unless paged
	splits  bool   // a move of several parts is waiting
	line    playLine[S, struct{}]

	// Without values, it only writes them down.
	parts []S
	ends  []int // of each move in parts
}

// Add records one move, which leaves any number of independent parts: usually
// one, two after a split, or none. It does not keep the slice.
//
// A move that wins the whole sum at once is not one that leaves nothing. Leave
// out the moves that would allow it, since no player would make them.
func (o *Options[S]) Add(parts ...S) {
	if o.line.room >= 0 { // or else the position will be listed again
		o.add(parts)
	}
}

func (o *Options[S]) add(parts []S) {
	if o.paged { // spare small integers any further call, which doubles their speed
		sum, pages := int32(-1), &o.values.pages
		switch numbers := any(parts).(type) {
		case []int:
			sum = pagedXor(numbers, pages)
		case []int8:
			sum = pagedXor(numbers, pages)
		case []int16:
			sum = pagedXor(numbers, pages)
		case []int32:
			sum = pagedXor(numbers, pages)
		case []int64:
			sum = pagedXor(numbers, pages)
		case []uint:
			sum = pagedXor(numbers, pages)
		case []uint8:
			sum = pagedXor(numbers, pages)
		case []uint16:
			sum = pagedXor(numbers, pages)
		case []uint32:
			sum = pagedXor(numbers, pages)
		case []uint64:
			sum = pagedXor(numbers, pages)
		case []uintptr:
			sum = pagedXor(numbers, pages)
		}
		if uint(sum) < uint(len(o.reached.marks)) {
			o.reached.marks[sum] = o.reached.round
			return
		}
	}
	switch {
	case o.values == nil:
		o.writeDown(parts)
	case len(parts) != 1:
		o.addSum(parts)
	default:
		if value := o.values.get(parts[0]); value > 0 {
			o.reach(value - 1)
		} else {
			o.line.waitFor(parts[0])
		}
	}
}

// pagedXor returns the value of the parts, or -1 unless all are known in pages.
func pagedXor[I builtInInteger](parts []I, pages *pointPages[int32]) (sum int32) {
	for _, part := range parts {
		index := uint64(int64(part) - pages.box.lowX)
		if index/pointPageSize >= uint64(len(pages.directory)) {
			return -1
		}
		page := pages.directory[index/pointPageSize]
		if page == nil || page[byte(index)] == 0 {
			return -1
		}
		sum ^= page[byte(index)] - 1
	}
	return sum
}

func (o *Options[S]) addSum(parts []S) {
	sum, known := int32(0), true
	for _, part := range parts {
		value := o.values.get(part)
		if sum ^= value - 1; value == 0 {
			known, o.splits = false, true
			o.line.waitFor(part)
		}
	}
	if known {
		o.reach(sum)
	}
}

func (o *Options[S]) reach(value int32) {
	o.low |= 1 << uint32(value)
	o.reached.add(int(value))
}

func (o *Options[S]) writeDown(parts []S) {
	if len(parts) == 1 { // too few to pay for a call of copy
		o.parts = append(o.parts, parts[0])
	} else {
		o.parts = append(o.parts, parts...)
	}
	o.ends = append(o.ends, len(o.parts))
}

func (o *Options[S]) erase() {
	o.parts, o.ends = o.parts[:0], o.ends[:0]
}

// move returns the parts of a move that was written down.
func (o *Options[S]) move(index int) []S {
	if index == 0 {
		return o.parts[:o.ends[0]]
	}
	return o.parts[o.ends[index-1]:o.ends[index]]
}
