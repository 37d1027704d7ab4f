//go:build go1.22

package term

// Features that map lists through a feature of numbers, place by place.

import (
	"go/ast"
	"slices"
	"strings"
)

// lifted returns, for each feature of numbers, those that apply it to each item
// of a list, or to the items of two lists at one place. A test gives 0 or 1.
func lifted(features []*Feature) (all []*Feature) {
	for _, f := range features {
		lift := func(eval any) {
			g := feature("each", max(f.Cost, 2)+1, f.Go, eval, f.Bounds, f.traits)
			g.Scalar = f
			if len(g.Operands) == 2 && g.Operands[0] != g.Operands[1] {
				g.traits &^= symmetric
			}
			all = append(all, g)
		}
		switch unary, binary := f.OfNumbers(); {
		case f.Result == List:
		case unary != nil:
			lift(func(a []int64) []int64 { return mapEach(a, unary) })
		case binary != nil:
			lift(func(a []int64, y int64) []int64 { return mapEach(a, func(x int64) int64 { return binary(x, y) }) })
			lift(func(a, b []int64) []int64 { return mapPairs(a, b, binary) })
			if !f.Symmetric() {
				lift(func(x int64, b []int64) []int64 { return mapEach(b, func(y int64) int64 { return binary(x, y) }) })
			}
		}
	}
	return all
}

// OfNumbers returns Eval with a number as its result, if it takes one number or two.
func (f *Feature) OfNumbers() (unary func(int64) int64, binary func(x, y int64) int64) {
	switch eval := f.Eval.(type) {
	case func(int64) int64:
		unary = eval
	case func(int64) bool:
		unary = func(x int64) int64 { return oneIf(eval(x)) }
	case func(int64, int64) int64:
		binary = eval
	case func(int64, int64) bool:
		binary = func(x, y int64) int64 { return oneIf(eval(x, y)) }
	}
	return unary, binary
}

var itemNames = []string{"x", "y"}

// mapped prints a chain of lifted features as one pass, with a formula of the items.
func (p *printer) mapped(t *Term) ast.Expr {
	lists, body := p.itemFormula(t)
	var arguments []ast.Expr
	for _, list := range lists {
		arguments = append(arguments, p.expression(list))
	}
	function := "func(" + strings.Join(p.items[:len(lists)], ", ") + " int64) int64 { return " + p.text(body) + " }"
	return call(p.use([]string{"mapEach", "mapPairs"}[len(lists)-1]), append(arguments, ast.NewIdent(function))...)
}

// itemFormula returns the one or two lists that t maps, and what it does to their items.
func (p *printer) itemFormula(t *Term) (lists []*Term, body *Term) {
	for len(p.items) < len(itemNames) {
		p.items = append(p.items, p.fresh(itemNames[len(p.items)]))
	}
	var lower func(part *Term, fuse bool) *Term
	lower = func(part *Term, fuse bool) *Term {
		switch {
		case part.Kind != List:
			return part
		case part != t && (!fuse || part.Feature.Scalar == nil):
			i := slices.IndexFunc(lists, func(list *Term) bool { return list.key() == part.key() })
			if i < 0 {
				i, lists = len(lists), append(lists, part)
			}
			return &Term{Feature: item, Kind: Number, number: int64(i)}
		}
		var operands []*Term
		for _, operand := range part.Operands {
			operands = append(operands, lower(operand, fuse))
		}
		scalar := combine(part.Feature.Scalar, part.Feature.Scalar.Result, operands...)
		if scalar.Kind == Truth {
			return New(oneIfTrue, scalar)
		}
		return scalar
	}
	body = lower(t, true)
	if len(lists) > len(itemNames) {
		lists = nil
		body = lower(t, false)
	}
	return lists, body
}
