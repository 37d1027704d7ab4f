//go:build go1.22

package term

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
)

// LargestItem is the value in a list up to which a formula must not overflow.
const LargestItem = 1e9

// A row holds text as a list already, so these only name that list in Go.
var (
	letters = feature("letters", 0, "lettersOf(x)", func(x []int64) []int64 { return x },
		func(x, _ Interval) Interval { return Interval{High: x.High, Filled: x.Filled, Letters: true} })
	digits = feature("digits", 0, "digitsOf(x)", func(x []int64) []int64 { return eachLess(x, '0') },
		func(x, _ Interval) Interval { return Interval{High: 9, Filled: x.Filled} })
)

// Inputs returns a term for each parameter. Numbers may grow to largest. They
// are taken to go no lower than in the table, or than 2, unless some are negative.
func Inputs(t *table.Table, largest float64) []*Term {
	inputs := make([]*Term, len(t.Params))
	for i, param := range t.Params {
		extent, high := t.Extent(i), largest
		if param.Kind >= List {
			high = LargestItem
		}
		interval := Interval{Low: float64(min(extent.Low, 2)), High: max(high, float64(extent.High)), Filled: extent.Shortest > 0}
		if interval.Low < 0 {
			interval.Low = min(interval.Low, -high)
		}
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
