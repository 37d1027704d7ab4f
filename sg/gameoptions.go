//go:build go1.18
// +build go1.18

// What the rules of a Game or a Partisan call. Needs stack.go, memo.go,
// mex.go and Go 1.18.

package sg

// Options collects the moves of one position.
type Options[S comparable] struct {
	solving bool // each move is looked up at once; otherwise it is only recorded

	// For solving.
	values      *positionMemo[S, int32]
	peeking     bool // values is worthPeeking
	reached     mexCollector
	largest     int                              // of the values that reached was told to make room for
	stack       solverStack[S, struct{}, uint64] // a result has a bit for each value below 64 that is reached
	resultLacks bool                             // some move, even once the waiting parts are solved

	// For recording.
	recorded recordedOptions[S]
}

// Add records one move, which leaves any number of independent parts: usually
// one, two after a split, or none. It does not keep the slice.
//
// A move that wins the whole sum at once is not one that leaves nothing. Leave
// out the moves that would allow it, since no player would make them.
func (o *Options[S]) Add(parts ...S) {
	if !o.stack.overflowed() {
		o.add(parts)
	}
}

func (o *Options[S]) add(parts []S) {
	if o.peeking { // spare the usual integers any further call, which more than doubles their speed
		sum := int32(-1)
		switch numbers := any(parts).(type) {
		case []int:
			sum = peekedXor(numbers, o.values)
		case []int32:
			sum = peekedXor(numbers, o.values)
		case []int64:
			sum = peekedXor(numbers, o.values)
		case []uint32:
			sum = peekedXor(numbers, o.values)
		case []uint64:
			sum = peekedXor(numbers, o.values)
		}
		if sum >= 0 {
			o.resultLacks = true
			o.reached.add(int(sum))
			return
		}
	}
	switch {
	case !o.solving:
		o.recorded.add(parts)
	case len(parts) != 1:
		o.addSum(parts)
	default:
		if value := o.values.get(&parts[0]); value > 0 {
			o.reach(value - 1)
		} else {
			o.stack.wait(parts[0], struct{}{})
		}
	}
}

func (o *Options[S]) addSum(parts []S) {
	sum, known := int32(0), true
	for i := range parts {
		value := o.values.get(&parts[i]) - 1
		sum ^= value
		if value < 0 {
			known = false
			o.resultLacks = true
			o.stack.wait(parts[i], struct{}{})
		}
	}
	if known {
		o.reach(sum)
	}
}

func (o *Options[S]) reach(value int32) {
	*o.stack.result() |= 1 << uint32(value)
	o.reached.add(int(value))
}

// makeRoomFor shows reached a mex that was found without it. Otherwise it would
// store each move to that value, where a position may have millions.
func (o *Options[S]) makeRoomFor(value int) {
	for below := 0; below < value; below++ {
		o.reached.add(below)
	}
	o.largest = o.reached.take()
}

func (o *Options[S]) descend() {
	cycle := o.stack.descend()
	if cycle {
		panic(cycleInGame)
	}
}

// peekedXor returns the value of the parts, or -1 unless peek finds them all.
func peekedXor[I int | int32 | int64 | uint32 | uint64, S comparable](parts []I, values *positionMemo[S, int32]) (sum int32) {
	for _, part := range parts {
		value := values.peek(int64(part)) - 1
		if value < 0 {
			return -1
		}
		sum ^= value
	}
	return sum
}

// recordedOptions is a list of moves. The zero value is empty.
type recordedOptions[S comparable] struct {
	parts []S
	ends  []int // of each move in parts
}

func (r *recordedOptions[S]) add(parts []S) {
	if len(parts) == 1 { // too few to pay for a call of copy
		r.parts = append(r.parts, parts[0])
	} else {
		r.parts = append(r.parts, parts...)
	}
	r.ends = append(r.ends, len(r.parts))
}

func (r *recordedOptions[S]) erase() {
	r.parts = r.parts[:0]
	r.ends = r.ends[:0]
}

func (r *recordedOptions[S]) move(index int) []S {
	if index == 0 {
		return r.parts[:r.ends[0]]
	}
	return r.parts[r.ends[index-1]:r.ends[index]]
}

const cycleInGame = "sg: cycle in Game; use Search or Retrograde"
