//go:build go1.22

package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/ctype"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/link"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
)

// A function is the body of a C++ function in the making.
type function struct {
	enclosing
	out       *cxx.Block
	variables map[*types.Var]value
	pinned    map[ast.Expr]value // already evaluated

	signature   *types.Signature
	results     []value    // if they are named
	deferMark   cxx.Code   // the top of the deferred calls on entry, if it defers any on the heap
	localDefers []cxx.Code // the variables of those on the stack, so far
	jumps       jumps
	facts       link.Facts

	parameterNames []cxx.Code
	loopCallee     *loopCallee // nil unless the function is a template
}

// enclosing is what a declared function shares with the closures in it.
type enclosing struct {
	unit    *unit
	program *source.Program // the unit's, as are the types
	types   *ctype.Table

	pkg        *source.Package
	name       string
	isMessage  bool // what it formats is an error message
	instance   *source.Instance
	forwarding *forwarding
	closures   *[]*link.Definition // each before those within it
	comments   *[]*ast.CommentGroup
}

// newFunction starts on node, a declaration or an initialiser in pkg.
func (u *unit) newFunction(pkg *source.Package, node ast.Node, name string) *function {
	comments := slices.DeleteFunc(slices.Clone(u.program.FileOf(node).Comments), func(group *ast.CommentGroup) bool {
		return group.Pos() < node.Pos() || group.Pos() > node.End()
	})
	return enclosing{
		unit: u, program: u.program, types: u.types,
		pkg: pkg, name: name, closures: new([]*link.Definition), comments: &comments,
	}.newBody()
}

// newBody starts on the declared function, or on a closure within it.
func (e enclosing) newBody() *function {
	return &function{
		enclosing: e, out: &cxx.Block{Scope: e.unit.names.NewScope()},
		variables: map[*types.Var]value{}, pinned: map[ast.Expr]value{},
	}
}

func (u *unit) translateFunction(c callee, name cxx.Code) {
	decl, pkg := u.program.FuncDecl(c.function), u.program.PackageOf(c.function)
	u.vet(pkg, decl)
	f := u.newFunction(pkg, decl, name.String())
	f.instance, f.forwarding = u.program.Instantiate(c.function, c.typeArgs), c.forwarding
	f.isMessage = u.program.Intrinsic(c.function).IsMessage
	f.locate(decl)
	header := f.body(name, c.function.Type().(*types.Signature), decl.Body)
	definition := &link.Definition{Name: name.String(), Header: header, Before: cxx.Comment(decl.Doc.Text()), Body: f.out.Lines, Facts: f.facts}
	u.define(pkg, decl, f.specialised(definition, name)...)
	u.define(pkg, decl, *f.closures...)
}

// body translates a function's statements into f.out.Lines, and returns its header.
func (f *function) body(name cxx.Code, signature *types.Signature, body *ast.BlockStmt) (header cxx.Code) {
	f.signature = f.instance.Of(signature).(*types.Signature)
	f.loopCallee = f.findLoopCallee(body)
	header = cxx.Declarator(f.types.Name(source.ResultOf(f.signature)), name.Call(f.parameters(signature)...))
	if f.loopCallee != nil {
		f.copyLoopCallee()
	}
	for i := 0; i < signature.Results().Len(); i++ {
		if result := signature.Results().At(i); result.Name() != "" {
			f.results = append(f.results, f.declare(result, f.unit.zero(f.instance.Of(result.Type()))))
		}
	}
	if f.defersOnHeap(body) {
		f.deferMark = f.out.Declare("deferredOnEntry")
		f.out.Linef("Deferred* $1 = lastDeferred;", f.deferMark)
	}
	f.statements(body.List)
	if signature.Results().Len() == 0 {
		f.runDeferred()
	}
	return header
}

func (f *function) parameters(signature *types.Signature) (declared []cxx.Code) {
	if signature.Recv() != nil {
		declared = append(declared, f.parameter(signature.Recv()))
	}
	for i := 0; i < signature.Params().Len(); i++ {
		if v := signature.Params().At(i); f.forwarding.binds(v) {
			declared = append(declared, f.forwardedParameters(v)...)
		} else {
			declared = append(declared, f.parameter(v))
		}
	}
	return declared
}

// parameter declares v, and copies the argument if v cannot stand for it. A
// template copies slices too, or its loop would load them again after each call.
func (f *function) parameter(v *types.Var) cxx.Code {
	t := f.instance.Of(v.Type())
	var name cxx.Code
	switch {
	case v.Name() == "" || v.Name() == "_":
		name = f.out.Declare("arg")
	case f.program.Outlives(v) || f.program.Changes(v) && !source.IsScalar(t) || f.loopCallee != nil && source.IsSlice(t):
		name = f.out.Declare(v.Name() + "_in")
		f.declare(v, value{code: name, typ: t})
	default:
		name = f.bind(v, f.out.Declare(v.Name())).code
	}
	f.parameterNames = append(f.parameterNames, name)
	return cxx.Declarator(f.types.Parameter(t), name)
}

// declare defines a local variable, on the heap if it outlives its scope.
func (f *function) declare(v *types.Var, initial value) value {
	t := f.instance.Of(v.Type())
	code, name := f.unit.assignable(initial, t).code, f.out.Declare(v.Name())
	f.reserve(ctype.Size(t)) // one on the heap starts as a copy of a temporary
	if f.program.Outlives(v) {
		code = f.unit.newCopy(value{code: code, typ: t}).code
	}
	f.out.Linef("$1 $2 = $3;", f.types.Name(f.storageOf(v)), name, code)
	return f.bind(v, name)
}

// storageOf returns the type of the C++ variable for v.
func (f *function) storageOf(v *types.Var) types.Type {
	if f.program.Outlives(v) {
		return types.NewPointer(f.instance.Of(v.Type()))
	}
	return f.instance.Of(v.Type())
}

// bind makes name the C++ variable for v.
func (f *function) bind(v *types.Var, name cxx.Code) value {
	if storage := (value{code: name, typ: f.storageOf(v)}); f.program.Outlives(v) {
		f.variables[v] = dereference(storage)
	} else {
		storage.isShared, storage.isAnchored = f.program.IsShared(v), true
		f.variables[v] = storage
	}
	return f.variables[v]
}

// temp evaluates v now, into a variable that nothing else can change.
func (f *function) temp(v value) value {
	if v.isLiteral || source.IsNil(v.typ) {
		return v
	}
	return f.mutableTemp(v)
}

func (f *function) mutableTemp(v value) value {
	name := f.out.TempName()
	f.reserve(ctype.Size(v.typ))
	f.out.Linef("$1 $2 = $3;", f.types.Name(v.typ), name, v.code)
	return value{code: name, typ: v.typ, isAnchored: true}
}

func (f *function) typeOf(e ast.Expr) types.Type {
	t := f.program.TypeOf(e)
	if t == nil { // go/types gave up on it, after an error in another declaration
		source.Refuse("%s, whose type is outside the subset", types.ExprString(e))
	}
	return f.instance.Of(types.Default(t))
}

func (f *function) locate(node ast.Node) {
	if !f.pkg.Standard {
		f.unit.at = node.Pos()
	}
}

// commentsUpTo writes the comments that start before the end of pos's line.
func (f *function) commentsUpTo(pos token.Pos) {
	line := func(pos token.Pos) int { return f.program.Fset.PositionFor(pos, false).Line }
	for len(*f.comments) > 0 && line((*f.comments)[0].Pos()) <= line(pos) {
		f.out.Add(cxx.Comment((*f.comments)[0].Text())...)
		*f.comments = (*f.comments)[1:]
	}
}
