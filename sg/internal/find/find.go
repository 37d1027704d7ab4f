//go:build go1.22

package find

import (
	"fmt"
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// An effort is how hard one pass of the search tries. A unit of work is about
// one operation on one number.
type effort struct {
	sample  int // rows on which terms are compared
	rarest  int // the highest cost of a feature or constant
	work    int // for each bank
	steps   int // work on terms past the bank
	rounds  int // banks for one set of rows, while new rows refute their matches
	clauses int // before the last, which answers the rest
	width   int // of the beam
	enough  int // a formula of this weight ends the search
}

// Formulas of plain features are often long, and those of rare ones short. So
// some passes keep to the plain ones, and get further.
const plain, anything = 2, maxLevel

var (
	passes = []effort{
		{sample: 128, rarest: anything, work: 1e6, steps: 1e6, rounds: 3, clauses: 2, width: 2, enough: 9},
		{sample: 128, rarest: plain, work: 4e6, steps: 2e6, rounds: 2, clauses: 5, width: 3, enough: 9},
		{sample: 256, rarest: anything, work: 8e6, steps: 2e6, rounds: 2, clauses: 5, width: 3, enough: 18},
		{sample: 64, rarest: anything, work: 50e6, steps: 40e6, rounds: 2, enough: 24},
		{sample: 128, rarest: plain, work: 20e6, steps: 10e6, rounds: 1, clauses: 4, width: 2, enough: 30},
		{sample: 192, rarest: anything, work: 40e6, steps: 10e6, rounds: 1, clauses: 3, width: 2, enough: 40},
		{sample: 64, rarest: anything, work: 200e6, steps: 150e6, rounds: 1},
	}
	simplifying = effort{sample: 128, rarest: anything, work: 1e6, rounds: 2}
)

const (
	maxWork     = 1800e6 // for all passes together
	minRows     = 20
	maxAttempts = 3
)

// The search sees so many rows, with so many values in their lists. The other
// rows confirm its formula, and those that refute it start another attempt.
var maxSearchedRows, maxSearchedValues = 8000, 100_000

// Advice ends the message for a function without a formula.
const Advice = "try wider ranges, a Hint (in a table, one more column), or a solver of package sg"

// CheckSize reports a table that is too small for any formula.
func CheckSize(t *table.Table) error {
	if len(t.Rows) < minRows {
		return fmt.Errorf("too few cases: %d, and a formula needs at least %d", len(t.Rows), minRows)
	}
	return nil
}

// Formula returns the lightest formula that it finds and trusts. The result
// depends on the table alone. It calls begin with each stage of its work.
func Formula(t *table.Table, begin func(task string)) (*term.Formula, error) {
	if err := CheckSize(t); err != nil {
		return nil, err
	}
	if answers := commonAnswers(t.Rows, 3); t.Answer == table.Number && len(answers) == 2 {
		return asTruths(t, slices.Min(answers), slices.Max(answers), begin)
	}
	rows := spread(t, t.Rows)
	s := newSearch(t, withoutPermutations(rows))
	for range maxAttempts {
		f := s.run(begin)
		if f == nil {
			break
		}
		wrong := f.Refuters(rows)
		if len(wrong) == 0 {
			return f, nil
		}
		s.rows = byAnswer(slices.Concat(wrong[:min(len(wrong), maxSample)], s.rows))
	}
	if s.doubted {
		return nil, fmt.Errorf("no formula has enough evidence in these %d cases; %s", len(t.Rows), Advice)
	}
	return nil, fmt.Errorf("no formula found for these %d cases; %s", len(t.Rows), Advice)
}

// asTruths finds a formula for a table with two answers, such as 0 and 1.
func asTruths(t *table.Table, no, yes int64, begin func(task string)) (*term.Formula, error) {
	truths, asTruth := &table.Table{Name: t.Name, Params: t.Params, Answer: table.Truth}, map[int64]int64{no: 0, yes: 1}
	for _, row := range t.Rows {
		truths.Rows = append(truths.Rows, &table.Row{Values: row.Values, Answer: asTruth[row.Answer]})
	}
	f, err := Formula(truths, begin)
	if err != nil {
		return nil, err
	}
	return f.AsNumbers(t, no, yes), nil
}
