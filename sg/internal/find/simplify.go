//go:build go1.22

package find

import (
	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// decisiveRows returns the rows on which a part decides the answer of the whole, each
// with the part's value there as its answer.
func (s *search) decisiveRows(part *term.Term, replace func(*term.Term) *term.Term, rows []*table.Row) (decisive []*table.Row) {
	one, other := s.eval(replace(term.Constant(part.Kind, 0)), rows), s.eval(replace(term.Constant(part.Kind, 1)), rows)
	for i, value := range s.eval(part, rows) {
		if one[i] != other[i] {
			decisive = append(decisive, &table.Row{Values: rows[i].Values, Answer: value})
		}
	}
	return decisive
}

// simplify replaces parts of t by cheaper ones that agree on their decisive rows, until there
// is none. A clause was chosen before those after it, and they may have made
// some of it needless.
func (s *search) simplify(t *term.Term, rows []*table.Row) *term.Term {
	for {
		better := t
		t.WalkBranches(func(part *term.Term, replace func(*term.Term) *term.Term) {
			if better != t || part == t {
				return
			}
			simpler := term.Constant(part.Kind, 0)
			if decisive := s.decisiveRows(part, replace, rows); len(decisive) > 0 {
				simpler, _ = s.fit(decisive, part.Kind, part.Weight(), simplifying)
			}
			if simpler != nil && replace(simpler).Weight() < t.Weight() {
				better = replace(simpler)
			}
		})
		if better == t {
			return t
		}
		t = better
	}
}
