// Values that repeat. Needs no other file.

package sg

// A Periodic holds the values of all heaps of a game in which they repeat:
// from heap Start on, with period Length. Both are minimal, and Values holds
// heaps 0 to Start+Length-1.
type Periodic struct {
	Start, Length int
	Values        []int
}

// At returns the value of a heap. It runs in O(1), and panics if heap < 0 or
// if p is the zero Periodic of a failed search.
func (p Periodic) At(heap int64) int {
	if heap < 0 {
		panic("sg: negative heap")
	}
	if p.Length < 1 {
		panic("sg: no period")
	}
	if start := int64(p.Start); heap >= start {
		heap = start + (heap-start)%int64(p.Length)
	}
	return p.Values[heap]
}

// GuessPeriod looks for a period in values, in O(n). It demands that the whole
// second half repeats what came before: Start+Length <= len(values)/2, so the
// period is seen at least twice. Of several, it picks the least Start+Length.
//
// The guess is not a proof. Subtract-a-square has the values 0 1 0 1 2, five
// times over, on heaps 0 to 24, and then the value 3 on heap 25. Where they
// apply, SubtractionPeriod and Octal.Period are never wrong.
func GuessPeriod(values []int) (Periodic, bool) {
	length, matched := longestRepeat(values)
	if matched == 0 || 2*matched < len(values) {
		return Periodic{}, false
	}
	return periodicWithLength(values, length), true
}

// longestRepeat finds the longest tail of values that also stands earlier. It
// returns the least shift between the two, and the size of the tail. This is
// the Knuth-Morris-Pratt prefix function, run backwards.
func longestRepeat(values []int) (shift, matched int) {
	last := len(values) - 1
	border := make([]int, len(values))
	for i, size := 1, 0; i <= last; i++ {
		for size > 0 && values[last-i] != values[last-size] {
			size = border[size-1]
		}
		if values[last-i] == values[last-size] {
			size++
		}
		border[i] = size
		if size > matched {
			shift, matched = i+1-size, size
		}
	}
	return shift, matched
}

// periodicWithLength finds the earliest start of a period that values end with.
func periodicWithLength(values []int, length int) Periodic {
	start := len(values) - length
	for start > 0 && values[start-1] == values[start-1+length] {
		start--
	}
	return Periodic{Start: start, Length: length, Values: append([]int(nil), values[:start+length]...)}
}
