// Package merge has the sorts behind packages sort and slices. They are
// stable, and no input takes them more than n log n steps.
package merge

import "cmp"

// shortRun is the most elements that are sorted by insertion.
const shortRun = 12

// Sort orders x by a less that takes indices into x. It needs a copy of x,
// because both runs must stay in place while they are compared.
func Sort[T any](x []T, less func(i, j int) bool) {
	var spare []T
	if len(x) > shortRun {
		spare = make([]T, len(x))
	}
	sortRange(x, spare, 0, len(x), less)
}

func sortRange[T any](x, spare []T, low, high int, less func(i, j int) bool) {
	if high-low <= shortRun {
		for next := low + 1; next < high; next++ {
			for i := next; i > low && less(i, i-1); i-- {
				x[i-1], x[i] = x[i], x[i-1]
			}
		}
		return
	}
	middle := low + (high-low)/2
	sortRange(x, spare, low, middle, less)
	sortRange(x, spare, middle, high, less)
	if !less(middle, middle-1) {
		return
	}
	n := 0
	for left, right := low, middle; left < middle; n++ {
		if right < high && less(right, left) {
			spare[n] = x[right]
			right++
		} else {
			spare[n] = x[left]
			left++
		}
	}
	copy(x[low:], spare[:n])
}

// Ordered sorts by <, without a call for each comparison. The spare slice has
// half the length of x, which holds no NaN.
func Ordered[T cmp.Ordered](x, spare []T) {
	if len(x) <= shortRun {
		for i, value := range x {
			for ; i > 0 && value < x[i-1]; i-- {
				x[i] = x[i-1]
			}
			x[i] = value
		}
		return
	}
	right := len(x) / 2
	Ordered(x[:right], spare)
	Ordered(x[right:], spare)
	n := 0
	for _, value := range spare[:copy(spare, x[:right])] {
		for ; right < len(x) && x[right] < value; right++ {
			x[n] = x[right]
			n++
		}
		x[n] = value
		n++
	}
}
