//go:build go1.22

package find

import (
	"cmp"
	"math"
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// A clause answers the rows that meet its condition.
type clause struct {
	when, then *term.Term
	covered    int // rows of the sample
}

// A draft is a list of clauses, and the rows that none of them answers.
type draft struct {
	clauses  []clause
	open     []*table.Row
	cost     int
	estimate float64 // of its cost when it is complete
}

// complete returns the draft with a term for all the rest.
func (d *draft) complete(rest *term.Term) *term.Term {
	for i := len(d.clauses) - 1; i >= 0; i-- {
		rest = term.If(d.clauses[i].when, d.clauses[i].then, rest)
	}
	return rest
}

// fitDecisionList is a beam search for a decision list. Each draft gets a bank of its
// own, on a sample of the rows that are still open, so rare cases come into
// view once the common ones are answered.
func (s *search) fitDecisionList(rows []*table.Row, e effort, consider func(*term.Term)) {
	drafts, unknown := []*draft{{open: rows}}, information(rows)
	for depth := 0; depth <= e.clauses && len(drafts) > 0; depth++ {
		var longer []*draft
		for _, d := range drafts {
			if d.cost >= s.bound() || s.work > maxWork {
				continue
			}
			rest, b := s.fit(d.open, s.table.Answer, s.bound()-d.cost, e)
			if b != nil && depth < e.clauses { // first, since the next bank takes over b's memory
				longer = append(longer, s.extensions(d, b, unknown)...)
			}
			if rest != nil {
				consider(d.complete(rest))
			}
		}
		slices.SortStableFunc(longer, func(a, b *draft) int { return cmp.Compare(a.estimate, b.estimate) })
		drafts = nil
		for _, d := range longer {
			same := func(other *draft) bool { return slices.Equal(other.open, d.open) }
			if len(drafts) < e.width && d.cost < s.bound() && !slices.ContainsFunc(drafts, same) {
				drafts = append(drafts, d)
			}
		}
	}
}

// extensions returns d with one more clause, for each cost at which a clause
// answers nearly as many rows as any cheaper one, or more.
func (s *search) extensions(d *draft, b *bank, unknown float64) (drafts []*draft) {
	const triesPerCost, keptPerCost, typicalCost = 12, 2, 30
	record := 0
	for cost, clauses := range b.clauses(s.bound() - d.cost) {
		kept := 0
		for _, c := range clauses[:min(len(clauses), triesPerCost)] {
			if c.covered <= record || kept == keptPerCost {
				break
			}
			if s.holds(c, d.open) {
				next := &draft{clauses: append(slices.Clip(d.clauses), c), cost: d.cost + cost}
				for i, met := range s.eval(c.when, d.open) {
					if met == 0 {
						next.open = append(next.open, d.open[i])
					}
				}
				next.estimate = float64(next.cost) + typicalCost*math.Sqrt(information(next.open)/unknown)
				drafts, kept = append(drafts, next), kept+1
			}
		}
		if kept > 0 {
			record = max(record, drafts[len(drafts)-kept].clauses[len(d.clauses)].covered*3/4)
		}
	}
	return drafts
}

// A result is a term, and the rows of the sample on which it is the answer.
type result struct {
	*term.Term
	right mask
}

func (b *bank) results() (results []result) {
	if b.kind == term.Truth {
		want := maskOf(b.answers)
		unwanted := want.xor(&b.all)
		results = []result{{term.Constant(b.kind, 1), want}, {term.Constant(b.kind, 0), unwanted}}
		for _, x := range b.entries[b.kind] {
			results = append(results, result{x.Term, x.mask.xor(&unwanted)})
		}
		return results
	}
	seen := map[mask]bool{{}: true}
	for _, x := range b.entries[b.kind] {
		var right mask
		for i, answer := range b.answers {
			if x.Numbers[i] == answer {
				right[i/64] |= 1 << (i % 64)
			}
		}
		if !seen[right] {
			seen[right], results = true, append(results, result{x.Term, right})
		}
	}
	return results
}

// clauses returns those that hold on the sample, by cost, widest first. The
// simpler a condition, the further it looks for its result.
func (b *bank) clauses(bound int) [][]clause {
	const minResults = 8
	byCost, results := make([][]clause, max(bound, 0)), b.results()
	for rank, when := range b.entries[term.Truth] {
		reach := min(len(results), max(minResults, b.effort.work/10/(rank+20)))
		for i := range results[:reach] {
			if then := &results[i]; when.mask.within(&then.right) {
				cost := when.Cost + term.And.Cost
				if b.kind == term.Number || !then.IsConstant() {
					cost += then.Cost
				}
				if cost < bound {
					byCost[cost] = append(byCost[cost], clause{when.Term, then.Term, when.mask.count()})
				}
				break
			}
		}
	}
	for _, clauses := range byCost {
		slices.SortStableFunc(clauses, func(a, b clause) int { return b.covered - a.covered })
	}
	return byCost
}
