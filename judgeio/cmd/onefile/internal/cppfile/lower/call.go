//go:build go1.22

package lower

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/ctype"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// A callee is a function or a method that is known at translation.
type callee struct {
	function   *types.Func
	typeArgs   []types.Type
	forwarding *forwarding
	receiver   *value
}

func (c callee) isSame(other callee) bool {
	return c.function == other.function && slices.EqualFunc(c.typeArgs, other.typeArgs, types.Identical) &&
		c.forwarding.isSame(other.forwarding)
}

func (c callee) wantedName() string {
	if syntax.ReceiverOf(c.function) != nil {
		return ctype.QualifiedName(syntax.ReceiverName(c.function)) + "_" + c.function.Name()
	}
	return ctype.QualifiedName(c.function)
}

func (c callee) isDynamic() bool { return c.receiver != nil && types.IsInterface(c.receiver.typ) }

// invoke writes a call, with arguments that fit the parameters.
func (u *unit) invoke(c callee, args ...cxx.Code) cxx.Code {
	if c.receiver != nil {
		args = append(u.passed(c, *c.receiver), args...)
	}
	if c.isDynamic() {
		return u.methodDispatcher(c.receiver.typ, c.function).Call(args...)
	}
	return u.nameOf(c).Call(args...)
}

// passed returns the code of arguments. They need no copy if c changes nothing.
func (u *unit) passed(c callee, values ...value) (args []cxx.Code) {
	if !u.program.OnlyReads(c.function) {
		return codesOf(values)
	}
	for _, v := range values {
		args = append(args, v.code)
	}
	return args
}

// method finds a method of x by the name of another, and the receiver to pass.
// If calledAtOnce, that receiver need not outlast the statement.
func (u *unit) method(x value, named types.Object, calledAtOnce bool) callee {
	found, path, _ := types.LookupFieldOrMethod(x.typ, true, named.Pkg(), named.Name())
	c := callee{function: found.(*types.Func)}
	x = u.fieldAt(x, path[:len(path)-1])
	switch wantsPointer := source.HasPointerReceiver(found); {
	case wantsPointer && !source.IsPointer(x.typ):
		x = address(x, calledAtOnce && !u.program.Leaks(syntax.ReceiverOf(c.function.Origin())))
	case !wantsPointer && source.IsPointer(x.typ):
		x = dereference(x)
	}
	c.receiver = &x
	base := x.typ
	if source.IsPointer(base) {
		base = source.ElemOf(base)
	}
	if named, ok := types.Unalias(base).(*types.Named); ok {
		c.typeArgs = (*source.Instance)(nil).All(named.TypeArgs())
	}
	return c
}

// staticCallee resolves e if it names a function, or a method of a value.
func (f *function) staticCallee(e ast.Expr, calledAtOnce bool) (c callee, ok bool) {
	switch e := ast.Unparen(e).(type) {
	case *ast.IndexExpr:
		if _, isGeneric := f.program.TypeOf(e.X).(*types.Signature); isGeneric {
			return f.staticCallee(e.X, calledAtOnce)
		}
	case *ast.IndexListExpr:
		return f.staticCallee(e.X, calledAtOnce)
	case *ast.SelectorExpr:
		if selection := f.program.Selections[e]; selection == nil {
			return f.staticCallee(e.Sel, calledAtOnce)
		} else if selection.Kind() == types.MethodVal {
			return f.unit.method(f.value(e.X), selection.Obj(), calledAtOnce), true
		}
	case *ast.Ident:
		if function, ok := f.program.Uses[e].(*types.Func); ok {
			return callee{function: function, typeArgs: f.instance.All(f.program.Instances[e].TypeArgs)}, true
		}
	}
	return callee{}, false
}

func (f *function) call(e *ast.CallExpr, t types.Type) value {
	if f.program.Types[e.Fun].IsType() {
		return f.conversion(e, t)
	} else if f.program.Types[e.Fun].IsBuiltin() {
		return f.builtin(e, t)
	} else if target, ok := f.staticCallee(e.Fun, true); ok {
		return value{code: f.staticCall(target, e), typ: t}
	}
	f.facts.HidesCalls = true
	if c := f.loopCallee; c != nil && c.variable == f.program.UsedVariable(e.Fun) {
		return value{code: c.copy.Dot("call").Call(codesOf(f.arguments(e, false))...), typ: t}
	}
	function := f.value(e.Fun) // owned, since a closure may clear the variable that holds it
	return value{code: function.owned().Arrow("call").Call(codesOf(f.arguments(e, false))...), typ: t}
}

func (f *function) staticCall(target callee, e *ast.CallExpr) cxx.Code {
	if target.isDynamic() {
		return f.unit.invoke(target, codesOf(f.arguments(e, false))...)
	} else if f.program.IsFmt(target.function) {
		return f.lowerFmt(target.function, e)
	} else if f.canForward(target.function, e) {
		return f.forward(target, e)
	}
	declared := target.function.Origin().Type().(*types.Signature)
	packBriefly := declared.Variadic() && !f.program.Leaks(declared.Params().At(declared.Params().Len()-1))
	args := f.unit.passed(target, f.arguments(e, packBriefly)...)
	f.locate(e)
	return f.unit.invoke(target, args...)
}

func (f *function) arguments(e *ast.CallExpr, packBriefly bool) []value {
	signature := source.SignatureOf(f.typeOf(e.Fun))
	parameters, values := source.PartsOf(signature.Params()), f.spread(e.Args)
	if last := len(parameters) - 1; signature.Variadic() && !e.Ellipsis.IsValid() {
		values = append(values[:last:last], f.pack(parameters[last], values[last:], packBriefly))
	}
	for i, v := range values {
		values[i] = f.unit.assignable(v, parameters[i])
	}
	return values
}
