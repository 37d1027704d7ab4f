//go:build go1.22

// Package oracle puts questions to a game's rules: first for a table that a
// formula can be fitted to (tabulate.go), then to test that formula on larger
// cases (verify.go). Cases grow along ladders (ladder.go).
package oracle

import (
	"fmt"
	"slices"

	"github.com/impartial/impartial/sg/internal/find"
	"github.com/impartial/impartial/sg/internal/space"
	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// Rules are a user's slow function. Their work is in steps of some nanoseconds.
type Rules interface {
	Play(Question) Result
	// MayBePosition is false for a case that is known to be none, without play.
	MayBePosition(values []table.Value) bool
	// Hints returns the values, and after them those of the hints.
	Hints(values []table.Value) ([]table.Value, error)
}

// A Question asks for the answer to one case.
type Question struct {
	Values []table.Value
	Budget int
	Afresh bool // earlier answers are to be forgotten

	// Rules that can see their calls to themselves report those to positions in
	// Domain. Assume may answer such a call, and otherwise Observe learns the answer.
	Domain  space.Space
	Assume  *Assumption
	Observe func(values []table.Value, answer int64)
}

// An Assumption stands in for the rules. It must not keep the values.
type Assumption struct {
	Answer func(values []table.Value) (answer int64, work int, ok bool)
}

// A Result is what came of a Question.
type Result struct {
	Status  Status
	Answer  int64
	Work    int  // which may exceed the budget
	Assumed bool // the answer is right if the Assumption is
	Err     error
}

// A Status says whether there is an answer.
type Status int

const (
	Answered   Status = iota
	NoPosition        // the case is none that the rules are meant for
	TooCostly         // for the budget
	Failed            // with Err, which for a large case is no fault of the rules
	Faulty            // with Err, which is one at any size
)

// An Oracle holds what is known of one function.
type Oracle struct {
	Table  *table.Table
	Rules  Rules
	Space  space.Space // how far cases may grow
	Growth float64     // from one rung of a ladder to the next
	*space.Generator

	Box      space.Space // the ranges that the table covers densely
	TooSlow  bool        // for all the cases that were wanted in it
	Warnings []string

	inTable  map[string]*table.Row
	earlier  []*table.Row // answered by the rules alone while a formula was tested
	complete bool         // the table holds every position
	rejected int          // cases in the box that are no position
	tested   int          // cases that the last formula passed, in any order of their lists
	failure  error        // the first one beyond the table
}

// add puts an answered case in the table, with its hints, unless it is there.
func (o *Oracle) add(values []table.Value, answer int64) (*table.Row, error) {
	key := table.Key(values)
	if o.inTable[key] != nil {
		return o.inTable[key], nil
	}
	values, err := o.Rules.Hints(table.Clone(values))
	if err != nil {
		return nil, err
	}
	if o.inTable == nil {
		o.inTable = map[string]*table.Row{}
	}
	o.inTable[key] = &table.Row{Values: values, Answer: answer}
	return o.inTable[key], o.Table.Add(o.inTable[key])
}

// Formula fits a formula to the table, tests it on larger cases, and feeds back
// the cases that refute it.
func (o *Oracle) Formula(begin func(task string)) (*term.Formula, error) {
	begin("running the rules on larger cases")
	boxed := len(o.Table.Rows)
	if err := o.explore(); err != nil {
		return nil, err
	}
	problem := find.Problem{Table: o.Table, Complete: o.complete, Remarks: o.remarks(), Begin: begin, Probe: o.probe, Constants: o.Constants}
	problem.Verify = func(f *term.Formula) ([]*table.Row, error) {
		begin("testing a formula against the rules")
		return o.verify(f)
	}
	if o.Table.Limits == nil && !o.reserve(boxed) {
		problem.Verify, problem.Probe = nil, nil
	}
	f, err := problem.Solve()
	if err == nil && f.Proved == 0 {
		o.warnOfReach(f)
	}
	return f, err
}

// reserve keeps the larger half of the rows from this one on for the test, since a
// slow function that has once failed answers no more. It reports whether there
// were enough. If not, the table is all that is known.
func (o *Oracle) reserve(first int) bool {
	const enough = 25
	larger := o.Table.SmallestFirst(o.Table.Rows[first:])
	larger = larger[len(larger)/2:]
	if len(larger) < enough {
		return false
	}
	for _, row := range larger {
		values := row.Values[:len(o.Space)]
		delete(o.inTable, table.Key(values))
		o.earlier = append(o.earlier, &table.Row{Values: values, Answer: row.Answer})
	}
	o.Table.Rows = slices.Clip(o.Table.Rows[:len(o.Table.Rows)-len(larger)])
	return true
}

// remarks say why the table may be too poor for a formula.
func (o *Oracle) remarks() (remarks []string) {
	const mostly = 10
	if o.rejected > mostly*len(o.Table.Rows) {
		remarks = append(remarks, fmt.Sprintf("Most cases were rejected: %d were no position, and only %d were one.", o.rejected, len(o.Table.Rows)))
	}
	if o.TooSlow {
		remarks = append(remarks, fmt.Sprintf("The rules were too slow for more than %d cases. Leave out needless moves, or sort a list whose order does not matter.", len(o.Table.Rows)))
	}
	return remarks
}

// A formula that is wrong on one case in ten may well pass fewer tests.
const fewTests = 20

// warnOfReach names the dimensions in which f has met nothing larger than it was
// fitted to, unless that is nearly the limit.
func (o *Oracle) warnOfReach(f *term.Formula) {
	if f.Doubt != "" {
		o.Warnings = append(o.Warnings, f.Doubt)
	}
	if o.failure != nil {
		o.Warnings = append(o.Warnings, fmt.Sprint("the test ended early: ", o.failure))
	}
	if tested := max(o.tested, len(f.Tested)); tested < fewTests {
		o.Warnings = append(o.Warnings, fmt.Sprintf("only %d cases besides the fitted ones could be tested", tested))
	}
	for _, d := range o.Table.Dimensions() {
		fitted := d.Reach(f.Fitted)
		if fitted < d.Limit(o.Space[d.Param].Extent)/4*3 && d.Reach(f.Tested) <= fitted {
			o.Warnings = append(o.Warnings, fmt.Sprintf("the test could not get beyond the table, which has %s up to %d", d.Name, fitted))
		}
	}
}
