// The period of a subtraction game. Needs heapsubtraction.go and heapperiodic.go.

package sg

// SubtractionPeriod returns the proved period of the game of Subtraction, or
// false if heaps 0..limit are too few to prove it. The proof needs h heaps,
// where h is Start+Length plus the largest take, and takes O(hk) time for k
// takes. It panics if limit < 0 or a take is below 1.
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
	if takes = usableTakes(takes, limit); window > limit {
		return Periodic{}, false
	}
	for n := window; ; {
		values := Subtraction(takes, n)
		if length, matched := longestRepeat(values); matched >= window {
			return periodicWithLength(values, length), true
		}
		if n == limit {
			return Periodic{}, false
		}
		if n <= limit/2 {
			n *= 2
		} else {
			n = limit
		}
	}
}
