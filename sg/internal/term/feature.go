//go:build go1.22

package term

import (
	"cmp"
	"reflect"
)

// A Feature is one operation that a formula may use.
type Feature struct {
	Name   string // also of a variable that holds its result
	Cost   int    // 1 is commonplace, and each unit more is about three times as rare
	Go     string // an expression in x and y; it may call what numbers.go and lists.go declare
	Eval   any    // the same as a function, of a type that Apply knows
	Bounds func(x, y Interval) Interval

	Scalar *Feature // the feature that it applies to each item, if it does

	Operands []Kind
	Result   Kind
	traits   trait
}

// Traits keep the search from terms that no person would write. Those cost
// time, and they fit by tricks that fail on larger cases.
type trait int

const (
	symmetric trait = 1 << iota // x and y may change places
	ofLarge                     // pointless on a constant, a remainder or the like
	ofLetters                   // means something for letters too
	dividing                    // y is a divisor
	compares                    // never a term of two values with one of more
)

func feature(name string, cost int, code string, eval any, bounds func(x, y Interval) Interval, traits ...trait) *Feature {
	kinds := map[reflect.Kind]Kind{reflect.Int64: Number, reflect.Bool: Truth, reflect.Slice: List}
	signature := reflect.TypeOf(eval)
	f := &Feature{Name: name, Cost: cost, Go: code, Eval: eval, Bounds: bounds, Result: kinds[signature.Out(0).Kind()]}
	for i := range signature.NumIn() {
		f.Operands = append(f.Operands, kinds[signature.In(i).Kind()])
	}
	for _, t := range traits {
		f.traits |= t
	}
	return f
}

func named(name string) *Feature {
	for _, f := range Vocabulary {
		if f.Name == name {
			return f
		}
	}
	panic("term: no feature is named " + name)
}

// Symmetric reports whether the operands may change places.
func (f *Feature) Symmetric() bool { return f.traits&symmetric != 0 }

// Divides reports whether Eval panics where y is 0.
func (f *Feature) Divides() bool { return f.traits&dividing != 0 }

// Admits reports whether it is safe and sensible to apply f to such operands.
// If it takes only one, pass that twice.
func (f *Feature) Admits(x, y Interval) bool {
	switch {
	case x.Letters != y.Letters, x.Letters && f.traits&ofLetters == 0:
		return false
	case f.traits&ofLarge != 0 && (!x.large() || cmp.Or(f.Scalar, f).Symmetric() && !y.large()):
		return false
	case f.traits&compares != 0 && min(x.width(), y.width()) == 1 && max(x.width(), y.width()) > 1:
		return false
	}
	return f.Bounds(x, y).Safe()
}

// bounds is Bounds, with the length of a result that is a list.
func (f *Feature) bounds(x, y Interval) Interval {
	result := f.Bounds(x, y)
	if f.Scalar != nil {
		result.Filled = (x.Filled || f.Operands[0] != List) && (y.Filled || f.Operands[len(f.Operands)-1] != List)
	}
	if f.Result == List {
		result.Longest = max(result.Longest, x.Longest, y.Longest)
	}
	return result
}
