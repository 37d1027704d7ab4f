//go:build go1.22

// Package term is the language of formulas: its vocabulary, what a term is
// worth on a case, and how it reads as Go.
package term

import (
	"math"
	"math/bits"
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
)

// A term has one of three kinds. Text is a list.
type Kind = table.Kind

const (
	Number = table.Number
	Truth  = table.Truth
	List   = table.List
)

// A Term is an expression. It never changes, so terms share their operands.
type Term struct {
	Feature  *Feature
	Operands []*Term
	Kind     Kind
	Cost     int
	Interval Interval

	number     int64   // a constant, or the index of an input
	entries    []int64 // of a lookup
	derivation *derivation
}

// Constant returns a number or a truth. The larger it is, the more it costs.
func Constant(kind Kind, value int64) *Term {
	cost := 1
	if size := uint64(absolute(value)); size > 1 {
		cost = max(2, bits.Len64(size-1))
	}
	cost += int(oneIf(value < 0))
	return &Term{Feature: constant, Kind: kind, Cost: cost, Interval: Interval{Low: float64(value), High: float64(value)}, number: value}
}

// Letter returns a constant for a letter of a text.
func Letter(letter int64) *Term {
	t := Constant(Number, letter)
	t.Cost, t.Interval.Letters = 1, true
	return t
}

// IsConstant reports whether t is a Constant or a Letter.
func (t *Term) IsConstant() bool { return t.Feature == constant }

// IsLogic reports whether t only combines truths, or chooses by one.
func (t *Term) IsLogic() bool {
	return slices.Contains([]*Feature{And, Or, Alike, choice}, t.Feature)
}

// New applies a feature, and drops what a constant truth makes needless.
func New(f *Feature, operands ...*Term) *Term {
	switch x, y := operands[0], operands[len(operands)-1]; {
	case f == not:
		return Not(x)
	case f == choice:
		return If(x, operands[1], y)
	case f != And && f != Or && f != Alike:
	case x.IsConstant():
		return withConstant(f, y, x)
	case y.IsConstant():
		return withConstant(f, x, y)
	}
	return combine(f, f.Result, operands...)
}

func withConstant(f *Feature, x, fixed *Term) *Term {
	switch {
	case (f == Or) == (fixed.number == 0):
		return x
	case f == Alike:
		return Not(x)
	}
	return fixed
}

func combine(f *Feature, kind Kind, operands ...*Term) *Term {
	t := &Term{Feature: f, Operands: operands, Kind: kind, Cost: f.Cost}
	for _, operand := range operands {
		t.Cost += operand.Cost
	}
	if f.Bounds != nil {
		t.Interval = f.bounds(operands[0].Interval, operands[len(operands)-1].Interval)
	}
	return t
}

// Not returns the opposite of a truth, at the same cost.
func Not(t *Term) *Term {
	switch t.Feature {
	case constant:
		return Constant(Truth, 1-t.number)
	case not:
		return t.Operands[0]
	case And:
		return combine(Or, Truth, Not(t.Operands[0]), Not(t.Operands[1]))
	case Or:
		return combine(And, Truth, Not(t.Operands[0]), Not(t.Operands[1]))
	}
	return combine(not, Truth, t)
}

// If returns then where the condition holds, and otherwise elsewhere.
func If(condition, then, otherwise *Term) *Term {
	switch {
	case condition.IsConstant():
		return []*Term{otherwise, then}[condition.number]
	case then.Kind == Truth && then.IsConstant() && then.number == 1:
		return New(Or, condition, otherwise)
	case then.Kind == Truth && then.IsConstant():
		return New(And, Not(condition), otherwise)
	case then.Kind == Truth && otherwise.IsConstant():
		return If(Not(condition), otherwise, then)
	}
	t := combine(choice, then.Kind, condition, then, otherwise)
	t.Interval = then.Interval.union(otherwise.Interval)
	return t
}

// Lookup returns entries[index]. It costs as much as its entries can say.
func Lookup(kind Kind, entries []int64, index *Term) *Term {
	t := combine(lookup, kind, index)
	t.entries = entries
	t.Interval = Interval{Low: float64(slices.Min(entries)), High: float64(slices.Max(entries))}
	t.Cost += int(math.Ceil(float64(len(entries)) * math.Log2(t.Interval.High-t.Interval.Low+1) / BitsPerCost))
	t.Interval = t.Interval.onlyIf(index.Interval.Low >= 0 && index.Interval.High < float64(len(entries)))
	return t
}

// BitsPerCost converts cost to description length: each unit of cost gives about three
// times as many terms to choose from.
const BitsPerCost = 1.6

// Weight is the cost, with long conditions and results counted heavier. A
// person would write several ifs, and one long term that fits is often a trick.
func (t *Term) Weight() int {
	const long = 10
	switch {
	case t.Feature == lookup || t.isLinear():
		return t.Cost
	case !t.IsLogic():
		return t.Cost + max(t.Cost-long, 0)
	}
	weight := t.Feature.Cost
	for _, operand := range t.Operands {
		weight += operand.Weight()
	}
	return weight
}

// isLinear reports whether t only adds and compares multiples of its inputs, which is never a trick.
func (t *Term) isLinear() bool {
	isSum := slices.Contains([]*Feature{constant, input, not, Equal, Less, Plus, Minus, Multiple}, t.Feature)
	return isSum && !slices.ContainsFunc(t.Operands, func(operand *Term) bool { return !operand.isLinear() })
}

// withOperands returns the same operation on other operands.
func (t *Term) withOperands(operands ...*Term) *Term {
	if t.Feature == lookup {
		return Lookup(t.Kind, t.entries, operands[0])
	}
	return New(t.Feature, operands...)
}

// WalkBranches visits t, and inside logic each condition and each result,
// outermost first. With a part comes a function that returns t with another
// term in its place.
func (t *Term) WalkBranches(visit func(part *Term, replace func(*Term) *Term)) {
	visit(t, func(other *Term) *Term { return other })
	if !t.IsLogic() {
		return
	}
	for i, operand := range t.Operands {
		operand.WalkBranches(func(part *Term, replace func(*Term) *Term) {
			visit(part, func(other *Term) *Term {
				operands := slices.Clone(t.Operands)
				operands[i] = replace(other)
				return t.withOperands(operands...)
			})
		})
	}
}
