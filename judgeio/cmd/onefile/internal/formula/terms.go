//go:build go1.22

package formula

// A directive's conditions, state and hints become functions at the end of their
// file. So the compiler checks them, and what they use is known like any other use.

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
)

func (g *game) conditionName() string  { return "onefileCondition_" + g.Name }
func (g *game) stateName(i int) string { return fmt.Sprint("onefileState", i, "_", g.Name) }
func (g *game) hintName(i int) string  { return fmt.Sprint("onefileHint", i, "_", g.Name) }

// stateLast returns the parameters in the order that the child wants.
func (g *game) stateLast() []*param {
	return append(g.Params[:len(g.Params):len(g.Params)], g.state...)
}

func namesOf(params []*param) string {
	return joined(params, func(p *param) string { return p.Name })
}

func declared(params []*param) string {
	return joined(params, func(p *param) string { return p.Name + " " + p.goType })
}

func joined(params []*param, spell func(*param) string) string {
	var words []string
	for _, p := range params {
		words = append(words, spell(p))
	}
	return strings.Join(words, ", ")
}

// termFunctions returns the edits that add those functions at end.
func (g *game) termFunctions(end token.Pos) []load.Edit {
	edits := []load.Edit{{From: end, To: end, Text: "\n"}}
	add := func(before string, c clause, source, after string) {
		edits = append(edits, load.Edit{From: end, To: end, Text: before, Origin: g.place},
			load.Edit{From: end, To: end, Text: source + after, Origin: c.Pos()})
	}
	for i, p := range g.state {
		add(fmt.Sprintf("func %s(%s) %s { return ", g.stateName(i), declared(g.Params), p.goType), *p.start, p.start.String(), " }\n")
	}
	for i, hint := range g.hints {
		g.Hints = append(g.Hints, &param{Name: "hint", Hint: true, Go: g.callOf(hint)})
		add(fmt.Sprintf("func %s(%s) interface{} { return ", g.hintName(i), declared(g.stateLast())), hint, g.Hints[i].Go, " }\n")
	}
	if g.conditions == nil {
		return edits
	}
	opening := fmt.Sprintf("func %s(%s) bool { ", g.conditionName(), declared(g.stateLast()))
	for _, condition := range g.conditions {
		add(opening+g.loopFor(condition)+"{ if (", condition, condition.String(), ") {} else { return false } }; ")
		opening = ""
	}
	return append(edits, load.Edit{From: end, To: end, Text: "return true }\n", Origin: g.place})
}

// loopFor returns the head of a loop over i, for a condition that mentions a[i].
func (g *game) loopFor(condition clause) (head string) {
	ast.Inspect(condition.Expr, func(node ast.Node) bool {
		if index, ok := node.(*ast.IndexExpr); ok && condition.part(index.Index).String() == "i" && g.paramNamed(index.X) != nil {
			head = "for i := 0; i < len(" + g.paramNamed(index.X).Name + "); i++ "
		}
		return head == ""
	})
	return head
}

// callOf returns a hint as a call. A function gets all the parameters, or those
// that are no state.
func (g *game) callOf(hint clause) string {
	if _, isCall := hint.Expr.(*ast.CallExpr); isCall {
		return hint.String()
	}
	if object := g.program.Main.Types.Scope().Lookup(hint.String()); object != nil && g.paramNamed(hint.Expr) == nil {
		signature, isFunction := object.Type().Underlying().(*types.Signature)
		if isFunction && signature.Params().Len() == len(g.all) {
			return hint.String() + "(" + namesOf(g.all) + ")"
		}
		if isFunction {
			return hint.String() + "(" + namesOf(g.Params) + ")"
		}
	}
	return "(" + hint.String() + ")"
}

// settleHints reads the hints' types off the program that has their functions.
func (g *game) settleHints(p *load.Program, declarations *graph) error {
	for i, hint := range g.Hints {
		value := declarations.named(g.hintName(i)).Node.(*ast.FuncDecl).Body.List[0].(*ast.ReturnStmt).Results[0]
		t := p.Info.TypeOf(value)
		goType := typeName(t)
		k, known := kinds[goType]
		if k == text || !known && !isBasic(t, types.IsInteger) {
			return p.ErrorAt(g.hints[i].Pos(), "this hint has type %s: want an integer, a bool, []int or []int64", goType)
		}
		hint.Kind, hint.Converts = k, k != truth && !strings.HasSuffix("]"+goType, "]int64")
	}
	return nil
}

// termNames returns the names of all those functions.
func (g *game) termNames() []string {
	names := append(numbered(len(g.state), g.stateName), numbered(len(g.hints), g.hintName)...)
	if g.conditions != nil {
		names = append(names, g.conditionName())
	}
	return names
}

func numbered(count int, name func(int) string) (names []string) {
	for i := range count {
		names = append(names, name(i))
	}
	return names
}
