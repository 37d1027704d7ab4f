//go:build go1.22

package term

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
)

// Where no limits are stated, a formula must not overflow on lists of this size.
const LargestItem, longestList = 1e9, 2e5

// leastLimit stands in for a lower one. Judges' data breaks limits, and the
// traits of features take a term with few values for a remainder.
const leastLimit = 100

// A row holds text as a list already, so these only name that list in Go.
var (
	letters = feature("letters", 0, "lettersOf(x)", func(x []int64) []int64 { return x },
		func(x, _ Interval) Interval { return Interval{High: x.High, Filled: x.Filled, Letters: true} })
	digits = feature("digits", 0, "digitsOf(x)", func(x []int64) []int64 { return mapEach(x, func(digit int64) int64 { return digit - '0' }) },
		func(x, _ Interval) Interval { return Interval{High: 9, Filled: x.Filled} })
)

// Inputs returns a term for each parameter and hint. Where no limits are stated,
// numbers may grow to largest.
func Inputs(t *table.Table, largest float64) []*Term {
	inputs := make([]*Term, len(t.Params))
	for i, param := range t.Params {
		interval, extent := intervalOf(t, i, largest)
		inputs[i] = newInput(i, min(param.Kind, List), interval)
		switch {
		case param.Kind != table.Text:
		case extent.Low >= '0' && extent.High <= '9':
			inputs[i] = New(digits, inputs[i])
		default:
			inputs[i] = New(letters, inputs[i])
		}
	}
	return inputs
}

// intervalOf takes a parameter without limits to go no lower than in the table,
// or than 2, unless some of its values are negative.
func intervalOf(t *table.Table, param int, high float64) (Interval, table.Extent) {
	if param < len(t.Limits) {
		e := t.Limits[param]
		return Interval{Low: float64(min(e.Low, 2)), High: float64(max(e.High, leastLimit)), Longest: float64(max(e.Longest, leastLimit)), Filled: e.Shortest > 0}, e
	}
	if t.Params[param].Kind >= List || t.Limits != nil {
		high = LargestItem
	}
	for _, limits := range t.Limits { // a hint may well be a sum
		high = max(high, min(float64(limits.High)*float64(max(limits.Longest, 1)), 1e18))
	}
	e := t.Extent(param)
	interval := Interval{Low: float64(min(e.Low, 2)), High: max(high, float64(e.High)), Longest: longestList, Filled: e.Shortest > 0}
	if interval.Low < 0 {
		interval.Low = min(interval.Low, -high)
	}
	return interval, e
}

// isInput reports whether t is a parameter, a hint or a derived input.
func (t *Term) isInput() bool { return t.Feature == input || t.Feature == derived }

func newInput(index int, kind Kind, interval Interval) *Term {
	return &Term{Feature: input, Kind: kind, Cost: input.Cost, Interval: interval, number: int64(index)}
}

// Sources returns what t reads off a case: its inputs, and where an input is
// a list, the numbers and truths that t takes from it.
func (t *Term) Sources() (sources []*Term) {
	if t.isInput() || len(t.Operands) > 0 && t.Operands[0].Kind == List {
		return []*Term{t}
	}
	for _, operand := range t.Operands {
		sources = append(sources, operand.Sources()...)
	}
	return sources
}

// SoleNumber returns the parameter that t depends on, if that is all it depends
// on, and is a number.
func (t *Term) SoleNumber(of *table.Table) (param int, ok bool) {
	inputs := t.inputs()
	param = int(inputs[0].number)
	return param, t.derivedInput() == nil && !of.Params[param].Hint && inputs[0].Kind == Number &&
		!slices.ContainsFunc(inputs, func(other *Term) bool { return int(other.number) != param })
}

// inputs returns t's inputs, once for each use.
func (t *Term) inputs() (inputs []*Term) {
	if t.isInput() {
		return []*Term{t}
	}
	for _, operand := range t.Operands {
		inputs = append(inputs, operand.inputs()...)
	}
	return inputs
}

// substitute returns t with other inputs, and whether each part is still safe.
func (t *Term) substitute(replace func(input *Term) *Term) (_ *Term, safe bool) {
	switch t.Feature {
	case constant:
		return t, true
	case input, derived:
		return replace(t), true
	}
	operands, safe := make([]*Term, len(t.Operands)), true
	for i, operand := range t.Operands {
		var ok bool
		operands[i], ok = operand.substitute(replace)
		safe = safe && ok
	}
	t = t.withOperands(operands...)
	return t, safe && t.Interval.Safe()
}
