//go:build go1.22

package cppfile

import (
	"fmt"
	"go/types"
)

// A value is a translated expression.
type value struct {
	code string
	typ  types.Type

	isLiteral  bool   // code is a constant, and does not name its type
	isShared   bool   // code names storage that a call may change or free
	isAnchored bool   // that storage lasts to the end of the statement
	pointer    string // a counted pointer to that storage, if the heap holds it
}

// typed returns code that has exactly v's C++ type.
func (u *unit) typed(v value) string {
	if v.isLiteral && !isBool(v.typ) {
		return apply(u.types.name(v.typ), v.code)
	}
	return v.code
}

// owned returns code that stays valid and unchanged behind a reference.
func (v value) owned() string {
	if v.isShared && !isScalar(v.typ) {
		return apply("copyOf", v.code)
	}
	return v.code
}

func (u *unit) zero(t types.Type) value {
	switch {
	case isBool(t):
		return value{code: "false", typ: t, isLiteral: true}
	case isScalar(t):
		return value{code: "0", typ: t, isLiteral: true}
	}
	return value{code: u.types.name(t) + "()", typ: t}
}

// address returns a pointer to v. A brief one is valid only in this statement,
// and so can often do without counting.
func address(v value, brief bool) value {
	code := v.pointer
	if code == "" || brief && v.isAnchored {
		code = apply("borrow", v.code)
	}
	return value{code: code, typ: types.NewPointer(v.typ)}
}

func dereference(p value) value {
	return value{code: "*" + primary(p.code), typ: elemOf(p.typ), isShared: true, isAnchored: !p.isShared, pointer: p.code}
}

// field selects from a struct, a tuple or a pointer to a struct.
func (u *unit) field(v value, index int) value {
	access := primary(v.code) + "."
	if isPointer(v.typ) {
		access, v = primary(v.code)+"->", dereference(v)
	}
	r := u.types.record(v.typ)
	v.code, v.typ = access+r.fields[index], partsOf(v.typ)[index]
	if v.pointer != "" {
		v.pointer = apply("fieldOf", v.pointer, "&"+r.name+"::"+r.fields[index])
	}
	return v
}

// fieldAt follows a path through embedded fields.
func (u *unit) fieldAt(v value, path []int) value {
	for _, index := range path {
		v = u.field(v, index)
	}
	return v
}

// item indexes a string, a slice, an array or a pointer to one.
func item(v value, index string) value {
	if isPointer(v.typ) {
		v = dereference(v)
	}
	switch {
	case isString(v.typ):
		return value{code: apply("byteAt", v.code, index), typ: byteType}
	case isSlice(v.typ):
		v.isShared, v.isAnchored, v.pointer = true, !v.isShared, apply("itemOf", v.code, index)
	case v.pointer != "":
		v.pointer = apply("itemOf", apply("sliceOf", v.pointer), index)
	}
	v.code, v.typ = primary(v.code)+"["+index+"]", elemOf(v.typ)
	return v
}

// entry reads from a map.
func entry(m, key value) value {
	return value{code: primary(m.code) + "[" + key.code + "]", typ: elemOf(m.typ)}
}

// arrayLength returns the length of an array or of one that t points to.
func arrayLength(t types.Type) (length int64, ok bool) {
	if isPointer(t) {
		t = elemOf(t)
	}
	if array, ok := t.Underlying().(*types.Array); ok {
		return array.Len(), true
	}
	return 0, false
}

// lengthOf does not evaluate an array.
func lengthOf(v value) string {
	if length, ok := arrayLength(v.typ); ok {
		return fmt.Sprint(length)
	}
	return apply("len", v.code)
}
