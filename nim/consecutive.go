// A run of consecutive heaps. Needs no other file.

package nim

// ConsecutiveGrundy returns the Sprague-Grundy value of the heaps lo, lo+1,
// ..., hi, which is their xor. If hi is lo-1 there are no heaps, and it is 0.
// It runs in O(1) and panics if lo < 0 or hi < lo-1.
func ConsecutiveGrundy(lo, hi int64) int64 {
	if lo < 0 {
		panic("nim: negative heap")
	}
	if hi < lo-1 {
		panic("nim: run of negative length")
	}
	return xorOfHeapsUpTo(hi) ^ xorOfHeapsUpTo(lo-1)
}

// xorOfHeapsUpTo returns 0^1^...^n, for n >= -1. Each four numbers from a
// multiple of 4 cancel, so only the last, unfinished four count.
func xorOfHeapsUpTo(n int64) int64 {
	switch n & 3 {
	case 0:
		return n
	case 1:
		return 1
	case 2:
		return n + 1
	}
	return 0
}
