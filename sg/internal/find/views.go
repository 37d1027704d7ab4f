//go:build go1.22

package find

import (
	"cmp"
	"math"
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

const maxExceptions = 24

// numeric reports whether every parameter is a number, so that a formula can
// name a case.
func (s *search) numeric() bool {
	return !slices.ContainsFunc(s.table.Params, func(p table.Param) bool { return !p.Hint && p.Kind != table.Number })
}

// A view is the rows that a formula's body must answer, and the small ones on
// which it may fail.
type view struct {
	rows, small []*table.Row
	atoms       []*term.Term
	unanswered  []*table.Row // exceptions in any case
}

// views returns all rows, and for numbers also the large rows alone, with and
// without the answer at n/2 among the atoms.
func (s *search) views() []view {
	views := []view{{rows: s.rows, atoms: atomsOf(s.table, s.rows)}}
	if !s.numeric() {
		return views
	}
	// A long run without exceptions must follow them: 2, 8, 32, 128 is no end.
	limit := min(s.largest/4, 3*math.Sqrt(s.largest))
	if s.fewValued() != nil { // each value of it may have its own few
		limit = s.largest / 2.5
	}
	large := view{atoms: views[0].atoms}
	for _, row := range s.rows {
		if s.table.Size(row) > limit {
			large.rows = append(large.rows, row)
		} else {
			large.small = append(large.small, row)
		}
	}
	if len(large.small) == 0 || len(large.rows) < len(s.rows)/3 {
		return views
	}
	views = append(views, large)
	if len(s.table.Params) > 1 || s.table.Extent(0).Low < 0 {
		return views
	}
	recursive := large.with(term.Half(s.table))
	if 2*len(recursive.rows) > len(large.rows) {
		views = append(views, recursive)
	}
	return views
}

// with adds a derived input to the atoms, and keeps the rows where it is defined.
func (v view) with(input *term.Term) view {
	extended := view{atoms: append(slices.Clip(v.atoms), input)}
	extended.rows, _ = partition(v.rows, input.Defined)
	extended.small, extended.unanswered = partition(v.small, input.Defined)
	return extended
}

// explore searches a view, and lists the small rows that a fit gets wrong.
func (s *search) explore(v view, e effort) {
	s.atoms = v.atoms
	s.fitDecisionList(v.rows, e, func(body *term.Term) {
		f, answered := &term.Formula{Table: s.table, Exceptions: slices.Clone(v.unanswered)}, slices.Clone(v.rows)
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
