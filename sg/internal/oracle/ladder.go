//go:build go1.22

package oracle

import (
	"cmp"
	"slices"

	"github.com/impartial/impartial/sg/internal/space"
	"github.com/impartial/impartial/sg/internal/table"
)

// A brute force is written for small cases. Beyond these, its own arithmetic
// may overflow, as 1<<len(a) does.
const longestTried, largestTried = 40, 1e9

// A ladder is a row of ever larger corners of a space, its rungs. The rules are
// slow in some dimensions and quick in others, so each has a ladder of its own.
type ladder []space.Space

// A climb tries cases on every ladder, from the bottom, for as long as they are cheap.
type climb struct {
	*Oracle
	within space.Space
	work   int // for all ladders together
	cases  int // likewise, roughly

	used    int
	stopped bool
	err     error
}

// A trial draws a case from a rung and puts it to the rules. NoPosition asks for
// another draw.
type trial func(rung space.Space, budget int) Result

// base returns the box of the table, or the smallest if the rules finished none.
func (o *Oracle) base() space.Space {
	if o.Box == nil {
		return corner(o.Space, 1, func(int) int64 { return 1 })
	}
	return o.Box
}

func radiusOf(r space.Range) int64 { return int64(min(uint64(r.High-r.Low), largestTried)) }

// The widths of values at which lists grow longer, as far as short lists have got.
var listRadii = []int64{1, 2, 4, 16, 256, 65536, largestTried}

func (c *climb) run(try trial) {
	var baseLength int64
	for _, r := range c.base() {
		baseLength = max(baseLength, r.Longest)
	}
	ladders := c.valueLadders(baseLength)
	shares := len(ladders)
	if baseLength > 0 {
		shares += 4 // few rules get to more of listRadii
	}
	var reached int64
	for _, l := range ladders { // the last has all values growing, at the base length
		reached = 0
		for _, r := range c.ascend(l, shares, try) {
			reached = max(reached, radiusOf(r))
		}
	}
	for i, radius := range listRadii {
		if baseLength == 0 || i > 0 && listRadii[i-1] >= reached {
			break
		}
		var l ladder
		for _, length := range c.lengths() {
			l = l.with(corner(c.within, length, func(int) int64 { return min(radius, max(reached, 1)) }))
		}
		c.ascend(l, shares, try)
	}
}

// lengths returns those of the rungs on which lists grow. They go past longestTried
// only for a number that the rules mention, such as the most items that a move takes.
func (c *climb) lengths() (lengths []int64) {
	const largestMentioned = 1000 // longer lists leave work for too few cases
	for length := int64(1); length <= longestTried; length++ {
		lengths = append(lengths, length)
	}
	for _, n := range c.Constants {
		if longestTried/2 <= n && n <= largestMentioned {
			lengths = append(lengths, n, n+1, 2*n+2)
		}
	}
	slices.Sort(lengths)
	return lengths
}

// valueLadders returns those on which the values of one parameter grow, and those
// on which all do.
func (c *climb) valueLadders(baseLength int64) (ladders []ladder) {
	const all = -1
	add := func(growing int, length int64) {
		var l ladder
		for scale := 1.0; scale < largestTried*c.Growth; scale = max(scale+1, scale*c.Growth) {
			l = l.with(corner(c.within, length, func(param int) int64 {
				if growing != all && param != growing {
					return min(int64(scale), radiusOf(c.base()[param]))
				}
				return int64(min(scale, largestTried))
			}))
		}
		ladders = append(ladders, l)
	}
	for param, r := range c.within {
		if len(c.within) > 1 && radiusOf(r) > radiusOf(c.base()[param]) {
			add(param, min(baseLength, 3))
		}
	}
	if baseLength > 2 {
		add(all, 2)
	}
	add(all, baseLength)
	return ladders
}

// with adds a rung, if it is larger than the last.
func (l ladder) with(rung space.Space) ladder {
	sameSize := func(a, b space.Range) bool { return a.Extent == b.Extent }
	if len(l) > 0 && slices.EqualFunc(l[len(l)-1], rung, sameSize) {
		return l
	}
	return append(l, rung)
}

// rim returns the part of a rung whose numbers are the largest.
func rim(rung space.Space) space.Space {
	top := slices.Clone(rung)
	for i, r := range top {
		if r.Kind == table.Number && r.High > 0 {
			top[i].Low = max(r.Low, r.High-r.High/16)
		}
	}
	return top
}

const (
	rungsOfWork = 30 // a rung may use this part of its ladder's work, and at least one case
	costlyPart  = 4  // a case that needs more than this part of it is the last
	drawsPerHit = 30 // the conditions may reject most cases
)

// ascend climbs a ladder with one of so many shares, and returns the last rung
// that it has finished.
func (c *climb) ascend(l ladder, shares int, try trial) (reached space.Space) {
	work, quota := c.work/shares, 1+c.cases/shares/len(l)
	left, budget := work, work/costlyPart
	for _, rung := range l {
		allowance := work / min(rungsOfWork, len(l))
		for hits, draws := 0, 0; hits < quota && draws < drawsPerHit*quota && allowance > 0; draws++ {
			if c.stopped || left <= 0 {
				return reached
			}
			from := rung
			if hits == 0 && draws < drawsPerHit/2 { // so that no rung is passed on small cases alone
				from = rim(rung)
			}
			result := try(from, budget)
			left -= result.Work
			allowance -= result.Work
			c.used += result.Work
			switch result.Status {
			case Answered:
				hits++
			case Failed:
				c.failure = cmp.Or(c.failure, result.Err)
				return reached
			case Faulty:
				c.err, c.stopped = result.Err, true
			}
			if result.Status == TooCostly {
				return reached
			}
		}
		reached = rung
	}
	return reached
}
