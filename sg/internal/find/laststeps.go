//go:build go1.22

package find

import "github.com/impartial/impartial/sg/internal/term"

// lastSteps goes on with the enumeration, but only for terms that could be the
// answer itself. These need not be kept, and most fail on their first rows, so
// it gets through many more than the bank does.
func (b *bank) lastSteps(bound int) (found cheapest) {
	const pairWork = 6
	budget := b.work + b.effort.steps
	for cost := b.level; cost < min(bound, maxLevel) && len(found) == 0; cost++ {
		b.eachGroup(cost, func(f *term.Feature, xs, ys []*entry) bool {
			if f.Result != b.kind || f.Operands[0] != term.Number || f == term.Equal || f == term.Plus || f == term.Minus {
				return true // not of numbers, or found by hashing
			}
			try := b.lastStep(f, &found)
			// The inner loop takes the shorter list, which should stay in the cache.
			outer, inner, swapped := xs, ys, len(xs) < len(ys)
			if swapped {
				outer, inner = ys, xs
			}
			for _, x := range outer {
				if b.work += pairWork * max(len(inner), 1); b.work > budget {
					return false
				}
				if ys == nil {
					try(x, x)
				}
				for _, y := range inner {
					if swapped {
						try(y, x)
					} else {
						try(x, y)
					}
				}
			}
			return true
		})
	}
	return found
}

// lastStep returns a function that offers f of x and y to found, if that gives
// the answers; or its opposite, if that does.
func (b *bank) lastStep(f *term.Feature, found *cheapest) func(x, y *entry) {
	var number func(x, y int64) int64
	var test func(x, y int64) bool
	switch eval := f.Eval.(type) {
	case func(int64) int64:
		number = func(x, _ int64) int64 { return eval(x) }
	case func(int64, int64) int64:
		number = eval
	case func(int64) bool:
		test = func(x, _ int64) bool { return eval(x) }
	case func(int64, int64) bool:
		test = eval
	}
	divides := !f.Bounds(term.Interval{Low: 1, High: 2}, term.Interval{}).Safe() // 0 is no y for it
	return func(x, y *entry) {
		if divides && y.Interval.Low < 1 {
			return
		}
		negated := test != nil && test(x.Numbers[0], y.Numbers[0]) != (b.answers[0] == 1)
		for i, answer := range b.answers {
			if test == nil && number(x.Numbers[i], y.Numbers[i]) != answer ||
				test != nil && (test(x.Numbers[i], y.Numbers[i]) != (answer == 1)) != negated {
				return
			}
		}
		if f.Admits(x.Interval, y.Interval) {
			t := apply(f, x, y)
			if negated {
				t = term.Not(t)
			}
			found.offer(t)
		}
	}
}
