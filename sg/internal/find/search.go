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
	table      *table.Table
	dimensions []dimension
	largest    float64      // the size of a row
	rows       []*table.Row // in the order of spread
	rowWork    int          // for each unit of a term's cost, on one row

	atoms           []*term.Term        // of the view that is being explored
	counterexamples map[*table.Row]bool // rows that have refuted a term
	memory          store
	work            int

	best    *term.Formula
	guarded *term.Formula // the best of those that need a guard
	doubted bool          // a formula fitted, whether or not it was trusted
}

func newSearch(t *table.Table, rows []*table.Row) *search {
	s := &search{table: t, dimensions: dimensionsOf(t), counterexamples: map[*table.Row]bool{}}
	values := 0
	for _, row := range rows {
		if len(s.rows) == maxSearchedRows || values > maxSearchedValues && len(s.rows) >= maxSample {
			break
		}
		s.rows, s.largest = append(s.rows, row), max(s.largest, t.Size(row))
		for _, value := range row.Values {
			values += len(value.List)
		}
	}
	s.rowWork = 1 + values/len(s.rows)
	return s
}

// run returns a formula for the search's rows, or nil.
func (s *search) run(begin func(task string)) *term.Formula {
	s.best, s.guarded = nil, nil
	views := s.views()
	for i, e := range passes {
		begin(fmt.Sprintf("looking for a formula, pass %d of %d", i+1, len(passes)))
		for _, v := range views {
			if s.bound() > passes[0].enough {
				s.explore(v, e)
			}
		}
		if s.bound() <= e.enough {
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
		if t := b.periodic(rows, bound); t != nil {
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
		if s.counterexamples[row] && len(counterexamples) < size/2 {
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
				s.counterexamples[some[i]] = true
				return false
			}
		}
	}
	return true
}

func (s *search) eval(t *term.Term, rows []*table.Row) []int64 {
	s.work += len(rows) * t.Cost * s.rowWork
	return t.Eval(rows).Numbers
}
