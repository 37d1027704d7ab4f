//go:build go1.22

// Package ctype gives C++ types to Go types, and declares the structs among them.
package ctype

import (
	"fmt"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
)

// maxStackArray is the size, in bytes, above which an array lives on the heap.
const maxStackArray = 2048

var basicNames = map[types.BasicKind]string{
	types.Bool: "bool", types.String: "String", types.Float64: "Float64",
	types.Int: "Int", types.Int64: "Int", types.Int32: "Int32", types.Int16: "Int16", types.Int8: "Int8",
	types.Uint: "Uint64", types.Uint64: "Uint64", types.Uintptr: "Uint64",
	types.Uint32: "Uint32", types.Uint16: "Uint16", types.Uint8: "Uint8",
}

// A Table gives C++ types to Go types. It goes by structure alone, so that
// a conversion between Go types of one structure needs no code.
type Table struct {
	program    *source.Program
	names      *cxx.Names
	records    []*record
	signatures map[string]cxx.Code // the name of a closure's base, by the declaration of its call
	bases      []cxx.Line
	open       []*types.Named  // being named, since the last struct
	Operators  []string        // pieces of the runtime that Allow has asked for
	Compared   source.TypeList // the interfaces that need ==
}

// NewTable returns a table that takes its structs' names from names.
func NewTable(program *source.Program, names *cxx.Names) *Table {
	return &Table{program: program, names: names, signatures: map[string]cxx.Code{}}
}

// Name returns the C++ type for t.
func (tt *Table) Name(t types.Type) cxx.Code {
	t = types.Default(types.Unalias(t))
	if named, ok := t.(*types.Named); ok && !source.IsStruct(t) {
		if slices.ContainsFunc(tt.open, func(outer *types.Named) bool { return types.Identical(outer, named) }) {
			source.Refuse("type %s, which contains itself but is not a struct", source.Describe(t))
		}
		tt.open = append(tt.open, named)
		defer func() { tt.open = tt.open[:len(tt.open)-1] }()
	}
	switch shape := t.Underlying().(type) {
	case *types.Basic:
		if name := basicNames[shape.Kind()]; name != "" {
			return cxx.Word(name)
		} else if shape.Kind() == types.Invalid {
			source.Refuse("a type that is built from one outside the subset")
		}
	case *types.Pointer:
		return cxx.Template("Ptr", tt.Name(shape.Elem()))
	case *types.Slice:
		return cxx.Template("Slice", tt.Name(shape.Elem()))
	case *types.Array:
		return tt.array(shape)
	case *types.Map:
		return tt.MapType("Map", t)
	case *types.Signature:
		return cxx.Template("Func", tt.ClosureBase(shape))
	case *types.Interface:
		return cxx.Word("Any")
	case *types.Struct:
		if tt.isOpaque(shape) {
			return cxx.Word(shape.Field(0).Name())
		}
		return tt.record(t).name
	case *types.Tuple:
		if shape.Len() == 0 {
			return cxx.Word("void")
		}
		return tt.record(t).name
	}
	source.Refuse("type %s", source.Describe(t.Underlying()))
	return cxx.Code{}
}

// MapType instantiates a template with the key and the element of t.
func (tt *Table) MapType(name string, t types.Type) cxx.Code {
	code := cxx.Template(name, tt.Name(source.KeyOf(t)), tt.Name(source.ElemOf(t)))
	tt.AllowEquality(source.KeyOf(t), true)
	return code
}

// isOpaque reports whether t stands for the runtime's struct that its one field names.
func (tt *Table) isOpaque(t types.Type) bool {
	shape, ok := t.Underlying().(*types.Struct)
	return ok && shape.NumFields() == 1 && tt.program.Intrinsic(shape.Field(0)).IsOpaque
}

func (tt *Table) array(t *types.Array) cxx.Code {
	if t.Len() >= 1<<31 {
		source.Refuse("an array of %d items", t.Len())
	}
	kind := "Array"
	if isBigArray(t) {
		kind = "BigArray"
	}
	return cxx.Template(kind, tt.Name(t.Elem()), cxx.Int(t.Len()))
}

func isBigArray(t types.Type) bool {
	array, ok := t.Underlying().(*types.Array)
	return ok && (source.Sizes.Sizeof(t) > maxStackArray || array.Len() > maxStackArray)
}

// Size returns about how many bytes a copy of a t takes in C++.
func Size(t types.Type) (bytes int64) {
	const largestBasic = 24 // a string, a slice or an interface
	if source.IsScalar(t) {
		return source.Sizes.Sizeof(t)
	}
	parts := source.PartsOf(t)
	if parts == nil {
		return largestBasic
	}
	for _, part := range parts {
		bytes += Size(part)
	}
	if length, isArray := source.ArrayLength(t); isArray {
		bytes *= length
	}
	return bytes
}

// IsPlain reports whether a value of type t holds no counted reference.
func IsPlain(t types.Type) bool {
	if source.IsStruct(t) || source.IsArray(t) && !isBigArray(t) {
		return !slices.ContainsFunc(source.PartsOf(t), func(part types.Type) bool { return !IsPlain(part) })
	}
	return source.IsScalar(t)
}

// Parameter returns the C++ type in which a function receives a t. The caller
// sees to it that nothing changes behind the reference.
func (tt *Table) Parameter(t types.Type) cxx.Code {
	if source.IsScalar(t) {
		return tt.Name(t)
	}
	return cxx.Format("const $1&", tt.Name(t))
}

// ClosureBase returns the struct that all closures of a signature derive from.
func (tt *Table) ClosureBase(signature *types.Signature) cxx.Code {
	var parameters []cxx.Code
	for _, t := range source.PartsOf(signature.Params()) {
		parameters = append(parameters, tt.Parameter(t))
	}
	call := cxx.Declarator(tt.Name(source.ResultOf(signature)), cxx.Call("call", parameters...))
	base, known := tt.signatures[call.String()]
	if !known {
		base = tt.names.Global(fmt.Sprint("Closure", len(tt.bases)+1))
		tt.signatures[call.String()] = base
		tt.bases = append(tt.bases, cxx.Linef("struct $1 : Object { virtual $2 = 0; };", base, call))
	}
	return base
}

// QualifiedName is the name that a declaration should have in C++.
func QualifiedName(object types.Object) string {
	if object.Pkg() == nil || object.Pkg().Name() == "main" {
		return object.Name()
	}
	return object.Pkg().Name() + "_" + object.Name()
}

// The runtime's operators have no name that the output would mention.
const (
	StringJoin        = "stringsAreJoined"
	StringOrder       = "stringsAreOrdered"
	stringEquality    = "stringsAreCompared"
	arrayEquality     = "arraysAreCompared"
	interfaceEquality = "interfacesAreCompared"
)

// Allow provides one of those operators.
func (tt *Table) Allow(operator string) { tt.Operators = append(tt.Operators, operator) }

// AllowEquality provides == for t, and a hash if it is a map's key.
func (tt *Table) AllowEquality(t types.Type, isKey bool) {
	switch {
	case source.IsString(t):
		tt.Allow(stringEquality)
	case source.IsPointer(t) && source.Sizes.Sizeof(source.ElemOf(t)) == 0:
		source.Refuse("comparing pointers to values of no size")
	case source.IsArray(t):
		tt.Allow(arrayEquality)
	case source.IsStruct(t):
		r := tt.record(t)
		r.isCompared, r.isHashed = true, r.isHashed || isKey
	case types.IsInterface(t) && isKey:
		source.Refuse("an interface in a map's key")
	case types.IsInterface(t):
		tt.Allow(interfaceEquality)
		tt.Compared.Number(t.Underlying())
	}
	for _, part := range source.PartsOf(t) {
		tt.AllowEquality(part, isKey)
	}
}

// Raw returns a C type that holds any constant of a scalar type.
func Raw(t types.Type) cxx.Code {
	switch {
	case source.IsBool(t):
		return cxx.Word("bool")
	case source.IsFloat(t):
		return cxx.Word("double")
	case source.IsUnsigned(t):
		return cxx.Word("u64")
	}
	return cxx.Word("i64")
}
