package judgeio

import "math"

// Ints reads n integers as Int does. The slice grows as they arrive, so a
// garbage n costs no memory. A negative n is refused.
func (r *Reader) Ints(n int) []int {
	values := make([]int, 0, r.roomFor(n))
	for len(values) < n {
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

// Int64sIn reads n integers from lo to hi. The slice grows as they arrive, so
// a garbage n costs no memory. A negative n is refused.
func (r *Reader) Int64sIn(n int, lo, hi int64) []int64 {
	values := make([]int64, 0, r.roomFor(n))
	for len(values) < n {
		values = append(values, r.Int64In(lo, hi))
	}
	return values
}

// Words is Ints for Word.
func (r *Reader) Words(n int) []string {
	words := make([]string, 0, r.roomFor(n))
	for len(words) < n {
		words = append(words, r.Word())
	}
	return words
}

// roomFor trusts a count only as far as one buffer of input could hold it.
func (r *Reader) roomFor(count int) int {
	if count < 0 {
		r.Failf("negative count %d", count)
	}
	if most := len(r.buf) / 2; count > most {
		return most
	}
	return count
}
