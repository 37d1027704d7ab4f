//go:build go1.22

package find

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/term"
)

// hashed are the features that match.go finds faster.
var hashed = []*term.Feature{term.Equal, term.Plus, term.Minus, term.Xor}

// lastSteps goes on with the enumeration, but only for terms that could be the
// answer itself. These need not be kept, and most fail on their first rows, so
// it gets through many more than the bank does.
func (b *bank) lastSteps(bound int) (found cheapest) {
	const pairWork = 6
	budget := b.work + b.effort.steps
	for cost := b.level; cost < min(bound, maxLevel) && len(found) == 0; cost++ {
		b.eachGroup(cost, func(f *term.Feature, xs, ys []*entry) bool {
			if f.Result != b.kind || f.Operands[0] != term.Number || f.Scalar != nil || slices.Contains(hashed, f) {
				return true
			}
			try := b.lastStep(f, &found)
			// The inner loop takes the shorter list, which should stay in the cache.
			outer, inner, swapped := xs, ys, len(xs) < len(ys)
			if swapped {
				outer, inner = ys, xs
			}
			for _, x := range outer {
				b.work += pairWork * max(len(inner), 1)
				if b.work > budget {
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
	unary, binary := f.OfNumbers()
	if unary != nil {
		binary = func(x, _ int64) int64 { return unary(x) }
	}
	divides := f.Divides()
	return func(x, y *entry) {
		if divides && y.Interval.Low < 1 {
			return
		}
		var negated int64
		if f.Result == term.Truth {
			negated = binary(x.Numbers[0], y.Numbers[0]) ^ b.answers[0]
		}
		for i, answer := range b.answers {
			if binary(x.Numbers[i], y.Numbers[i])^negated != answer {
				return
			}
		}
		if f.Admits(x.Interval, y.Interval) {
			t := apply(f, x, y)
			if negated == 1 {
				t = term.Not(t)
			}
			found.offer(t)
		}
	}
}
