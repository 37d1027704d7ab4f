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
	Evidence
}

// Weight ranks formulas: the lightest is the most likely, and the best to read.
func (f *Formula) Weight() int {
	const exception, overflow = 2, 2
	return f.Body.Weight() + exception*len(f.Exceptions) + overflow*int(oneIf(!f.safeUpTo(1e18)))
}

// Reads reports whether the formula depends on a parameter or a hint.
func (f *Formula) Reads(param int) bool {
	return slices.ContainsFunc(f.Body.inputs(), func(t *Term) bool { return t.Feature == input && int(t.number) == param })
}

// An Answerer gives a formula's answer on a case. There is none where an
// argument is outside what the formula was made for.
type Answerer func(*table.Row) (answer int64, ok bool)

// Answerer returns one that is not for concurrent use.
func (f *Formula) Answerer() Answerer {
	body, _ := f.bodyUpTo(LargestItem)
	inputs := slices.DeleteFunc(body.inputs(), func(t *Term) bool { return t.Feature == derived })
	for _, param := range f.Guarded {
		extent := f.Table.Extent(param)
		inputs = append(inputs, newInput(param, Number, Interval{Low: float64(extent.Low), High: float64(extent.High)}))
	}
	var answer Answerer
	body, recurse := f.recursion(body, &answer)
	evaluator := body.evaluator(1)
	answer = func(row *table.Row) (int64, bool) {
		for _, exception := range f.Exceptions {
			if slices.EqualFunc(exception.Values, row.Values, func(a, b table.Value) bool { return a.Number == b.Number }) {
				return exception.Answer, true
			}
		}
		for _, t := range inputs {
			if !t.admits(row.Values[t.number]) {
				return 0, false
			}
		}
		if !recurse(row) {
			return 0, false
		}
		return evaluator.on(row), true
	}
	return answer
}

// Branches returns a function that gives two cases the same number if each of
// the formula's conditions goes the same way on both. The formula must have an
// answer for them.
func (f *Formula) Branches() func(*table.Row) uint64 {
	var conditions []*evaluator
	f.Body.WalkBranches(func(part *Term, _ func(*Term) *Term) {
		if part.Kind == Truth && !part.IsLogic() {
			conditions = append(conditions, part.evaluator(1))
		}
		if part.Feature == not {
			part = part.Operands[0]
		}
		if part.Feature == Equal && !part.Operands[0].Interval.Letters { // 0 == 0 is a way of its own
			conditions = append(conditions, New(And, part, New(Equal, part.Operands[0], Constant(Number, 0))).evaluator(1))
		}
	})
	return func(row *table.Row) (branches uint64) {
		for _, condition := range conditions {
			branches = 2*branches + uint64(condition.on(row))
		}
		return branches
	}
}

// Refuters returns the rows whose answer the formula does not give.
func (f *Formula) Refuters(rows []*table.Row) []*table.Row {
	answer := f.Answerer()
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
	body, safe := f.bodyUpTo(largest)
	if body.derivedInput() != nil {
		return f.recursionIsSafe(body, largest)
	}
	return safe
}

// bodyUpTo returns the body with the intervals that Inputs gives now, and whether it is safe.
func (f *Formula) bodyUpTo(largest float64) (_ *Term, safe bool) {
	return f.Body.substitute(func(old *Term) *Term {
		if old.Feature == derived {
			return old
		}
		interval, _ := intervalOf(f.Table, int(old.number), largest)
		return newInput(int(old.number), old.Kind, interval)
	})
}
