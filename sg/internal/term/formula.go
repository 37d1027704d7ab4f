//go:build go1.22

package term

import (
	"math"
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
)

// A Formula is a whole function for a table.
type Formula struct {
	Table      *table.Table
	Body       *Term
	Exceptions []*table.Row // cases that are answered first, by name; all of them numbers
	Guarded    []int        // parameters on which it holds only as far as the table goes
}

// Weight ranks formulas: the lightest is the most likely, and the best to read.
func (f *Formula) Weight() int {
	const exception, overflow = 2, 2
	return f.Body.Weight() + exception*len(f.Exceptions) + overflow*int(oneIf(!f.safeUpTo(1e18)))
}

// AsNumbers returns a formula of truths as one for t, which has two numbers in
// their place.
func (f *Formula) AsNumbers(t *table.Table, no, yes int64) *Formula {
	numbers := []*Term{Constant(Number, no), Constant(Number, yes)}
	var choose func(*Term) *Term
	choose = func(truth *Term) *Term {
		if truth.Feature == choice {
			return If(truth.Operands[0], choose(truth.Operands[1]), choose(truth.Operands[2]))
		}
		return If(truth, numbers[1], numbers[0])
	}
	body, _ := f.Body.withDerived(New(Equal, Half(t), numbers[1]))
	g := &Formula{Table: t, Body: choose(body), Guarded: f.Guarded}
	for _, row := range f.Exceptions {
		g.Exceptions = append(g.Exceptions, &table.Row{Values: row.Values, Answer: numbers[row.Answer].number})
	}
	return g
}

// Answers returns a function that gives the formula's answer on a case. There
// is none where an argument is outside what the formula was made for.
func (f *Formula) Answers() func(*table.Row) (answer int64, ok bool) {
	inputs := slices.DeleteFunc(f.Body.inputs(), func(t *Term) bool { return t.Feature == derived })
	for _, param := range f.Guarded {
		extent := f.Table.Extent(param)
		inputs = append(inputs, newInput(param, Number, Interval{Low: float64(extent.Low), High: float64(extent.High)}))
	}
	floor, recursive := f.Table.Extent(0).Low, f.Body.derivedInput() != nil
	var answer func(*table.Row) (int64, bool)
	answer = func(row *table.Row) (int64, bool) {
		for _, exception := range f.Exceptions {
			if slices.EqualFunc(exception.Values, row.Values, func(a, b table.Value) bool { return a.Number == b.Number }) {
				return exception.Answer, true
			}
		}
		body := f.Body
		if recursive {
			n := row.Values[0].Number
			if n <= floor {
				return 0, false
			}
			below, ok := answer(&table.Row{Values: []table.Value{{Number: n / 2}}})
			if !ok {
				return 0, false
			}
			body, _ = body.withDerived(Constant(f.Table.Answer, below))
		}
		for _, t := range inputs {
			if !t.admits(row.Values[t.number]) {
				return 0, false
			}
		}
		return body.Eval([]*table.Row{row}).Numbers[0], true
	}
	return answer
}

// Refuters returns the rows whose answer the formula does not give.
func (f *Formula) Refuters(rows []*table.Row) []*table.Row {
	answer := f.Answers()
	return slices.DeleteFunc(slices.Clone(rows), func(row *table.Row) bool {
		got, ok := answer(row)
		return ok && got == row.Answer
	})
}

func (t *Term) admits(value table.Value) bool {
	outside := func(x int64) bool { return float64(x) < t.Interval.Low || float64(x) > t.Interval.High }
	if t.Kind == List {
		return !slices.ContainsFunc(value.List, outside) && (len(value.List) > 0 || !t.Interval.Filled)
	}
	return !outside(value.Number)
}

// SafeDigits returns the largest d, from 9 to 18, for which numbers up to 10^d
// neither overflow nor divide by zero; or 0 if there is none.
func (f *Formula) SafeDigits() int {
	for d := 18; d >= 9; d-- {
		if f.safeUpTo(math.Pow10(d)) {
			return d
		}
	}
	return 0
}

func (f *Formula) safeUpTo(largest float64) bool {
	var intervals []Interval
	for _, t := range Inputs(f.Table, largest) {
		intervals = append(intervals, t.inputs()[0].Interval)
	}
	body, safe := f.Body.substitute(func(old *Term) *Term {
		if old.Feature == derived {
			return old
		}
		return newInput(int(old.number), old.Kind, intervals[old.number])
	})
	if body.derivedInput() != nil {
		return f.recursionIsSafe(body, largest)
	}
	return safe
}
