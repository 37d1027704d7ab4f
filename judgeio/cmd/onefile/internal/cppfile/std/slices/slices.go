// Package slices stands in for the standard one in C++. Its sorts are stable,
// like those of package sort.
package slices

func Contains[S ~[]E, E comparable](x S, target E) bool { return Index(x, target) >= 0 }

func ContainsFunc[S ~[]E, E any](x S, wanted func(E) bool) bool { return IndexFunc(x, wanted) >= 0 }

func Index[S ~[]E, E comparable](x S, target E) int {
	for i, value := range x {
		if value == target {
			return i
		}
	}
	return -1
}

func IndexFunc[S ~[]E, E any](x S, wanted func(E) bool) int {
	for i, value := range x {
		if wanted(value) {
			return i
		}
	}
	return -1
}

func Equal[S ~[]E, E comparable](a, b S) bool {
	equal := len(a) == len(b)
	for i := 0; equal && i < len(a); i++ {
		equal = a[i] == b[i]
	}
	return equal
}

func Reverse[S ~[]E, E any](x S) {
	for i, last := 0, len(x)-1; i < last-i; i++ {
		x[i], x[last-i] = x[last-i], x[i]
	}
}

func Clone[S ~[]E, E any](x S) S { return append(x[:0:0], x...) }

func Grow[S ~[]E, E any](x S, n int) S {
	if n < 0 {
		panic("cannot be negative")
	} else if n <= cap(x)-len(x) {
		return x
	}
	return append(x[:cap(x)], make(S, len(x)+n-cap(x))...)[:len(x)]
}

func Insert[S ~[]E, E any](x S, at int, values ...E) S {
	tail := x[at:]
	values = Clone(values) // which may be a part of x
	x = append(x, values...)
	copy(x[at+len(values):], tail)
	copy(x[at:], values)
	return x
}

func Delete[S ~[]E, E any](x S, from, to int) S {
	_ = x[from:to:len(x)]
	return shorten(x, from+copy(x[from:], x[to:]))
}

func Compact[S ~[]E, E comparable](x S) S {
	n := 0
	for _, value := range x {
		if n == 0 || value != x[n-1] {
			x[n] = value
			n++
		}
	}
	return shorten(x, n)
}

// shorten zeroes what it drops, as Go does from 1.22 on.
func shorten[S ~[]E, E any](x S, n int) S {
	var zero E
	for i := n; i < len(x); i++ {
		x[i] = zero
	}
	return x[:n]
}
