//go:build go1.22

package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
)

// value translates an expression. It may write statements that must come first.
func (f *function) value(e ast.Expr) value {
	e = ast.Unparen(e)
	if v, ok := f.pinned[e]; ok {
		return v
	}
	f.locate(e)
	t := f.typeOf(e)
	if constant := f.program.Types[e].Value; constant != nil {
		f.types.Name(t) // which refuses float32 and the like
		return value{code: literal(constant, t), typ: t, isLiteral: true}
	} else if f.program.Types[e].IsNil() {
		return value{typ: types.Typ[types.UntypedNil]}
	}
	if logical, ok := e.(*ast.BinaryExpr); ok && (logical.Op == token.LAND || logical.Op == token.LOR) {
		return f.unit.assignable(f.logical(logical), t)
	}
	f.reserveFor(e, t)
	f.sequence(operandsOf(e)...)
	if target, ok := f.staticCallee(e, false); ok {
		return f.functionValue(target, t)
	}
	switch e := e.(type) {
	case *ast.Ident:
		return f.variable(f.program.Uses[e].(*types.Var))
	case *ast.SelectorExpr:
		return f.selector(e, t)
	case *ast.IndexExpr:
		return f.index(e)
	case *ast.SliceExpr:
		return value{code: cxx.Call("sliced", append([]cxx.Code{f.sliceable(e.X)}, f.bounds(e)...)...), typ: t}
	case *ast.StarExpr:
		pointer := f.value(e.X)
		target := dereference(pointer)
		target.pointer = cxx.Call("checkedPtr", pointer.code)
		return target
	case *ast.UnaryExpr:
		return f.unary(e, t)
	case *ast.BinaryExpr:
		return value{code: f.binary(e), typ: t}
	case *ast.CallExpr:
		return f.call(e, t)
	case *ast.TypeAssertExpr:
		return f.assertion(e, t)
	case *ast.CompositeLit:
		return f.compositeLiteral(e, t)
	case *ast.FuncLit:
		return f.functionLiteral(e)
	}
	source.Refuse("%s", types.ExprString(e))
	return value{}
}

// valueAs translates an expression that is assigned to a t.
func (f *function) valueAs(e ast.Expr, t types.Type) value { return f.unit.assignable(f.value(e), t) }

// values translates an expression that gives count values.
func (f *function) values(e ast.Expr, count int) []value {
	if count == 1 {
		return []value{f.value(e)}
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.IndexExpr:
		f.sequence(e.X, e.Index)
		m := f.value(e.X)
		key, found := f.valueAs(e.Index, source.KeyOf(m.typ)), f.mutableTemp(f.unit.zero(source.ElemOf(m.typ)))
		return []value{found, f.temp(value{code: m.code.Dot("get").Call(key.code, found.code), typ: boolType})}
	case *ast.TypeAssertExpr:
		return f.checkedAssertion(e)
	}
	tuple := f.temp(f.value(e))
	values := make([]value, count)
	for i := range values {
		values[i] = f.unit.field(tuple, i)
	}
	return values
}

// spread translates a list of arguments or results, which may be one call's.
func (f *function) spread(list []ast.Expr) (values []value) {
	for _, e := range list {
		if tuple, ok := f.typeOf(e).(*types.Tuple); ok {
			return f.values(e, tuple.Len())
		}
		values = append(values, f.value(e))
	}
	return values
}

func (f *function) variable(v *types.Var) value {
	if source.IsLocal(v) {
		return f.variables[v]
	}
	return f.unit.global(v)
}

func (f *function) selector(e *ast.SelectorExpr, t types.Type) value {
	switch selection := f.program.Selections[e]; {
	case selection == nil:
		return f.unit.global(f.program.Uses[e.Sel].(*types.Var))
	case selection.Kind() == types.MethodExpr:
		return f.methodExpression(selection.Obj(), t)
	default:
		return f.unit.fieldAt(f.value(e.X), selection.Index())
	}
}

func (f *function) index(e *ast.IndexExpr) value {
	x := f.value(e.X)
	if source.IsMap(x.typ) {
		return entry(x, f.valueAs(e.Index, source.KeyOf(x.typ)))
	}
	return item(x, f.integer(e.Index), f.program.IsInRange(e))
}

// integer translates an index or a size, of any type, to an Int.
func (f *function) integer(e ast.Expr) cxx.Code {
	if constant := f.program.Types[e].Value; constant != nil {
		return literal(constant, intType)
	}
	return f.unit.convert(f.value(e), intType).code
}

// sliceable translates the operand of a slice expression to a string or a slice.
func (f *function) sliceable(e ast.Expr) cxx.Code {
	x := f.value(e)
	switch {
	case source.IsArray(x.typ):
		return cxx.Call("sliceOf", address(x, false).code)
	case source.IsPointer(x.typ):
		return cxx.Call("sliceOf", x.code)
	}
	return f.unit.typed(x)
}

func (f *function) bounds(e *ast.SliceExpr) []cxx.Code {
	bounds := []cxx.Code{cxx.Int(0)}
	if e.Low != nil {
		bounds[0] = f.integer(e.Low)
	}
	for _, bound := range []ast.Expr{e.High, e.Max} {
		if bound != nil {
			bounds = append(bounds, f.integer(bound))
		}
	}
	return bounds
}

// literal writes a constant of type t, without naming the type.
func literal(v constant.Value, t types.Type) cxx.Code {
	switch {
	case source.IsString(t):
		return cxx.Quote(constant.StringVal(v))
	case source.IsFloat(t):
		x, _ := constant.Float64Val(constant.ToFloat(v))
		return cxx.Float(x)
	case source.IsBool(t):
		return cxx.Bool(constant.BoolVal(v))
	}
	if n, fits := constant.Int64Val(constant.ToInt(v)); fits {
		return cxx.Int(n)
	}
	n, _ := constant.Uint64Val(constant.ToInt(v))
	return cxx.Uint(n)
}
