//go:build go1.22

package lower

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/ctype"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/link"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
)

// A closure is a struct in the making, whose members are what it captures.
type closure struct {
	call                                *function
	members                             []cxx.Line
	parameters, initialisers, arguments []cxx.Code
	bytes                               int64 // of the members that are copies
	isLiteral                           bool
}

func (f *function) newClosure() *closure { return &closure{call: f.newBody()} }

func (c *closure) addMember(member, parameter cxx.Code, wanted string, argument cxx.Code) (name cxx.Code) {
	name = c.call.out.Declare(wanted)
	c.members, c.parameters = append(c.members, cxx.Linef("$1 $2;", member, name)), append(c.parameters, cxx.Declarator(parameter, name))
	c.initialisers, c.arguments = append(c.initialisers, name.Call(name)), append(c.arguments, argument)
	return name
}

// hold gives the closure a copy of v, and returns that as its call sees it.
func (c *closure) hold(v value, wanted string) value {
	if v.isLiteral || source.IsNil(v.typ) {
		return v
	}
	c.bytes += ctype.Size(v.typ)
	return value{code: c.addMember(c.call.types.Name(v.typ), c.call.types.Parameter(v.typ), wanted, v.code), typ: v.typ}
}

func (c *closure) holdReceiver(target callee) callee {
	if target.receiver != nil {
		receiver := c.hold(*target.receiver, "receiver")
		target.receiver = &receiver
	}
	return target
}

// capture takes a variable that never changes by value, one on the heap by its
// pointer, and any other by reference: the closure then dies first.
func (c *closure) capture(v *types.Var, outer value) {
	switch reference := cxx.Format("$1&", c.call.types.Name(outer.typ)); {
	case outer.isLiteral:
		c.call.variables[v] = outer
	case c.call.program.Outlives(v):
		c.call.bind(v, c.hold(address(outer, false), v.Name()).code)
	case c.call.program.IsShared(v):
		c.call.bind(v, c.addMember(reference, reference, v.Name(), outer.code))
	default:
		c.call.bind(v, c.hold(outer, v.Name()).code)
	}
}

// finish defines the struct, and returns its name.
func (c *closure) finish(base, header cxx.Code) cxx.Code {
	name := c.call.unit.names.Global(c.call.name + "_func")
	lines := append([]cxx.Line{cxx.Linef("struct $1 : $2 {", name, c.numbered(name, base))}, c.members...)
	if c.members != nil {
		lines = append(lines, cxx.Linef("$1", cxx.Constructor(name, c.parameters, c.initialisers)))
	}
	definition := &link.Definition{Before: lines, Header: header, Body: c.call.out.Lines, After: []cxx.Line{cxx.Linef("};")}, Facts: c.call.facts}
	*c.call.closures = slices.Insert(*c.call.closures, 0, c.call.specialised(definition, cxx.Word("call"))...)
	return name
}

// allocate makes the struct that finish has named, on the heap.
func (c *closure) allocate(name cxx.Code) cxx.Code {
	return cxx.Format("new $1", name.Call(c.arguments...))
}

// finishAsValue leaves it to allocate where the struct lies.
func (c *closure) finishAsValue(header cxx.Code, allocate func(name cxx.Code) cxx.Code) value {
	t := c.call.signature
	return value{code: c.call.types.Name(t).Call(allocate(c.finish(c.call.types.ClosureBase(t), header))), typ: t}
}

func (f *function) translateLiteral(literal *ast.FuncLit) (c *closure, header cxx.Code) {
	c = f.newClosure()
	for _, v := range f.program.Captures(literal) {
		c.capture(v, f.variables[v])
	}
	return c, c.call.body(cxx.Word("call"), f.program.TypeOf(literal).(*types.Signature), literal.Body)
}

func (f *function) functionLiteral(literal *ast.FuncLit) value {
	c, header := f.translateLiteral(literal)
	c.isLiteral = true
	if !f.closureSuitsStack(literal) {
		return c.finishAsValue(header, c.allocate)
	}
	return c.finishAsValue(header, func(name cxx.Code) cxx.Code { return cxx.Call("lent", f.declareClosure(c, name)) })
}

// functionValue makes a value of a function, or of a method with its receiver.
func (f *function) functionValue(target callee, t types.Type) value {
	c := f.newClosure()
	target = c.holdReceiver(target)
	return c.delegate(t, func(args []value) cxx.Code { return f.unit.invoke(target, codesOf(args)...) })
}

// methodExpression makes a function of T.method.
func (f *function) methodExpression(method types.Object, t types.Type) value {
	return f.newClosure().delegate(t, func(args []value) cxx.Code {
		return f.unit.invoke(f.unit.method(args[0], method, true), codesOf(args[1:])...)
	})
}

// delegate finishes a closure of type t that only makes another call.
func (c *closure) delegate(t types.Type, call func(args []value) cxx.Code) value {
	c.call.signature = source.SignatureOf(t)
	args, parameters := c.call.unit.plainParameters(c.call.out.Scope, source.PartsOf(c.call.signature.Params()))
	c.call.out.Linef("return $1;", call(args))
	return c.finishAsValue(cxx.Declarator(c.call.types.Name(source.ResultOf(c.call.signature)), cxx.Call("call", parameters...)), c.allocate)
}

// plainParameters declares parameters that a function only passes on.
func (u *unit) plainParameters(in *cxx.Scope, list []types.Type) (args []value, declared []cxx.Code) {
	for _, t := range list {
		name := in.Declare("arg")
		args, declared = append(args, value{code: name, typ: t}), append(declared, cxx.Declarator(u.types.Parameter(t), name))
	}
	return args, declared
}

func codesOf(values []value) (codes []cxx.Code) {
	for _, v := range values {
		codes = append(codes, v.owned())
	}
	return codes
}
