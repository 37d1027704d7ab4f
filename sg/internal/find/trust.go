//go:build go1.22

package find

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// The bits of evidence demanded for each bit of description length, and beyond that.
const evidenceRatio, evidenceMargin = 1.5, 4

// judge keeps a formula that fits, if it is the best so far that deserves trust.
// Its body answers these rows, and its exceptions the rest.
func (s *search) judge(f *term.Formula, rows []*table.Row) {
	if f.Weight() >= s.bound() {
		return
	}
	s.doubted = true
	if f.SafeDigits() == 0 || s.barelyBegun() || !plausible(f.Body, rows) || !s.supported(f.Body, rows) {
		return
	}
	unsettled := slices.DeleteFunc(slices.Clone(s.dimensions), func(d dimension) bool { return s.settled(f, rows, d) })
	if len(unsettled) == 0 && !s.exceptionMayRecur(f) {
		s.best = f
		return
	}
	f.Guarded = s.fewValued()
	unguarded := func(d dimension) bool { return !slices.Contains(f.Guarded, d.param) }
	if f.Guarded != nil && !slices.ContainsFunc(unsettled, unguarded) && (s.guarded == nil || f.Weight() < s.guarded.Weight()) {
		s.guarded = f
	}
}

// everyPart reports whether each condition and each result in t passes a test,
// which also gets the part's decisive rows.
func (s *search) everyPart(t *term.Term, rows []*table.Row, test func(part *term.Term, decisive []*table.Row) bool) bool {
	ok := true
	t.WalkBranches(func(part *term.Term, replace func(*term.Term) *term.Term) {
		ok = ok && (part.IsLogic() || part.IsConstant() || test(part, s.decisiveRows(part, replace, rows)))
	})
	return ok
}

// evidence returns the bits that a term says by giving the answers of these rows.
func evidence(rows []*table.Row) float64 { return information(rows) + subsetBits(0, len(rows)) }

// plausible reports whether t as a whole says far more than it could by chance.
// The longer it is, the higher the ratio: few games have a long formula.
func plausible(t *term.Term, rows []*table.Row) bool {
	const long = 20
	cost := float64(t.Cost)
	return t.IsConstant() || evidence(rows) >= (1+cost/long)*cost*term.BitsPerCost
}

// supported reports whether each part of t earns its place. It must say more
// than some term of its cost would by chance, on its rows and on its facts. And
// the formula must be far shorter with it than with a list of the rows it mends.
func (s *search) supported(t *term.Term, rows []*table.Row) bool {
	return s.everyPart(t, rows, func(part *term.Term, decisive []*table.Row) bool {
		length, corrected := float64(part.Cost)*term.BitsPerCost, len(decisive)-commonest(decisive)
		facts, ownCost := s.facts(part, decisive)
		return evidence(decisive) >= length &&
			evidence(facts) >= float64(ownCost-1)*term.BitsPerCost &&
			max(evidence(decisive), subsetBits(corrected, len(rows))) >= evidenceRatio*length+evidenceMargin &&
			!s.lateThreshold(part)
	})
}

// facts returns one row for each combination of what a part reads off the rows.
// Many rows may be few facts: a test of a list's length alone has met only as
// many as there are lengths. It also returns the part's cost beyond that reading.
func (s *search) facts(part *term.Term, rows []*table.Row) (facts []*table.Row, ownCost int) {
	ownCost, keys := part.Cost, make([]uint64, len(rows))
	for _, source := range part.Sources() {
		ownCost -= source.Cost
		for i, value := range s.eval(source, rows) {
			keys[i] = mix(keys[i] + uint64(value))
		}
	}
	seen := map[uint64]bool{}
	for i, key := range keys {
		if !seen[key] {
			seen[key], facts = true, append(facts, rows[i])
		}
	}
	return facts, ownCost
}
