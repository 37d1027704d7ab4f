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
		found = slices.Concat(b.sums(), b.xors())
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

// maxPartners keeps the tables of knownTruths and xors within the processor's cache.
const maxPartners = 20000

// equations finds p*x == q*y + c, true on just the rows with this answer. Terms
// that are proportional on those rows meet in a hash table.
func (b *bank) equations(answer int64) (found cheapest) {
	// Where more terms than this agree, the rows are too few to choose among them.
	const maxBucket, hashedRows = 8, 32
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
	type side struct {
		*entry
		step int64
	}
	buckets := map[uint64][]side{}
	for _, e := range b.entries[term.Number] {
		key, step := direction(e.Numbers, inside[:min(len(inside), hashedRows)])
		x, bucket := side{e, step}, buckets[key]
		for _, y := range bucket {
			p, q := lowestTerms(y.step, x.step)
			at := func(i int) int64 { return p*x.Numbers[i] - q*y.Numbers[i] }
			offset := at(inside[0])
			if !found.wants(x.Cost+y.Cost+term.Equal.Cost+factorCost(p)+factorCost(q)) || slices.ContainsFunc(outside, func(i int) bool { return at(i) == offset }) {
				continue
			}
			left, right := times(p, x.Term), plus(times(q, y.Term), offset, q*y.Numbers[0])
			if left.Interval.Safe() && right.Interval.Safe() && term.Equal.Admits(left.Interval, right.Interval) {
				found.offer(term.New(term.Alike, term.New(term.Equal, left, right), term.Constant(term.Truth, answer)))
			}
		}
		if len(bucket) < maxBucket && (len(bucket) == 0 || !x.IsConstant()) {
			buckets[key] = append(bucket, x)
		}
	}
	return found
}

// direction is a hash of some rows that ignores a constant added to all, and a
// positive factor. It also returns that factor.
func direction(numbers []int64, rows []int) (hash uint64, factor int64) {
	for _, i := range rows {
		if factor != 1 {
			factor = term.GCD(factor, numbers[i]-numbers[rows[0]])
		}
	}
	if factor <= 1 {
		return shape(numbers, rows), 1
	}
	for _, i := range rows {
		hash += uint64((numbers[i]-numbers[rows[0]])/factor) * weights[i]
	}
	return hash, factor
}

func lowestTerms(p, q int64) (int64, int64) { return p / term.GCD(p, q), q / term.GCD(p, q) }

func factorCost(factor int64) int {
	if factor == 1 {
		return 0
	}
	return term.Multiple.Cost + term.Constant(term.Number, factor).Cost
}

func times(factor int64, t *term.Term) *term.Term {
	if factor == 1 {
		return t
	}
	return term.New(term.Multiple, term.Constant(term.Number, factor), t)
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
			first := t.Eval(b.rows[:1]).Numbers[0]
			found.offer(plus(t, b.answers[0]-first, first))
		}
	}
	for _, x := range b.entries[term.Number] {
		key := shape(x.Numbers, rows)
		if key == want {
			found.offer(plus(x.Term, b.answers[0]-x.Numbers[0], x.Numbers[0]))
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

// xors finds the answer as x ^ y, the value of a sum of two games.
func (b *bank) xors() (found cheapest) {
	numbers, rest := b.entries[term.Number], make([]int64, len(b.answers))
	partners := map[uint64]*entry{}
	for i, y := range numbers {
		if x := partners[hash(y.Numbers)]; x != nil && term.Xor.Admits(x.Interval, y.Interval) && found.wants(x.Cost+y.Cost+term.Xor.Cost) {
			found.offer(term.New(term.Xor, x.Term, y.Term))
		}
		if i < maxPartners {
			for j, answer := range b.answers {
				rest[j] = answer ^ y.Numbers[j]
			}
			partners[hash(rest)] = y
		}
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

// plus returns t + offset. If t is a constant, value is that.
func plus(t *term.Term, offset, value int64) *term.Term {
	switch {
	case offset == 0:
		return t
	case t.IsConstant():
		return term.Constant(term.Number, value+offset)
	case offset < 0:
		return term.New(term.Minus, t, term.Constant(term.Number, -offset))
	}
	return term.New(term.Plus, t, term.Constant(term.Number, offset))
}
