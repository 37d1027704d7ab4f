//go:build go1.22

package find

// An opening is a first clause that the beam would not find, because its condition
// or its result needs a search of its own. The rest is then searched in full too.

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// maxOpening is the cost up to which a part of an opening is unlikely to fit by chance.
const maxOpening = 14

// findOpening returns the one that leaves the least to explain, or nil.
func (s *search) findOpening(rows []*table.Row) (best *draft) {
	consider := func(when, then *term.Term) {
		if when == nil || then == nil {
			return
		}
		d := s.extended(&draft{open: rows}, clause{when: when, then: then}, information(rows))
		if len(d.open) > 0 && (best == nil || d.estimate < best.estimate) {
			best = d
		}
	}
	if answers := commonAnswers(rows, 4); len(answers) == 3 { // two truths
		for _, answer := range answers {
			when, _ := s.fit(asTruths(rows, answer), term.Truth, maxOpening, opening)
			consider(when, term.Constant(term.Number, answer))
		}
	}
	if best != nil {
		return best
	}
	for _, when := range s.comparisons() {
		if side, _ := s.split(rows, when); len(side) >= minRows {
			then, _ := s.fit(side, s.Table.Answer, maxOpening, opening)
			consider(when, then)
		}
	}
	return best
}

// comparisons returns those of each two parameters that are numbers.
func (s *search) comparisons() (conditions []*term.Term) {
	const most = 4 // numbers, since each pair costs four searches
	numbers := slices.DeleteFunc(term.Inputs(s.Table, term.LargestItem), func(t *term.Term) bool { return t.Kind != term.Number })
	numbers = numbers[:min(len(numbers), most)]
	for _, x := range numbers {
		for _, y := range numbers {
			if x != y {
				less := term.New(term.Less, x, y)
				conditions = append(conditions, less, term.Not(less))
			}
		}
	}
	return conditions
}
