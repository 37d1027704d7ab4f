//go:build go1.22

package find

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// A search looks for the lightest formula that it can trust on some rows.
type search struct {
	Problem
	reserved map[*table.Row]bool
	released int // how often fewer have been reserved
	probes   int
	refuters []*table.Row // of earlier attempts

	dimensions []dimension
	rows       []*table.Row // in the order of spread
	rowWork    int          // for each unit of a term's cost, on one row

	atoms           []*term.Term          // of the view that is being explored
	counterexamples map[*table.Value]bool // rows that have refuted a term, by their first value
	memory          store
	work            int

	best    *term.Formula
	guarded *term.Formula // the best of those that need a guard
	lead    lead
}

// The search sees so many rows, with so many values in their lists. More would
// slow each step. The others are tried on its formula afterwards.
var maxSearchedRows, maxSearchedValues = 8000, 100_000

// see chooses the rows of an attempt.
func (s *search) see(known []*table.Row) {
	s.dimensions, s.rows = dimensionsOf(s.Table, known), nil
	first, _ := partition(s.refuters, func(row *table.Row) bool { return !s.reserved[row] })
	for _, row := range first {
		s.counterexamples[&row.Values[0]] = true
	}
	values, seen := 0, map[*table.Row]bool{}
	for _, row := range byAnswer(slices.Concat(first, withoutPermutations(spread(s.Table, known)))) {
		if len(s.rows) == maxSearchedRows || values > maxSearchedValues && len(s.rows) >= maxSample {
			break
		}
		if seen[row] {
			continue
		}
		seen[row], s.rows = true, append(s.rows, row)
		for _, value := range row.Values {
			values += len(value.List)
		}
	}
	s.rowWork = 1 + values/max(len(s.rows), 1)
}

// run returns a formula for some rows, or nil.
func (s *search) run(known []*table.Row) *term.Formula {
	s.best, s.guarded, s.lead.doubted = nil, nil, nil
	s.see(known)
	if len(s.rows) == 0 {
		return nil
	}
	views := s.views()
	for i, e := range passes {
		if e.features == itemwise && !slices.ContainsFunc(views[0].atoms, func(t *term.Term) bool { return t.Kind == term.List }) {
			continue
		}
		s.Begin(fmt.Sprintf("looking for a formula, pass %d of %d", i+1, len(passes)))
		for _, v := range views {
			// What fits all rows fits the large ones, so the costly passes try those first.
			if s.bound() > passes[0].enough && (v.wider == nil || i+1 < cheapPasses || v.wider.fitted) {
				s.explore(v, e)
			}
		}
		if s.best == nil && s.Verify != nil && i+1 >= cheapPasses && s.wantsEvidence() {
			break
		}
		// A lighter formula is more likely right, but new cases settle that sooner.
		if s.bound() <= e.enough || s.Verify != nil && s.bound() <= 2*e.enough {
			break
		}
	}
	return cmp.Or(s.best, s.guarded)
}

// maxWeight is more than that of any formula which a person would call short.
const maxWeight = 100

// bound returns the weight that a formula must stay under to be of interest.
func (s *search) bound() int {
	if s.best != nil {
		return s.best.Weight()
	}
	return maxWeight
}

// fit returns one term that gives the answers of all these rows and costs
// less than bound, or nil. It works on a sample, and feeds back each row that
// refutes a match. It also returns its last bank, if it needed one.
func (s *search) fit(rows []*table.Row, kind term.Kind, bound int, e effort) (best *term.Term, b *bank) {
	if !slices.ContainsFunc(rows, func(row *table.Row) bool { return row.Answer != rows[0].Answer }) {
		return term.Constant(kind, rows[0].Answer), nil
	}
	for round, refuted := 0, true; round < e.rounds && refuted; round++ {
		b, refuted = newBank(s.sample(rows, e.sample), s.atoms, kind, e, &s.memory), false
		for _, t := range b.matches(bound) {
			if t.Cost >= bound {
				break
			}
			if s.holds(clause{then: t}, rows) {
				best, bound = t, t.Cost
			} else {
				refuted = true
			}
		}
		if t := b.periodic(rows, bound, s.repeats()); t != nil {
			best, bound = t, t.Cost
		}
		s.work += b.work
	}
	return best, b
}

// sample gives up to half its room to rows that have refuted a term.
func (s *search) sample(rows []*table.Row, size int) []*table.Row {
	var counterexamples, others []*table.Row
	for _, row := range byAnswer(rows) {
		if s.counterexamples[&row.Values[0]] && len(counterexamples) < size/2 {
			counterexamples = append(counterexamples, row)
		} else {
			others = append(others, row)
		}
	}
	return byAnswer(append(counterexamples, others...)[:min(size, len(rows))])
}

// holds reports whether a clause is right on the rows, and notes one on which
// it is not. No condition means all rows.
func (s *search) holds(c clause, rows []*table.Row) bool {
	const chunk = 256
	for ; len(rows) > 0; rows = rows[min(chunk, len(rows)):] {
		some := rows[:min(chunk, len(rows))]
		var met []int64
		if c.when != nil {
			met = s.eval(c.when, some)
		}
		for i, answer := range s.eval(c.then, some) {
			if answer != some[i].Answer && (met == nil || met[i] == 1) {
				s.counterexamples[&some[i].Values[0]] = true
				return false
			}
		}
	}
	return true
}

// split returns the rows that meet a condition, and the others.
func (s *search) split(rows []*table.Row, when *term.Term) (met, others []*table.Row) {
	for i, truth := range s.eval(when, rows) {
		if truth == 1 {
			met = append(met, rows[i])
		} else {
			others = append(others, rows[i])
		}
	}
	return met, others
}

func (s *search) eval(t *term.Term, rows []*table.Row) []int64 {
	s.work += len(rows) * t.Cost * s.rowWork
	return t.Eval(rows).Numbers
}
