//go:build go1.22

package cppfile

import (
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

var (
	anyType    = types.NewInterfaceType(nil, nil).Complete()
	byteType   = types.Typ[types.Uint8]
	boolType   = types.Typ[types.Bool]
	intType    = types.Typ[types.Int]
	runeType   = types.Typ[types.Int32]
	stringType = types.Typ[types.String]
)

func hasInfo(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

func isBool(t types.Type) bool     { return hasInfo(t, types.IsBoolean) }
func isInteger(t types.Type) bool  { return hasInfo(t, types.IsInteger) }
func isUnsigned(t types.Type) bool { return hasInfo(t, types.IsUnsigned) }
func isFloat(t types.Type) bool    { return hasInfo(t, types.IsFloat) }
func isString(t types.Type) bool   { return hasInfo(t, types.IsString) }
func isScalar(t types.Type) bool   { return hasInfo(t, types.IsBoolean|types.IsNumeric) }
func isNil(t types.Type) bool      { return t == types.Typ[types.UntypedNil] }
func isPointer(t types.Type) bool  { return syntax.UnderlyingIs[*types.Pointer](t) }
func isArray(t types.Type) bool    { return syntax.UnderlyingIs[*types.Array](t) }
func isSlice(t types.Type) bool    { return syntax.UnderlyingIs[*types.Slice](t) }
func isMap(t types.Type) bool      { return syntax.UnderlyingIs[*types.Map](t) }
func isStruct(t types.Type) bool   { return syntax.UnderlyingIs[*types.Struct](t) }

func isByte(t types.Type) bool  { return types.Identical(t.Underlying(), byteType) }
func isBytes(t types.Type) bool { return isSlice(t) && isByte(elemOf(t)) }

// elemOf returns the element of a pointer, array, slice or map.
func elemOf(t types.Type) types.Type { return t.Underlying().(interface{ Elem() types.Type }).Elem() }

func keyOf(t types.Type) types.Type { return t.Underlying().(*types.Map).Key() }

func signatureOf(t types.Type) *types.Signature { return t.Underlying().(*types.Signature) }

// partsOf returns the types that lie within a value of type t.
func partsOf(t types.Type) (parts []types.Type) {
	switch t := t.Underlying().(type) {
	case *types.Array:
		parts = append(parts, t.Elem())
	case *types.Struct:
		for i := 0; i < t.NumFields(); i++ {
			parts = append(parts, t.Field(i).Type())
		}
	case *types.Tuple:
		for i := 0; i < t.Len(); i++ {
			parts = append(parts, t.At(i).Type())
		}
	}
	return parts
}

// resultOf returns a function's one result, or else the tuple of them.
func resultOf(signature *types.Signature) types.Type {
	if signature.Results().Len() == 1 {
		return signature.Results().At(0).Type()
	}
	return signature.Results()
}

// describe writes a type for a message.
func describe(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }

// A typeList numbers types from 0, in the order of their appearance.
type typeList []types.Type

func (list *typeList) number(t types.Type) int {
	i := slices.IndexFunc(*list, func(known types.Type) bool { return types.Identical(known, t) })
	if i < 0 {
		i, *list = len(*list), append(*list, t)
	}
	return i
}
