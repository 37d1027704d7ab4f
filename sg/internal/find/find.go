//go:build go1.22

package find

import (
	"fmt"
	"slices"
	"strings"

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
	maxAttempts = 8
)

// The search sees so many rows, with so many values in their lists. The other
// rows confirm its formula, and those that refute it start another attempt.
var maxSearchedRows, maxSearchedValues = 8000, 100_000

// CheckSize reports a table that is too small for any formula.
func CheckSize(t *table.Table) error {
	if len(t.Rows) < minRows {
		return fmt.Errorf("too few cases: %d, and a formula needs at least %d", len(t.Rows), minRows)
	}
	return nil
}

// A Problem is a table that a formula is wanted for.
type Problem struct {
	Table    *table.Table
	Reserved map[*table.Row]bool // rows that the search must not see
	Complete bool                // the table holds every case that matters, so any fit is right
	Remarks  []string            // on the table, for a Miss
	Begin    func(task string)   // is told each stage of the work

	// Verify tests a formula on cases that the search has not seen. It returns
	// those that the next fit should see, after adding them to the table.
	Verify func(*term.Formula) (counterexamples []*table.Row, err error)
}

// A Miss is the error for a table without a formula.
type Miss struct {
	Summary string
	Lead    []string // lines that may help the user on
}

func (m *Miss) Error() string { return strings.Join(append([]string{m.Summary}, m.Lead...), "\n") }

// FromTable finds a formula where the table is all that is known.
func FromTable(t *table.Table, begin func(task string)) (*term.Formula, error) {
	return Problem{Table: t, Begin: begin, Verify: func(*term.Formula) ([]*table.Row, error) { return nil, nil }}.Solve()
}

// Solve returns the lightest formula that it finds, trusts and has verified.
func (p Problem) Solve() (*term.Formula, error) {
	t := p.Table
	if err := CheckSize(t); err != nil && !p.Complete {
		return nil, err
	}
	work := 0
	var counterexamples []*table.Row
	for range maxAttempts {
		rows := spread(t, t.Rows)
		view := t
		answers := commonAnswers(t.Rows, 3)
		two := t.Answer == table.Number && len(answers) == 2
		if two {
			view = asTruths(t, slices.Max(answers))
			rows = spread(view, view.Rows)
		}
		rows = withoutPermutations(rows)
		if !two {
			rows = byAnswer(slices.Concat(counterexamples, rows))
		}
		s := newSearch(view, rows)
		s.work = work
		f := s.run(p.Begin)
		if f == nil {
			break
		}
		work = s.work
		if two {
			f = f.AsNumbers(t, slices.Min(answers), slices.Max(answers))
		}
		f.Fitted = t.Rows
		wrong := f.Refuters(t.Rows)
		if len(wrong) == 0 {
			var err error
			if wrong, err = p.Verify(f); err != nil || len(wrong) == 0 {
				return f, err
			}
		}
		counterexamples = append(counterexamples, wrong[:min(len(wrong), maxSample)]...)
	}
	return nil, &Miss{Summary: fmt.Sprintf("no formula found for these %d cases", len(t.Rows)), Lead: p.Remarks}
}

// asTruths returns a table with two answers, such as 0 and 1, as one of truths.
func asTruths(t *table.Table, yes int64) *table.Table {
	truths := &table.Table{Name: t.Name, Params: t.Params, Answer: table.Truth, Limits: t.Limits}
	for _, row := range t.Rows {
		truth := &table.Row{Values: row.Values}
		if row.Answer == yes {
			truth.Answer = 1
		}
		truths.Rows = append(truths.Rows, truth)
	}
	return truths
}
