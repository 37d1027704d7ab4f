//go:build go1.22

package term

import "github.com/impartial/impartial/sg/internal/table"

// A Column is the values of a term on some rows: lists, or else numbers, with
// 0 and 1 for truths.
type Column struct {
	Numbers []int64
	Lists   [][]int64
}

// NewColumn returns room for a term's values.
func NewColumn(kind Kind, rows int) Column {
	if kind == List {
		return Column{Lists: make([][]int64, rows)}
	}
	return Column{Numbers: make([]int64, rows)}
}

// Eval returns t's value on each row. The rows must lie within the intervals of
// t's inputs from below, or it may divide by zero.
func (t *Term) Eval(rows []*table.Row) Column {
	var operands [3]Column
	for i, operand := range t.Operands {
		operands[i] = operand.Eval(rows)
	}
	out := NewColumn(t.Kind, len(rows))
	if t.Feature.Eval != nil {
		t.Feature.Apply(out, operands[0], operands[1])
		return out
	}
	for i, row := range rows {
		switch {
		case t.Feature == constant:
			out.Numbers[i] = t.number
		case t.Feature == choice:
			out.Numbers[i] = operands[2-operands[0].Numbers[i]].Numbers[i]
		case t.Feature == lookup:
			out.Numbers[i] = t.entries[max(operands[0].Numbers[i], 0)] // negative only after an overflow
		case t.Feature == derived:
			out.Numbers[i], _ = t.derivation.value(row)
		case t.Kind == List:
			out.Lists[i] = row.Values[t.number].List
		default:
			out.Numbers[i] = row.Values[t.number].Number
		}
	}
	return out
}

// Apply fills out with the feature's value on each row of x and y.
func (f *Feature) Apply(out, x, y Column) {
	switch eval := f.Eval.(type) {
	case func(int64) int64:
		each(out.Numbers, x.Numbers, eval)
	case func(int64, int64) int64:
		eachPair(out.Numbers, x.Numbers, y.Numbers, eval)
	case func([]int64) int64:
		each(out.Numbers, x.Lists, eval)
	case func([]int64, int64) int64:
		eachPair(out.Numbers, x.Lists, y.Numbers, eval)
	case func([]int64) []int64:
		each(out.Lists, x.Lists, eval)
	case func([]int64, int64) []int64:
		eachPair(out.Lists, x.Lists, y.Numbers, eval)
	case func([]int64, []int64) []int64:
		eachPair(out.Lists, x.Lists, y.Lists, eval)
	case func(int64) bool:
		test(out.Numbers, x.Numbers, eval)
	case func(int64, int64) bool:
		testPairs(out.Numbers, x.Numbers, y.Numbers, eval)
	case func([]int64) bool:
		test(out.Numbers, x.Lists, eval)
	case func([]int64, []int64) bool:
		testPairs(out.Numbers, x.Lists, y.Lists, eval)
	case func(bool) int64:
		each(out.Numbers, x.Numbers, func(x int64) int64 { return eval(x != 0) })
	case func(bool) bool:
		test(out.Numbers, x.Numbers, func(x int64) bool { return eval(x != 0) })
	case func(bool, bool) bool:
		testPairs(out.Numbers, x.Numbers, y.Numbers, func(x, y int64) bool { return eval(x != 0, y != 0) })
	default:
		panic("term: Apply does not know the type of " + f.Go)
	}
}

func each[X, Z any](out []Z, x []X, f func(X) Z) {
	for i := range out {
		out[i] = f(x[i])
	}
}

func eachPair[X, Y, Z any](out []Z, x []X, y []Y, f func(X, Y) Z) {
	for i := range out {
		out[i] = f(x[i], y[i])
	}
}

func test[X any](out []int64, x []X, f func(X) bool) {
	for i := range out {
		out[i] = oneIf(f(x[i]))
	}
}

func testPairs[X any](out []int64, x, y []X, f func(X, X) bool) {
	for i := range out {
		out[i] = oneIf(f(x[i], y[i]))
	}
}
