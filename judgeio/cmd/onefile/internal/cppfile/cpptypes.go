//go:build go1.22

package cppfile

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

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

// A typeTable gives C++ types to Go types. It goes by structure alone, so that
// a conversion between Go types of one structure needs no code.
type typeTable struct {
	names      *nameTable
	records    []*record
	signatures map[string]string // the name of a closure's base, by the declaration of its call
	bases      []string
	open       []*types.Named // being named, since the last struct
	operators  []string
	compared   typeList // interfaces
}

// name returns the C++ type for t.
func (tt *typeTable) name(t types.Type) string {
	t = types.Default(types.Unalias(t))
	if named, ok := t.(*types.Named); ok && !isStruct(t) {
		if slices.ContainsFunc(tt.open, func(outer *types.Named) bool { return types.Identical(outer, named) }) {
			refuse("type %s, which contains itself but is not a struct", describe(t))
		}
		tt.open = append(tt.open, named)
		defer func() { tt.open = tt.open[:len(tt.open)-1] }()
	}
	switch shape := t.Underlying().(type) {
	case *types.Basic:
		if name := basicNames[shape.Kind()]; name != "" {
			return name
		} else if shape.Kind() == types.Invalid {
			refuse("a type that is built from one outside the subset")
		}
	case *types.Pointer:
		return template("Ptr", tt.name(shape.Elem()))
	case *types.Slice:
		return template("Slice", tt.name(shape.Elem()))
	case *types.Array:
		return tt.array(shape)
	case *types.Map:
		return tt.mapType("Map", t)
	case *types.Signature:
		return template("Func", tt.closureBase(shape))
	case *types.Interface:
		return "Any"
	case *types.Struct:
		if isOpaque(shape) {
			return shape.Field(0).Name()
		}
		return tt.record(t).name
	case *types.Tuple:
		if shape.Len() == 0 {
			return "void"
		}
		return tt.record(t).name
	}
	refuse("type %s", describe(t.Underlying()))
	return ""
}

// mapType instantiates a template with the key and the element of t.
func (tt *typeTable) mapType(name string, t types.Type) string {
	name = template(name, tt.name(keyOf(t)), tt.name(elemOf(t)))
	tt.allowEquality(keyOf(t), true)
	return name
}

// isOpaque reports whether t stands for the runtime's struct that its one field names.
func isOpaque(t types.Type) bool {
	shape, ok := t.Underlying().(*types.Struct)
	return ok && shape.NumFields() == 1 && strings.HasPrefix(shape.Field(0).Name(), "judgeio_") && shape.Field(0).Pkg().Path() == "judgeio"
}

func (tt *typeTable) array(t *types.Array) string {
	if t.Len() >= 1<<31 {
		refuse("an array of %d items", t.Len())
	}
	kind := "Array"
	if isBigArray(t) {
		kind = "BigArray"
	}
	return template(kind, tt.name(t.Elem()), fmt.Sprint(t.Len()))
}

func isBigArray(t types.Type) bool {
	array, ok := t.Underlying().(*types.Array)
	return ok && (source.Sizes.Sizeof(t) > maxStackArray || array.Len() > maxStackArray)
}

// isPlain reports whether a value of type t holds no counted reference.
func isPlain(t types.Type) bool {
	if isStruct(t) || isArray(t) && !isBigArray(t) {
		return !slices.ContainsFunc(partsOf(t), func(part types.Type) bool { return !isPlain(part) })
	}
	return isScalar(t)
}

// parameter returns the C++ type in which a function receives a t. The caller
// sees to it that nothing changes behind the reference.
func (tt *typeTable) parameter(t types.Type) string {
	if isScalar(t) {
		return tt.name(t)
	}
	return "const " + tt.name(t) + "&"
}

// closureBase returns the struct that all closures of a signature derive from.
func (tt *typeTable) closureBase(signature *types.Signature) string {
	var parameters []string
	for _, t := range partsOf(signature.Params()) {
		parameters = append(parameters, tt.parameter(t))
	}
	call := tt.name(resultOf(signature)) + " " + apply("call", parameters...)
	if tt.signatures[call] == "" {
		tt.signatures[call] = tt.names.global(fmt.Sprint("Closure", len(tt.bases)+1))
		tt.bases = append(tt.bases, fmt.Sprintf("struct %s : Object { virtual %s = 0; };", tt.signatures[call], call))
	}
	return tt.signatures[call]
}

// qualifiedName is the name that a declaration should have in C++.
func qualifiedName(object types.Object) string {
	if object.Pkg() == nil || object.Pkg().Name() == "main" {
		return object.Name()
	}
	return object.Pkg().Name() + "_" + object.Name()
}

// The runtime's operators have no name that the output would mention.
const (
	stringJoin        = "stringsAreJoined"
	stringOrder       = "stringsAreOrdered"
	stringEquality    = "stringsAreCompared"
	arrayEquality     = "arraysAreCompared"
	interfaceEquality = "interfacesAreCompared"
)

func (tt *typeTable) allow(operator string) { tt.operators = append(tt.operators, operator) }

// allowEquality provides == for t, and a hash if it is a map's key.
func (tt *typeTable) allowEquality(t types.Type, isKey bool) {
	switch {
	case isString(t):
		tt.allow(stringEquality)
	case isPointer(t) && source.Sizes.Sizeof(elemOf(t)) == 0:
		refuse("comparing pointers to values of no size")
	case isArray(t):
		tt.allow(arrayEquality)
	case isStruct(t):
		r := tt.record(t)
		r.isCompared, r.isHashed = true, r.isHashed || isKey
	case types.IsInterface(t) && isKey:
		refuse("an interface in a map's key")
	case types.IsInterface(t):
		tt.allow(interfaceEquality)
		tt.compared.number(t.Underlying())
	}
	for _, part := range partsOf(t) {
		tt.allowEquality(part, isKey)
	}
}
