//go:build go1.22

package find

import "github.com/impartial/impartial/sg/internal/term"

// An effort is how hard one pass of the search tries. A unit of work is about
// one operation on one number.
type effort struct {
	features vocabulary
	sample   int // rows on which terms are compared
	work     int // for each bank
	steps    int // work on terms past the bank
	rounds   int // banks for one set of rows, while new rows refute their matches
	clauses  int // before the last, which answers the rest
	width    int // of the beam
	enough   int // a formula of this weight ends the search
}

// A vocabulary is the features that a pass uses. Formulas of plain features are
// often long, and those of rare ones short, so each kind has passes of its own.
type vocabulary int

const (
	plain    vocabulary = iota // what costs plainCost or less
	anything                   // but for the rarer maps
	itemwise                   // every map, and of other features of lists only the folds
)

const plainCost = 2

func (v vocabulary) has(f *term.Feature) bool {
	switch {
	case v == plain:
		return f.Cost <= plainCost
	case f.Scalar != nil:
		return v == itemwise || f.Scalar.Cost <= plainCost && f.Scalar.Result == term.Number && f.Operands[0] == term.List
	}
	return v == anything || f.Result != term.List && (f.Operands[0] != term.List || isFold(f))
}

var (
	// Short formulas of many clauses and long ones of a single term take turns.
	passes = []effort{
		{features: anything, sample: 128, work: 1e6, steps: 1e6, rounds: 3, clauses: 2, width: 2, enough: 9},
		{features: plain, sample: 128, work: 4e6, steps: 2e6, rounds: 2, clauses: 5, width: 3, enough: 9},
		{features: anything, sample: 256, work: 8e6, steps: 2e6, rounds: 2, clauses: 5, width: 3, enough: 18},
		{features: anything, sample: 64, work: 50e6, steps: 40e6, rounds: 2, enough: 18},
		{features: itemwise, sample: 64, work: 80e6, steps: 4e6, rounds: 1, enough: 24},
		{features: plain, sample: 128, work: 20e6, steps: 10e6, rounds: 1, clauses: 4, width: 2, enough: 30},
		{features: anything, sample: 192, work: 40e6, steps: 10e6, rounds: 1, clauses: 3, width: 2, enough: 40},
		{features: anything, sample: 64, work: 200e6, steps: 150e6, rounds: 1},
	}
	// For the many small searches: the parts of a fit, and openings and rivals.
	simplifying = effort{features: anything, sample: 128, work: 1e6, rounds: 2}
	opening     = effort{features: anything, sample: 128, work: 2e6, steps: 1e6, rounds: 2}
)

// The first passes take a second or two together.
const cheapPasses = 3

// maxWork is for all passes and attempts together: some seconds.
const maxWork = 1700e6
