//go:build go1.22

package find

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/term"
)

// maxMatches bounds what each way of matching proposes. Where a sample admits
// more, it is too small, and the rows that refute these will join it.
const maxMatches = 20

// matches returns terms that give the answers on the whole sample, cheapest
// first. They reach past the bank, by joining two of its entries.
func (b *bank) matches(bound int) []*term.Term {
	var found []*term.Term
	if b.kind == term.Truth {
		found = slices.Concat(b.knownTruths(), b.equations(1), b.equations(0))
	} else {
		found = b.sums()
	}
	for _, t := range found {
		bound = min(bound, t.Cost+1)
	}
	found = append(found, b.lastSteps(bound)...)
	slices.SortStableFunc(found, func(a, b *term.Term) int { return a.Cost - b.Cost })
	return slices.DeleteFunc(found, func(t *term.Term) bool { return t.Kind == term.Number && !t.Interval.Safe() })
}

// cheapest keeps the maxMatches cheapest terms of those offered to it.
type cheapest []*term.Term

func (c *cheapest) wants(cost int) bool { return len(*c) < maxMatches || cost < (*c)[len(*c)-1].Cost }

func (c *cheapest) offer(t *term.Term) {
	place, _ := slices.BinarySearchFunc(*c, t.Cost+1, func(t *term.Term, cost int) int { return t.Cost - cost })
	*c = slices.Insert(*c, place, t)[:min(len(*c)+1, maxMatches)]
}

// knownTruths finds the answer as an entry, or as the agreement of two.
func (b *bank) knownTruths() (found cheapest) {
	want := maskOf(b.answers)
	unwanted := want.xor(&b.all)
	earlier := map[mask]*entry{}
	for i, x := range b.entries[term.Truth] {
		if x.mask == want {
			found.offer(x.Term)
		}
		if y := earlier[x.mask.xor(&unwanted)]; y != nil && found.wants(x.Cost+y.Cost+term.Alike.Cost) {
			found.offer(term.New(term.Alike, y.Term, x.Term))
		}
		if i%2 == 0 && i < maxPartners { // its opposite comes next, and would find the same
			earlier[x.mask] = x
		}
	}
	return found
}

// maxPartners keeps the table of knownTruths within the processor's cache.
const maxPartners = 20000

// equations finds x == y + c, true on just the rows with this answer. Terms
// that are equal on those rows meet in a hash table.
func (b *bank) equations(answer int64) (found cheapest) {
	const maxBucket = 8
	var inside, outside []int
	for i, a := range b.answers {
		if a == answer {
			inside = append(inside, i)
		} else {
			outside = append(outside, i)
		}
	}
	if len(inside) < 2 {
		return nil
	}
	buckets := map[uint64][]*entry{}
	for _, x := range b.entries[term.Number] {
		key := shape(x.Numbers, inside[:min(len(inside), 32)])
		bucket := buckets[key]
		for _, y := range bucket {
			offset := x.Numbers[inside[0]] - y.Numbers[inside[0]]
			if !found.wants(x.Cost+y.Cost+term.Equal.Cost) ||
				slices.ContainsFunc(outside, func(i int) bool { return x.Numbers[i]-y.Numbers[i] == offset }) {
				continue
			}
			if right := plus(y, offset); right.Interval.Safe() && term.Equal.Admits(x.Interval, right.Interval) {
				found.offer(term.New(term.Alike, term.New(term.Equal, x.Term, right), term.Constant(term.Truth, answer)))
			}
		}
		if len(bucket) < maxBucket && (len(bucket) == 0 || !x.IsConstant()) {
			buckets[key] = append(bucket, x)
		}
	}
	return found
}

// sums finds the answer as x + c, x + y + c or x - y + c.
func (b *bank) sums() (found cheapest) {
	rows := make([]int, len(b.rows))
	for i := range rows {
		rows[i] = i
	}
	want := shape(b.answers, rows)
	earlier := map[uint64]*entry{}
	join := func(f *term.Feature, x, y *entry) {
		if x != nil && y != nil && !x.IsConstant() && !y.IsConstant() && f.Admits(x.Interval, y.Interval) && found.wants(f.Cost+x.Cost+y.Cost) {
			t := term.New(f, x.Term, y.Term)
			both := &entry{Term: t, Column: t.Eval(b.rows[:1])}
			found.offer(plus(both, b.answers[0]-both.Numbers[0]))
		}
	}
	for _, x := range b.entries[term.Number] {
		key := shape(x.Numbers, rows)
		if key == want {
			found.offer(plus(x, b.answers[0]-x.Numbers[0]))
		}
		if earlier[key] == nil {
			earlier[key] = x
		}
		join(term.Plus, x, earlier[want-key])
		join(term.Minus, x, earlier[key-want])
		join(term.Minus, earlier[want+key], x)
	}
	return found
}

// shape is a linear hash of some rows that ignores a constant added to all.
func shape(numbers []int64, rows []int) (sum uint64) {
	for _, i := range rows {
		sum += uint64(numbers[i]-numbers[rows[0]]) * weights[i]
	}
	return sum
}

func plus(x *entry, offset int64) *term.Term {
	switch {
	case offset == 0:
		return x.Term
	case x.IsConstant():
		return term.Constant(term.Number, x.Numbers[0]+offset)
	case offset < 0:
		return term.New(term.Minus, x.Term, term.Constant(term.Number, -offset))
	}
	return term.New(term.Plus, x.Term, term.Constant(term.Number, offset))
}
