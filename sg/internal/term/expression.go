//go:build go1.22

package term

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"strconv"
	"strings"

	"github.com/impartial/impartial/sg/internal/table"
)

// text returns t as a Go expression.
func (p *printer) text(t *Term) string { return formatted(p.expression(t)) }

func formatted(e ast.Expr) string {
	var out strings.Builder
	must(format.Node(&out, token.NewFileSet(), e))
	return out.String()
}

func call(function string, arguments ...ast.Expr) ast.Expr {
	return &ast.CallExpr{Fun: ast.NewIdent(function), Args: arguments}
}

// expression leaves most brackets to go/format, which adds those that
// precedence demands.
func (p *printer) expression(t *Term) ast.Expr {
	e := p.spelledOut(t)
	if _, isCall := e.(*ast.CallExpr); isCall {
		if name, ok := p.variables[t.key()]; ok {
			return ast.NewIdent(name)
		}
	}
	return e
}

func (p *printer) spelledOut(t *Term) ast.Expr {
	switch t.Feature {
	case constant:
		if t.Interval.Letters {
			return ast.NewIdent(strconv.QuoteRuneToASCII(rune(t.number)))
		}
		return ast.NewIdent(t.Kind.Spell(table.Value{Number: t.number}))
	case input:
		return p.converted(p.unconvertedInput(t), t.Kind, p.Table.Params[t.number].Converts)
	case derived:
		return p.converted(call(p.Table.Name, ast.NewIdent(t.derivation.argument(p.params))), t.Kind, p.Table.AnswerType != "")
	case lengthOf:
		if list := t.Operands[0]; list.Feature == input && int(list.number) < len(p.params) {
			return call("int64", call("len", p.unconvertedInput(list)))
		}
	case item:
		return ast.NewIdent(p.items[t.number])
	case not:
		return opposite(p.expression(t.Operands[0]))
	case Plus:
		if t.Operands[0].key() == t.Operands[1].key() {
			return p.expression(New(Times, Constant(Number, 2), t.Operands[0]))
		}
	case lookup:
		return p.lookup(t)
	case choice: // inside an expression, where only truths are chosen
		condition := t.Operands[0]
		return p.expression(New(Or, New(And, condition, t.Operands[1]), New(And, Not(condition), t.Operands[2])))
	}
	if t.Feature.Scalar != nil {
		return p.mapped(t)
	}
	pattern, err := parser.ParseExpr(t.Feature.Go)
	must(err)
	return p.fill(pattern, t.Operands)
}

// unconvertedInput returns a parameter's name, or the call that gives a hint.
func (p *printer) unconvertedInput(t *Term) ast.Expr {
	switch param := p.Table.Params[t.number]; {
	case !param.Hint:
		return ast.NewIdent(p.params[t.number])
	case param.Go != "":
		function, arguments, _ := strings.Cut(strings.TrimSuffix(param.Go, ")"), "(")
		return call(function, ast.NewIdent(arguments))
	default:
		return call(param.Name, ast.NewIdent(strings.Join(p.params, ", ")))
	}
}

// converted returns e as an int64 or a []int64, if that is needed.
func (p *printer) converted(e ast.Expr, kind Kind, needed bool) ast.Expr {
	switch {
	case !needed:
		return e
	case kind == List:
		return call(p.use("toInt64s"), e)
	}
	return call(goTypes[kind], e)
}

// fill copies a feature's Go, with operands in place of x and y.
func (p *printer) fill(pattern ast.Expr, operands []*Term) ast.Expr {
	switch e := pattern.(type) {
	case *ast.ParenExpr:
		return p.fill(e.X, operands)
	case *ast.BasicLit:
		return ast.NewIdent(e.Value)
	case *ast.UnaryExpr:
		return &ast.UnaryExpr{Op: e.Op, X: p.fill(e.X, operands)}
	case *ast.BinaryExpr:
		return binary(p.fill(e.X, operands), e.Op, p.fill(e.Y, operands))
	case *ast.CallExpr:
		call := &ast.CallExpr{Fun: ast.NewIdent(p.use(e.Fun.(*ast.Ident).Name))}
		for _, argument := range e.Args {
			call.Args = append(call.Args, p.fill(argument, operands))
		}
		return call
	}
	return p.expression(operands[strings.Index("xy", pattern.(*ast.Ident).Name)])
}

var (
	mirrored = map[token.Token]token.Token{token.EQL: token.EQL, token.LSS: token.GTR, token.ADD: token.ADD}
	negated  = map[token.Token]token.Token{token.EQL: token.NEQ, token.LSS: token.GEQ, token.GTR: token.LEQ}
)

// binary puts a constant where a person would, and brackets where a reader
// would have to look up Go's precedence.
func binary(x ast.Expr, op token.Token, y ast.Expr) ast.Expr {
	if mirror, ok := mirrored[op]; ok && isLiteral(x) {
		x, op, y = y, mirror, x
	} else if op == token.MUL && isLiteral(y) {
		x, y = y, x
	}
	if isComparison(op) && isLiteral(y) {
		x = unconverted(x)
	}
	if inner, ok := y.(*ast.BinaryExpr); ok && inner.Op == op && (op == token.LAND || op == token.LOR) {
		return binary(binary(x, op, inner.X), op, inner.Y)
	}
	return &ast.BinaryExpr{X: bracketed(x, op), Op: op, Y: bracketed(y, op)}
}

// unconverted drops the int64 around a length that meets only constants.
func unconverted(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.CallExpr:
		if e.Fun.(*ast.Ident).Name == "int64" {
			return e.Args[0]
		}
	case *ast.BinaryExpr:
		if e.Op == token.REM && isLiteral(e.Y) {
			return &ast.BinaryExpr{X: unconverted(e.X), Op: e.Op, Y: e.Y}
		}
	}
	return e
}

func isComparison(op token.Token) bool { return op.Precedence() == token.EQL.Precedence() }

func isLiteral(e ast.Expr) bool {
	name, ok := e.(*ast.Ident)
	return ok && !token.IsIdentifier(name.Name)
}

func bracketed(e ast.Expr, outer token.Token) ast.Expr {
	isBitwise := func(op token.Token) bool { return op >= token.AND && op <= token.AND_NOT }
	if inner, ok := e.(*ast.BinaryExpr); ok &&
		(isComparison(outer) && isComparison(inner.Op) || isBitwise(outer) && inner.Op != outer ||
			isBitwise(inner.Op) && inner.Op != outer && inner.Op.Precedence() == outer.Precedence()) {
		return &ast.ParenExpr{X: e}
	}
	return e
}

func opposite(e ast.Expr) ast.Expr {
	if b, ok := e.(*ast.BinaryExpr); ok && negated[b.Op] != token.ILLEGAL {
		return &ast.BinaryExpr{X: b.X, Op: negated[b.Op], Y: b.Y}
	}
	return &ast.UnaryExpr{Op: token.NOT, X: e}
}

func (p *printer) lookup(t *Term) ast.Expr {
	entries := strings.Fields(strings.Trim(fmt.Sprint(t.entries), "[]"))
	entry := &ast.IndexExpr{X: ast.NewIdent("[...]int64{" + strings.Join(entries, ", ") + "}"), Index: p.expression(t.Operands[0])}
	if t.Kind == Number {
		return entry
	}
	entry.X = ast.NewIdent(strconv.Quote(strings.Join(entries, "")))
	return binary(entry, token.EQL, ast.NewIdent("'1'"))
}

// key is the same for two terms only if they are the same expression.
func (t *Term) key() string {
	key := fmt.Sprint(t.Feature.Name, t.Feature.Go, t.number, t.entries)
	for _, operand := range t.Operands {
		key += "(" + operand.key() + ")"
	}
	return key
}

// must stops at an error in Go that this package itself wrote.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
