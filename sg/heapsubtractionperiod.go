// The period of a subtraction game. Needs heapsubtraction.go and heapperiodic.go.

package sg

// maxPeriodHeaps keeps a proof and its result within 4 GB.
const maxPeriodHeaps = 400000000

// SubtractionPeriod returns the proved period of the game of Subtraction, or
// false if heaps 0..limit are too few to prove it. The proof needs h heaps,
// where h is Start+Length plus the largest take, and takes O(hk) time for k
// takes. It tries up to 1.5h heaps, at one byte each (five if k > 255) and as
// much again while they grow; the result has an int for each of its Values.
// It panics if limit < 0, if a take is below 1, or if the limit would let the
// proof pass 4e8 heaps and it needs to: at once, if a take is that large.
//
// A value depends only on as many values before it as the largest take. Once
// so many values in a row recur, all that follow must recur too.
func SubtractionPeriod(takes []int, limit int) (Periodic, bool) {
	window := 1
	for _, take := range takes {
		if take > window {
			window = take
		}
	}
	takes = usableTakes(takes, limit)
	if window > limit {
		return Periodic{}, false
	}
	var values narrowValues
	for n := window; n <= maxPeriodHeaps; {
		n += n/2 + 1
		if n > maxPeriodHeaps {
			n = maxPeriodHeaps
		}
		if n > limit {
			n = limit
		}
		values.extendTo(n, takes)
		if length := values.lastRecurrence(window); length > 0 {
			return values.periodic(length), true
		}
		if n == limit {
			return Periodic{}, false
		}
		if n == maxPeriodHeaps {
			break
		}
	}
	panic("sg: the period needs over 4e8 heaps, which may take 4 GB")
}

// narrowValues holds values by heap. With k takes none is above k, so the bits
// beyond the low byte are rarely needed.
type narrowValues struct {
	low  []byte
	high []int32 // empty, up to 255 takes
}

func (v *narrowValues) at(heap int) int {
	if len(v.high) == 0 {
		return int(v.low[heap])
	}
	return int(v.high[heap])<<8 | int(v.low[heap])
}

func (v *narrowValues) extendTo(n int, takes []int) {
	heap := len(v.low)
	v.low = append(make([]byte, 0, n+1), v.low...)[:n+1]
	if len(takes) > 255 {
		v.high = append(make([]int32, 0, n+1), v.high...)[:n+1]
	}
	reachedFrom := make([]int, len(takes)+1) // by value: one more than the last heap that reached it
	for ; heap <= n; heap++ {
		for _, take := range takes {
			if take > heap {
				break
			}
			reachedFrom[v.at(heap-take)] = heap + 1
		}
		mex := 0
		for reachedFrom[mex] > heap {
			mex++
		}
		v.low[heap] = byte(mex)
		if mex > 255 {
			v.high[heap] = int32(mex >> 8)
		}
	}
}

// lastRecurrence returns the least shift at which the last window of values
// also stands earlier, or 0. A rolling hash finds the shifts worth comparing.
func (v *narrowValues) lastRecurrence(window int) int {
	const base = 0x9E3779B97F4A7C15
	last := len(v.low) - window
	want, leaving := uint64(0), uint64(1)
	for heap := len(v.low) - 1; heap >= last; heap-- {
		want = want*base + uint64(v.at(heap))
		leaving *= base
	}
	for hash, start := want, last-1; start >= 0; start-- {
		hash = hash*base + uint64(v.at(start)) - leaving*uint64(v.at(start+window))
		if hash == want && v.periodStart(last-start) <= start {
			return last - start
		}
	}
	return 0
}

// periodStart returns the heap from which the values repeat with this length.
func (v *narrowValues) periodStart(length int) int {
	start := len(v.low) - length
	for start > 0 && v.at(start-1) == v.at(start-1+length) {
		start--
	}
	return start
}

func (v *narrowValues) periodic(length int) Periodic {
	start := v.periodStart(length)
	values := make([]int, start+length)
	for heap := range values {
		values[heap] = v.at(heap)
	}
	return Periodic{Start: start, Length: length, Values: values}
}
