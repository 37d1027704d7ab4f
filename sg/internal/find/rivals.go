//go:build go1.22

package find

// A table cannot be asked for more, but its user can.

import (
	"fmt"
	"slices"

	"github.com/impartial/impartial/sg/internal/space"
	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

const (
	rivalMargin = 2    // of cost: a rival is at most about ten times less likely
	rowsBeyond  = 2000 // drawn, to tell it from the formula
)

// doubt returns a sentence on what the table leaves open about f, or "".
func (s *search) doubt(f *term.Formula) string {
	if commonest(s.Table.Rows) == len(s.Table.Rows) {
		return "Every answer is the same. If these are only the lost positions, add the others."
	}
	return s.rival(f)
}

// rival looks for a formula that differs from f in one part, is about as long,
// and fits the table too. It names a case that would decide between them, or returns "".
func (s *search) rival(f *term.Formula) (doubt string) {
	rows, _ := partition(s.rows, func(row *table.Row) bool { return !slices.Contains(f.Exceptions, row) })
	beyond, answer := s.justBeyond(), f.Answerer()
	f.Body.WalkBranches(func(part *term.Term, replace func(*term.Term) *term.Term) {
		decisive := s.decisiveRows(part, replace, rows)
		if doubt != "" || part.IsConstant() || len(decisive) == 0 {
			return
		}
		b := newBank(s.sample(decisive, opening.sample), s.atoms, part.Kind, opening, &s.memory)
		for _, other := range b.matches(part.Cost + rivalMargin + 1) {
			g := &term.Formula{Table: f.Table, Body: replace(other), Exceptions: f.Exceptions, Guarded: f.Guarded}
			if doubt != "" || g.Weight() > f.Weight()+rivalMargin || !s.holds(clause{then: other}, decisive) {
				continue
			}
			rival := g.Answerer()
			i := slices.IndexFunc(beyond, func(row *table.Row) bool {
				x, xOK := answer(row)
				y, yOK := rival(row)
				return xOK && yOK && x != y
			})
			if i >= 0 && len(g.Refuters(s.Table.Rows)) == 0 {
				doubt = fmt.Sprintf("Another formula fits too: %s. To decide, add the row for %s, if that is a position.", g.Brief(), s.Table.Describe(beyond[i]))
			}
		}
	})
	return doubt
}

// justBeyond returns cases that are like the table's, but a little larger, smallest first.
func (s *search) justBeyond() (beyond []*table.Row) {
	t := s.Table
	if slices.ContainsFunc(t.Params, func(p table.Param) bool { return p.Hint }) {
		return nil // their values there are not known
	}
	within := space.Of(t)
	wider := slices.Clone(within)
	for i, r := range wider {
		if r.Kind == table.Number || r.Kind == table.List {
			wider[i].High = max(r.High, min(r.High, term.LargestItem)*2)
		}
		wider[i].Longest += min(r.Longest-r.Shortest, 2)
	}
	g := space.NewGenerator(1)
	for range rowsBeyond {
		values := g.Near(wider, t.Rows[g.Intn(len(t.Rows))].Values)
		if values != nil && !within.Contains(values) {
			beyond = append(beyond, &table.Row{Values: values})
		}
	}
	return t.SmallestFirst(beyond)
}
