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

// cost leaves out a constant truth, which becomes && or ||.
func (c clause) cost() int {
	if c.then.Kind == term.Truth && c.then.IsConstant() {
		return c.when.Cost + term.And.Cost
	}
	return c.when.Cost + term.And.Cost + c.then.Cost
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

// A goal is some rows to answer, within a formula whose other parts are known.
type goal struct {
	rows  []*table.Row
	kind  term.Kind
	cost  int                         // of those parts
	whole func(*term.Term) *term.Term // puts them around a term
	isAll bool                        // the rows are all that the search sees
}

// asTruth turns a goal with two answers, such as 0 and 1, into one of truths.
func (g goal) asTruth() goal {
	answers := commonAnswers(g.rows, 3)
	if g.kind != term.Number || len(answers) != 2 {
		return g
	}
	yes, no := term.Constant(term.Number, slices.Max(answers)), term.Constant(term.Number, slices.Min(answers))
	return goal{asTruths(g.rows, slices.Max(answers)), term.Truth, g.cost + yes.Cost + no.Cost, func(t *term.Term) *term.Term { return g.whole(term.If(t, yes, no)) }, g.isAll}
}

// fitDecisionList is a beam search for a decision list. Each draft gets a bank of its
// own, on a sample of the rows that are still open, so rare cases come into
// view once the common ones are answered.
func (s *search) fitDecisionList(g goal, e effort, consider func(*term.Term)) {
	g = g.asTruth()
	drafts, unknown := []*draft{{open: g.rows, cost: g.cost}}, information(g.rows)
	for depth := 0; depth <= e.clauses && len(drafts) > 0; depth++ {
		var longer []*draft
		for _, d := range drafts {
			if d.cost >= s.bound() || s.work > maxWork {
				continue
			}
			rest, b := s.fit(d.open, g.kind, s.bound()-d.cost, e)
			if b != nil && depth < e.clauses { // first, since the next bank takes over b's memory
				longer = append(longer, s.extensions(d, b, unknown)...)
			}
			if b != nil && depth == 0 && g.isAll && e.clauses > 0 {
				s.noteNearMiss(b, g.rows, g.whole)
			}
			if rest != nil {
				consider(g.whole(d.complete(rest)))
			}
		}
		slices.SortStableFunc(longer, func(a, b *draft) int { return cmp.Compare(a.estimate, b.estimate) })
		if len(longer) > 0 && depth == 0 && g.isAll {
			s.notePart(clause{when: longer[0].clauses[0].when, then: g.whole(longer[0].clauses[0].then)}, longer[0].estimate)
		}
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
	// Most clauses that hold on the sample fail on the rest, and the beam is narrow.
	const triesPerCost, keptPerCost = 12, 2
	record := 0
	for _, clauses := range b.clauses(s.bound() - d.cost) {
		kept := 0
		for _, c := range clauses[:min(len(clauses), triesPerCost)] {
			if c.covered <= record || kept == keptPerCost {
				break
			}
			if s.holds(c, d.open) {
				drafts, kept = append(drafts, s.extended(d, c, unknown)), kept+1
			}
		}
		if kept > 0 { // a dearer clause must cover at least three quarters as much
			record = max(record, drafts[len(drafts)-kept].clauses[len(d.clauses)].covered*3/4)
		}
	}
	return drafts
}

// typicalCost is that of a formula that needs several clauses.
const typicalCost = 30

// extended returns d with one more clause. The whole goal has so many unknown bits.
func (s *search) extended(d *draft, c clause, unknown float64) *draft {
	next := &draft{clauses: append(slices.Clip(d.clauses), c), cost: d.cost + c.cost()}
	_, next.open = s.split(d.open, c.when)
	next.estimate = float64(next.cost) + typicalCost*math.Sqrt(information(next.open)/unknown)
	return next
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
	seen := map[mask]bool{}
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
	const minResults = 8 // for any condition; and a tenth of the work goes to more, by rank
	byCost, results := make([][]clause, max(bound, 0)), b.results()
	for rank, when := range b.entries[term.Truth] {
		reach := min(len(results), max(minResults, b.effort.work/10/(rank+20)))
		for i := range results[:reach] {
			if then := &results[i]; when.mask.within(&then.right) {
				c := clause{when.Term, then.Term, when.mask.count()}
				if c.cost() < bound {
					byCost[c.cost()] = append(byCost[c.cost()], c)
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
