//go:build go1.22

package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/ctype"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
)

func (f *function) unary(e *ast.UnaryExpr, t types.Type) value {
	if e.Op == token.ARROW {
		source.Refuse("a channel")
	}
	x := f.value(e.X)
	switch _, isLiteral := ast.Unparen(e.X).(*ast.CompositeLit); {
	case e.Op == token.AND && isLiteral:
		return f.newPointer(e, x)
	case e.Op == token.AND:
		return address(x, false)
	case e.Op == token.ADD:
		return x
	case e.Op == token.XOR:
		return value{code: cxx.Prefix("~", x.code), typ: t}
	}
	return value{code: cxx.Prefix(e.Op.String(), x.code), typ: t}
}

func (u *unit) newCopy(v value) value {
	return value{code: cxx.Template("newCopy", u.types.Name(v.typ)).Call(v.code), typ: types.NewPointer(v.typ)}
}

func (f *function) logical(e *ast.BinaryExpr) value {
	x := asWritten(e.X, f.value(e.X))
	if e.Op == token.LAND {
		x.code = f.guard(x.code, e.Y)
	}
	return f.shortCircuit(x, e.Op, func() value { return asWritten(e.Y, f.value(e.Y)) })
}

// guard returns the condition under which guarded runs. If that is a slow path,
// it tells the compiler, which then lays out the fast path with no jump.
func (f *function) guard(condition cxx.Code, guarded ast.Node) cxx.Code {
	slowPath := f.program.SlowPath(guarded)
	if slowPath == nil {
		return condition
	}
	f.unit.slowPaths[slowPath] = true
	return cxx.Call("UNLIKELY", cxx.Call("bool", condition)) // or a comma in a template would split it
}

// shortCircuit joins x and right by && or ||. If right needs statements, those
// go behind a test of x.
func (f *function) shortCircuit(x value, op token.Token, right func() value) value {
	var y value
	steps := f.out.Capture(func() { y = right() })
	if steps == nil {
		return value{code: cxx.Chain(op.String(), x.code, y.code), typ: x.typ}
	}
	result := f.mutableTemp(x)
	if op == token.LOR {
		f.out.Linef("if (!$1) {", result.code)
	} else {
		f.out.Linef("if ($1) {", result.code)
	}
	f.out.Add(steps...)
	f.out.Linef("$1 = $2;", result.code, y.code)
	f.out.Linef("}")
	return result
}

func (f *function) binary(e *ast.BinaryExpr) cxx.Code {
	x := f.value(e.X)
	if e.Op == token.SHL || e.Op == token.SHR {
		return cxx.Infix(f.unit.typed(x).Grouped(), e.Op.String(), f.shiftCount(e.Y))
	}
	y := f.value(e.Y)
	switch areScalars := source.IsScalar(x.typ) && source.IsScalar(y.typ); {
	case e.Op == token.AND_NOT:
		return cxx.Infix(x.code.Grouped(), "&", cxx.Prefix("~", f.unit.typed(y)))
	case e.Op == token.EQL && !areScalars:
		return f.unit.equal(x, y)
	case e.Op == token.NEQ && !areScalars:
		return cxx.Prefix("!", f.unit.equal(x, y))
	case source.IsString(x.typ) && e.Op == token.ADD:
		f.types.Allow(ctype.StringJoin)
	case source.IsString(x.typ):
		f.types.Allow(ctype.StringOrder)
	}
	return cxx.Infix(asWritten(e.X, x).code, e.Op.String(), asWritten(e.Y, y).code)
}

func (f *function) shiftCount(e ast.Expr) cxx.Code {
	count := f.program.Types[e].Value
	if count == nil {
		return f.value(e).code
	}
	if count = constant.ToInt(count); constant.Compare(count, token.GTR, constant.MakeInt64(64)) {
		return cxx.Int(64)
	}
	return literal(count, intType)
}

// asWritten keeps an operand together if parentheses or a conversion did in Go.
func asWritten(e ast.Expr, v value) value {
	if _, isBare := e.(*ast.BinaryExpr); !isBare {
		v.code = v.code.Grouped()
	}
	return v
}

// equal writes x == y, for operands of any types.
func (u *unit) equal(x, y value) cxx.Code {
	switch {
	case source.IsNil(y.typ):
		return x.code.Dot("isNil").Call()
	case source.IsNil(x.typ):
		return u.equal(y, x)
	case types.IsInterface(x.typ) && types.AssignableTo(y.typ, x.typ):
		y = u.assignable(y, x.typ)
	case types.IsInterface(y.typ):
		x = u.assignable(x, y.typ)
	}
	u.types.AllowEquality(x.typ, false)
	if x.isLiteral && y.isLiteral {
		x.code = u.typed(x)
	}
	return cxx.Infix(x.code.Grouped(), "==", y.code.Grouped())
}
