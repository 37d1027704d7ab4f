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
	e := t.evaluator(len(rows))
	e.run(rows)
	return e.out
}

// An evaluator is a term with room for the values of all its parts.
type evaluator struct {
	*Term
	operands []*evaluator
	out      Column
}

func (t *Term) evaluator(rows int) *evaluator {
	e := &evaluator{Term: t, out: NewColumn(t.Kind, rows)}
	for _, operand := range t.Operands {
		e.operands = append(e.operands, operand.evaluator(rows))
	}
	for i := 0; i < rows && t.IsConstant(); i++ {
		e.out.Numbers[i] = t.number
	}
	return e
}

// on returns the value on one row, for an evaluator that has room for one.
func (e *evaluator) on(row *table.Row) int64 {
	e.run([]*table.Row{row})
	return e.out.Numbers[0]
}

func (e *evaluator) run(rows []*table.Row) {
	for _, operand := range e.operands {
		if !operand.IsConstant() {
			operand.run(rows)
		}
	}
	if e.Feature.Eval != nil {
		e.Feature.Apply(&e.out, &e.operands[0].out, &e.operands[len(e.operands)-1].out)
		return
	}
	for i, row := range rows {
		switch {
		case e.Feature == constant:
		case e.Feature == choice:
			e.out.Numbers[i] = e.operands[2-e.operands[0].out.Numbers[i]].out.Numbers[i]
		case e.Feature == lookup:
			e.out.Numbers[i] = e.entries[max(e.operands[0].out.Numbers[i], 0)] // negative only after an overflow
		case e.Feature == derived:
			e.out.Numbers[i], _ = e.derivation.value(row)
		case e.Kind == List:
			e.out.Lists[i] = row.Values[e.number].List
		default:
			e.out.Numbers[i] = row.Values[e.number].Number
		}
	}
}

// Apply fills out with the feature's value on each row of x and y.
func (f *Feature) Apply(out, x, y *Column) {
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
	case func(int64) []int64:
		each(out.Lists, x.Numbers, eval)
	case func(int64, []int64) []int64:
		eachPair(out.Lists, x.Numbers, y.Lists, eval)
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
