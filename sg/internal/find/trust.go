//go:build go1.22

package find

import (
	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// A candidate is a formula that fits: its body answers these rows, and its
// exceptions the rest.
type candidate struct {
	*term.Formula
	rows []*table.Row
}

// A check is one demand that a candidate must meet, beyond fitting.
type check struct {
	name    string
	passes  func(*search, candidate) bool
	refusal string // why a candidate that fails is not trusted
}

var checks = []check{
	{"safety", (*search).isSafe, "it could overflow or divide by zero"},
	{"description length", (*search).isShortEnough, "it is so long that it could fit these cases by chance"},
	{"evidence", eachPart((*search).hasEvidence), "a part of it decides too few cases"},
	{"facts", eachPart((*search).hasFacts), "a part of it has met too few different values"},
	{"exception list", eachPart((*search).beatsExceptions), "a part of it only patches a few cases"},
	{"near miss", (*search).beatsNearMiss, "it only patches a few cases of a far simpler formula"},
	{"threshold", eachPart((*search).thresholdIsEarly), "it has a threshold so late that another may follow"},
	{"settled", (*search).isSettled, "a part of it is needed only by the largest cases"},
}

// refusal returns the first check that c fails, or nil.
func (s *search) refusal(c candidate) *check {
	for i := range checks {
		if !checks[i].passes(s, c) {
			return &checks[i]
		}
		if s.Complete { // only the first is about more than the cases to come
			break
		}
	}
	return nil
}

// judge keeps a candidate, if it is the best so far that deserves trust.
func (s *search) judge(c candidate) {
	if c.Weight() >= s.bound() {
		return
	}
	doubt := s.refusal(c)
	if doubt == nil {
		s.best = c.Formula
		return
	}
	if s.lead.doubted == nil || c.Weight() < s.lead.doubted.Weight() {
		unguarded := *c.Formula
		s.lead.doubted, s.lead.doubt = &unguarded, doubt
	}
	if s.Verify == nil {
		c.Guarded = fewValued(s.Table, s.dimensions)
	}
	if c.Guarded != nil && s.refusal(c) == nil && (s.guarded == nil || c.Weight() < s.guarded.Weight()) {
		s.guarded = c.Formula
	}
}

// A part is one condition or result of a candidate.
type part struct {
	*term.Term
	decisive []*table.Row // as decisiveRows returns them
	rows     int          // of the whole
}

func (p part) length() float64 { return float64(p.Cost) * term.BitsPerCost }

func eachPart(test func(*search, part) bool) func(*search, candidate) bool {
	return func(s *search, c candidate) bool { return s.everyPart(c.Body, c.rows, test) }
}

// everyPart reports whether each condition and each result in t passes a test.
func (s *search) everyPart(t *term.Term, rows []*table.Row, test func(*search, part) bool) bool {
	ok := true
	t.WalkBranches(func(branch *term.Term, replace func(*term.Term) *term.Term) {
		if ok && !branch.IsLogic() && !branch.IsConstant() {
			ok = test(s, part{branch, s.decisiveRows(branch, replace, rows), len(rows)})
		}
	})
	return ok
}

// evidence returns the bits that it takes to list the answers of these rows.
// A term whose description is shorter has not fitted them by chance.
func evidence(rows []*table.Row) float64 { return information(rows) + subsetBits(0, len(rows)) }

func (s *search) isSafe(c candidate) bool { return c.SafeDigits() > 0 }

// longFormula is the cost that needs twice its description length in evidence.
// The ratio grows with the cost, since few games have a long formula.
const longFormula = 20

func (s *search) isShortEnough(c candidate) bool {
	cost := float64(c.Body.Cost)
	return c.Body.IsConstant() || evidence(c.rows) >= (1+cost/longFormula)*cost*term.BitsPerCost
}

func (s *search) hasEvidence(p part) bool { return evidence(p.decisive) >= p.length() }

func (s *search) hasFacts(p part) bool {
	facts, ownCost := s.facts(p.Term, p.decisive)
	return evidence(facts) >= float64(ownCost-1)*term.BitsPerCost
}

// The search tries many terms for each part, so a part must save more than its
// own description: this many times as much, and so many bits more.
const evidenceRatio, evidenceMargin = 1.5, 4

// beatsExceptions reports whether the formula is far shorter with the part than
// with a list of the rows that the part corrects.
func (s *search) beatsExceptions(p part) bool {
	corrected := len(p.decisive) - commonest(p.decisive)
	return max(evidence(p.decisive), subsetBits(corrected, p.rows)) >= evidenceRatio*p.length()+evidenceMargin
}

// beatsNearMiss is like beatsExceptions, for a patch that hides inside one term.
// len(unpaired(a)) == 5*xorOf(a) is allPaired(a), but for a few lists of five.
func (s *search) beatsNearMiss(c candidate) bool {
	g := goal{rows: c.rows, kind: c.Body.Kind}.asTruth()
	if commonest(g.rows) == len(g.rows) {
		return true
	}
	near, wrong := s.nearMiss(newBank(s.sample(g.rows, simplifying.sample), s.atoms, g.kind, simplifying, &s.memory), g.rows)
	extra := float64(c.Body.Cost-g.cost-near.Cost) * term.BitsPerCost
	return wrong == 0 || subsetBits(wrong, len(g.rows)) >= evidenceRatio*extra+evidenceMargin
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
