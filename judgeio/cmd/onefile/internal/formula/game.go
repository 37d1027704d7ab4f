//go:build go1.22

package formula

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
)

// A kind is the engine's name for a type.
type kind int

const (
	number kind = iota
	truth
	list
	text
)

const maxParams = 8

// The types that a parameter may have.
var kinds = map[string]kind{"int": number, "int64": number, "bool": truth, "[]int": list, "[]int64": list, "string": text}

// typeName spells a type without its aliases.
func typeName(t types.Type) string {
	if slice, ok := types.Unalias(t).(*types.Slice); ok {
		return "[]" + typeName(slice.Elem())
	}
	return types.TypeString(types.Unalias(t), (*types.Package).Name)
}

// A game is a function with a directive. The child gets its exported fields.
type game struct {
	Name       string
	Answer     kind
	AnswerType string   // unless it is int64 or bool
	Params     []*param // but for the state
	Hints      []*param
	HasState   bool

	program    *load.Program
	decl       *ast.FuncDecl
	place      token.Pos // of the directive
	all        []*param  // in the order of the signature
	state      []*param
	limits     map[quantity]interval
	conditions []clause
	hints      []clause
}

// A param is a parameter, or a hint.
type param struct {
	Name                         string
	Kind                         kind
	Hint                         bool
	Go                           string // a hint's call
	Converts                     bool
	Low, High, Shortest, Longest int64
	Alphabet                     string
	Distinct, Ascending          bool
	Group                        int

	goType string
	start  *clause // its value, if it is state
}

func newGame(p *load.Program, file *load.File, decl *ast.FuncDecl) (*game, error) {
	g := &game{Name: decl.Name.Name, program: p, decl: decl}
	var terms []clause
	for _, comment := range decl.Doc.List {
		if !isDirective(comment) {
			continue
		}
		if !g.place.IsValid() {
			g.place = comment.Pos()
		}
		more, err := parseLine(p.Fset, comment)
		if err != nil {
			return nil, err
		}
		terms = append(terms, more...)
	}
	if err := g.readSignature(file); err != nil {
		return nil, err
	}
	return g, g.readTerms(terms)
}

func (g *game) readSignature(file *load.File) error {
	p := g.program
	signature := p.Info.Defs[g.decl.Name].Type().(*types.Signature)
	switch {
	case signature.Recv() != nil || signature.TypeParams() != nil || signature.Variadic() || g.decl.Body == nil:
		return p.ErrorAt(g.decl.Pos(), "%s needs a plain function: no method, type parameter or ...", directive)
	case signature.Params().Len() > maxParams:
		return p.ErrorAt(g.decl.Pos(), "%s has more than %d parameters", g.Name, maxParams)
	case signature.Results().Len() != 1 || !isBasic(signature.Results().At(0).Type(), types.IsBoolean|types.IsInteger):
		return p.ErrorAt(g.decl.Pos(), "%s must return one bool or integer", g.Name)
	}
	result := signature.Results().At(0).Type()
	if isBasic(result, types.IsBoolean) {
		g.Answer = truth
	}
	if name := typeName(result); name != "int64" && name != "bool" {
		g.AnswerType = sourceOf(file, g.decl.Type.Results.List[0].Type)
	}
	for i := range signature.Params().Len() {
		v := signature.Params().At(i)
		goType := typeName(v.Type())
		k, supported := kinds[goType]
		switch {
		case !supported:
			return p.ErrorAt(v.Pos(), "%s has type %s: want int, int64, []int, []int64, string or bool", v.Name(), goType)
		case v.Name() == "" || v.Name() == "_":
			return p.ErrorAt(g.decl.Pos(), "each parameter of %s needs a name", g.Name)
		}
		g.all = append(g.all, &param{Name: v.Name(), Kind: k, Converts: goType == "int" || goType == "[]int", goType: goType})
	}
	return nil
}

func isBasic(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

func sourceOf(file *load.File, node ast.Node) string {
	return string(file.Text[node.Pos()-file.FileStart : node.End()-file.FileStart])
}

// paramNamed returns the parameter that e names, or nil.
func (g *game) paramNamed(e ast.Expr) *param {
	name, ok := ast.Unparen(e).(*ast.Ident)
	i := slices.IndexFunc(g.all, func(p *param) bool { return ok && p.Name == name.Name })
	if i < 0 {
		return nil
	}
	return g.all[i]
}

// constantOf returns the value of e in the function's scope, or an unknown one.
func (g *game) constantOf(e ast.Expr) constant.Value {
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	err := types.CheckExpr(g.program.Fset, g.program.Main.Types, g.decl.Body.Lbrace, e, info)
	if err != nil || info.Types[e].Value == nil {
		return constant.MakeUnknown()
	}
	return info.Types[e].Value
}

// readTerms sorts the terms into state, limits, hints and conditions.
func (g *game) readTerms(terms []clause) error {
	var links []link
	for _, term := range terms {
		if chain := linksOf(term); chain != nil {
			links = append(links, chain...)
		} else if err := g.readPlainTerm(term); err != nil {
			return err
		}
	}
	for _, l := range links {
		g.readState(l)
	}
	for _, p := range g.all {
		if p.start == nil {
			g.Params = append(g.Params, p)
		} else {
			g.state = append(g.state, p)
		}
	}
	if g.Params == nil {
		return g.program.ErrorAt(g.place, "%s has no parameter that varies", g.Name)
	}
	g.HasState = g.state != nil
	err := g.readLimits(links)
	// An earlier condition may guard a later one against a panic.
	slices.SortStableFunc(g.conditions, func(a, b clause) int { return cmp.Compare(a.Pos(), b.Pos()) })
	return err
}

func (g *game) readState(l link) {
	x, y := g.paramNamed(l.x.Expr), g.paramNamed(l.y.Expr)
	switch {
	case l.op != token.EQL:
	case x != nil && x.start == nil:
		x.start = &l.y
	case y != nil && y.start == nil:
		y.start = &l.x
	}
}

// readPlainTerm reads a term that is no comparison.
func (g *game) readPlainTerm(term clause) error {
	call, _ := term.Expr.(*ast.CallExpr)
	name, subject := "", (*param)(nil)
	if call != nil && len(call.Args) > 0 {
		name, subject = term.part(call.Fun).String(), g.paramNamed(call.Args[0])
	}
	_, isUsers := g.program.Main.Types.Scope().Lookup(name).(*types.Func)
	switch {
	case name == "hint":
		for _, argument := range call.Args {
			g.hints = append(g.hints, term.part(argument))
		}
	case isUsers || !slices.Contains([]string{"letters", "distinct", "ascending"}, name):
		g.readFlag(term)
		g.conditions = append(g.conditions, term)
	case name == "letters":
		letters := g.constantOf(call.Args[len(call.Args)-1])
		if len(call.Args) != 2 || subject == nil || subject.Kind != text || letters.Kind() != constant.String || constant.StringVal(letters) == "" {
			return g.program.ErrorAt(term.Pos(), `want a string parameter and its letters, as in letters(s, "01")`)
		}
		subject.Alphabet = constant.StringVal(letters)
	case len(call.Args) != 1 || subject == nil || subject.Kind < list:
		return g.program.ErrorAt(term.Pos(), "%s takes one parameter that is a slice or a string", name)
	case name == "distinct":
		subject.Distinct = true
	default:
		subject.Ascending = true
	}
	return nil
}

// readFlag takes a term such as first, or !first, for state.
func (g *game) readFlag(term clause) {
	flag, value := term.Expr, "true"
	if negation, ok := flag.(*ast.UnaryExpr); ok && negation.Op == token.NOT {
		flag, value = negation.X, "false"
	}
	if p := g.paramNamed(flag); p != nil && p.Kind == truth {
		p.start = &clause{Expr: flag, code: value}
	}
}
