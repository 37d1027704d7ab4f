//go:build go1.22

package source

import (
	"go/ast"
	"go/types"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// An Instance puts types for the parameters of a generic function or method.
// The nil Instance serves all other code.
type Instance struct {
	decl *ast.FuncDecl
	put  map[types.Type]types.Type // also for the types that decl declares
}

// Instantiate returns the instance of function for args, or nil if it has none.
func (p *Program) Instantiate(function *types.Func, args []types.Type) *Instance {
	if len(args) == 0 {
		return nil
	}
	signature := function.Origin().Type().(*types.Signature)
	parameters := signature.TypeParams()
	if signature.Recv() != nil {
		parameters = signature.RecvTypeParams()
	}
	in := &Instance{p.FuncDecl(function), map[types.Type]types.Type{}}
	for i, arg := range args {
		in.put[parameters.At(i)] = arg
	}
	return in
}

// Of returns what t is in this instance.
func (in *Instance) Of(t types.Type) types.Type {
	t = types.Unalias(t)
	if in == nil {
		return t
	}
	if known := in.put[t]; known != nil {
		return known
	}
	switch t := t.(type) {
	case *types.Pointer:
		return types.NewPointer(in.Of(t.Elem()))
	case *types.Slice:
		return types.NewSlice(in.Of(t.Elem()))
	case *types.Array:
		return types.NewArray(in.Of(t.Elem()), t.Len())
	case *types.Map:
		return types.NewMap(in.Of(t.Key()), in.Of(t.Elem()))
	case *types.Tuple:
		return in.tuple(t)
	case *types.Signature:
		return types.NewSignatureType(nil, nil, nil, in.tuple(t.Params()), in.tuple(t.Results()), t.Variadic())
	case *types.Struct:
		return in.structure(t)
	case *types.Interface:
		return in.methods(t)
	case *types.Named:
		return in.named(t)
	}
	return t
}

// All returns what each type of a list is in this instance.
func (in *Instance) All(list *types.TypeList) (all []types.Type) {
	for i := 0; i < list.Len(); i++ {
		all = append(all, in.Of(list.At(i)))
	}
	return all
}

func (in *Instance) tuple(t *types.Tuple) *types.Tuple {
	vars := make([]*types.Var, t.Len())
	for i := range vars {
		v := t.At(i)
		vars[i] = types.NewParam(v.Pos(), v.Pkg(), v.Name(), in.Of(v.Type()))
	}
	return types.NewTuple(vars...)
}

func (in *Instance) structure(t *types.Struct) types.Type {
	fields, tags := make([]*types.Var, t.NumFields()), make([]string, t.NumFields())
	for i := range fields {
		f := t.Field(i)
		fields[i], tags[i] = types.NewField(f.Pos(), f.Pkg(), f.Name(), in.Of(f.Type()), f.Embedded()), t.Tag(i)
	}
	return types.NewStruct(fields, tags)
}

func (in *Instance) methods(t *types.Interface) types.Type {
	methods := make([]*types.Func, t.NumMethods())
	for i := range methods {
		m := t.Method(i)
		methods[i] = types.NewFunc(m.Pos(), m.Pkg(), m.Name(), in.Of(m.Type()).(*types.Signature))
	}
	return types.NewInterfaceType(methods, nil).Complete()
}

func (in *Instance) named(t *types.Named) types.Type {
	name := t.Obj()
	if syntax.Contains(in.decl, name.Pos()) { // each instance has a type of its own
		if t.TypeArgs() != nil {
			return types.Typ[types.Invalid]
		}
		local := types.NewNamed(types.NewTypeName(name.Pos(), name.Pkg(), name.Name(), nil), nil, nil)
		in.put[t] = local
		local.SetUnderlying(in.Of(t.Underlying()))
		return local
	}
	if t.TypeArgs() == nil {
		return t
	}
	instance, _ := types.Instantiate(nil, t.Origin(), in.All(t.TypeArgs()), false)
	return instance
}
