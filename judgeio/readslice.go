package judgeio

import "math"

const (
	trustedCount = 1 << 15 // as many tokens as one buffer can hold
	sliceGrowth  = 8
)

// Ints reads n integers as Int does. The slice grows as they arrive, so a false
// n costs no memory, and a true one a seventh more than the slice at most.
// A negative n is refused.
func (r *Reader) Ints(n int) []int {
	values := make([]int, 0, r.roomFor(0, n))
	for len(values) < n {
		if len(values) == cap(values) {
			values = append(make([]int, 0, r.roomFor(len(values), n)), values...)
		}
		values = append(values, r.Int())
	}
	return values
}

// Int64s is Ints for int64.
func (r *Reader) Int64s(n int) []int64 {
	return r.Int64sIn(n, math.MinInt64, math.MaxInt64)
}

// Naturals is Ints for Natural.
func (r *Reader) Naturals(n int) []int64 {
	return r.Int64sIn(n, 0, math.MaxInt64)
}

// Int64sIn is Ints for Int64In: it reads n integers from lo to hi.
func (r *Reader) Int64sIn(n int, lo, hi int64) []int64 {
	values := make([]int64, 0, r.roomFor(0, n))
	for len(values) < n {
		if len(values) == cap(values) {
			values = append(make([]int64, 0, r.roomFor(len(values), n)), values...)
		}
		values = append(values, r.Int64In(lo, hi))
	}
	return values
}

// Words is Ints for Word.
func (r *Reader) Words(n int) []string {
	return r.appendStrings(make([]string, 0, r.roomFor(0, n)), n, (*Reader).Word)
}

func (r *Reader) appendStrings(values []string, n int, read func(*Reader) string) []string {
	for len(values) < n {
		if len(values) == cap(values) {
			values = append(make([]string, 0, r.roomFor(len(values), n)), values...)
		}
		values = append(values, read(r))
	}
	return values
}

// roomFor returns the next capacity on the way ..., count/64, count/8, count.
// So a count is trusted only once an eighth of it has arrived.
func (r *Reader) roomFor(arrived, count int) int {
	if count < 0 {
		r.Failf("negative count %d", count)
	}
	for count > trustedCount && count/sliceGrowth > arrived {
		count /= sliceGrowth
	}
	return count
}
