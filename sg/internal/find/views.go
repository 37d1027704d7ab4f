//go:build go1.22

package find

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// maxExceptions is enough for Kayles, which has 14.
const maxExceptions = 24

// isNumeric reports whether every parameter is a number, so that a formula can
// name a case.
func isNumeric(t *table.Table) bool {
	return !slices.ContainsFunc(t.Params, func(p table.Param) bool { return !p.Hint && p.Kind != table.Number })
}

// A view is the rows that a formula's body must answer, and the small ones on
// which it may fail.
type view struct {
	rows, small []*table.Row
	atoms       []*term.Term
	unanswered  []*table.Row  // exceptions in any case
	fitted      bool          // a term has, trusted or not
	wider       *view         // it has fewer rows, so more terms fit it
	opening     func() *draft // found on first use
}

// views returns all rows, and for numbers also the large rows alone, with and
// without the answer at n/2 among the atoms.
func (s *search) views() []*view {
	views := []*view{{rows: s.rows, atoms: append(atomsOf(s.Table, s.rows), mentioned(s.Constants)...)}}
	if !isNumeric(s.Table) {
		return views
	}
	// A long run without exceptions must follow them: 2, 8, 32, 128 is no end.
	largest := s.typicalLargest()
	limit := min(largest/4, 3*math.Sqrt(largest))
	if fewValued(s.Table, s.dimensions) != nil { // each value of it may have its own few
		limit = largest / 2.5
	}
	large := &view{atoms: views[0].atoms}
	for _, row := range s.rows {
		if s.Table.Size(row) > limit {
			large.rows = append(large.rows, row)
		} else {
			large.small = append(large.small, row)
		}
	}
	// With under a third of the rows left, the exceptions would be most of the table.
	if len(large.small) == 0 || len(large.rows) < len(s.rows)/3 {
		return views
	}
	views[0].wider, views = large, []*view{large, views[0]}
	if len(s.Table.Params) > 1 || s.Table.HasState || s.Table.Extent(0).Low < 0 {
		return views
	}
	recursive := large.with(term.Half(s.Table))
	if 2*len(recursive.rows) > len(large.rows) {
		views = append(views, recursive)
	}
	return views
}

// typicalLargest returns the size of a large row, but for a few outliers.
func (s *search) typicalLargest() float64 {
	sizes := make([]float64, len(s.Table.Rows))
	for i, row := range s.Table.Rows {
		sizes[i] = s.Table.Size(row)
	}
	slices.Sort(sizes)
	return sizes[len(sizes)*95/100]
}

// with adds a derived input to the atoms, and keeps the rows where it is defined.
func (v *view) with(input *term.Term) *view {
	extended := &view{atoms: append(slices.Clip(v.atoms), input)}
	extended.rows, _ = partition(v.rows, input.Defined)
	extended.small, extended.unanswered = partition(v.small, input.Defined)
	return extended
}

// goalOf returns the view's rows, or in a pass for one long term, those that an opening leaves.
func (s *search) goalOf(v *view, e effort) goal {
	g := goal{rows: v.rows, kind: s.Table.Answer, whole: func(t *term.Term) *term.Term { return t }, isAll: v.small == nil}
	if e.clauses > 0 {
		return g
	}
	if v.opening == nil {
		v.opening = sync.OnceValue(func() *draft { return s.findOpening(v.rows) })
	}
	if d := v.opening(); d != nil {
		return goal{rows: d.open, kind: g.kind, cost: d.cost, whole: d.complete}
	}
	return g
}

// explore searches a view, and lists the small rows that a fit gets wrong.
func (s *search) explore(v *view, e effort) {
	s.atoms = v.atoms
	s.fitDecisionList(s.goalOf(v, e), e, func(body *term.Term) {
		v.fitted = true
		f, answered := &term.Formula{Table: s.Table, Exceptions: slices.Clone(v.unanswered)}, slices.Clone(v.rows)
		for i, answer := range s.eval(body, v.small) {
			if row := v.small[i]; answer == row.Answer {
				answered = append(answered, row)
			} else {
				f.Exceptions = append(f.Exceptions, row)
			}
		}
		if len(f.Exceptions) <= maxExceptions {
			slices.SortFunc(f.Exceptions, func(a, b *table.Row) int {
				return slices.CompareFunc(a.Values, b.Values, func(a, b table.Value) int { return cmp.Compare(a.Number, b.Number) })
			})
			f.Body = s.simplify(body, answered)
			s.judge(candidate{f, answered})
		}
	})
}
