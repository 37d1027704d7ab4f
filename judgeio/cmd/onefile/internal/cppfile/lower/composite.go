//go:build go1.22

package lower

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/ctype"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
)

// minTable is the number of constants from which a literal becomes a C array,
// which is shorter and compiles faster than a chain of calls.
const minTable = 4

func (f *function) compositeLiteral(e *ast.CompositeLit, t types.Type) value {
	switch {
	case source.IsPointer(t): // an item whose &T is left out
		return f.unit.newCopy(f.compositeLiteral(e, source.ElemOf(t)))
	case source.IsStruct(t):
		return value{code: f.structLiteral(e, t), typ: t}
	case source.IsMap(t):
		return value{code: f.mapLiteral(e, t), typ: t}
	}
	items := f.indexedItems(e, source.ElemOf(t))
	if source.IsArray(t) {
		return f.unit.filled(f.unit.zero(t), items)
	}
	return f.sliceLiteral(e, t, items)
}

func (f *function) sliceLiteral(e ast.Expr, t types.Type, items []indexedItem) value {
	length := int64(0)
	for _, item := range items {
		length = max(length, item.index+1)
	}
	if length > 0 && isGapless(items) && f.suitsStack(e, length, source.ElemOf(t)) {
		return value{code: f.itemsOnStack(items), typ: t}
	}
	return f.unit.filled(value{code: f.newSlice(e, t, length), typ: t}, items)
}

func (f *function) structLiteral(e *ast.CompositeLit, t types.Type) cxx.Code {
	if len(e.Elts) == 0 {
		return f.unit.zero(t).code
	}
	parts := source.PartsOf(t)
	fields := make([]cxx.Code, len(parts))
	for i, part := range parts {
		fields[i] = f.unit.zero(part).code
	}
	for i, element := range e.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			field := f.program.Uses[pair.Key.(*ast.Ident)]
			_, path, _ := types.LookupFieldOrMethod(t, false, field.Pkg(), field.Name())
			if len(path) > 1 {
				source.Refuse("a promoted field as a key")
			}
			i, element = path[0], pair.Value
		}
		fields[i] = f.valueAs(element, parts[i]).code
	}
	return f.types.Build(t, fields)
}

func (f *function) mapLiteral(e *ast.CompositeLit, t types.Type) cxx.Code {
	code := f.types.Name(t).Static("make").Call()
	var entries [][]cxx.Code
	for _, element := range e.Elts {
		pair := element.(*ast.KeyValueExpr)
		f.sequence(pair.Key, pair.Value)
		entries = append(entries, []cxx.Code{f.valueAs(pair.Key, source.KeyOf(t)).code, f.valueAs(pair.Value, source.ElemOf(t)).code})
	}
	return code.Cascade("set", entries)
}

type indexedItem struct {
	index int64
	value
}

func (f *function) indexedItems(e *ast.CompositeLit, elem types.Type) (items []indexedItem) {
	index := int64(0)
	for _, element := range e.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			index, _ = constant.Int64Val(constant.ToInt(f.program.Types[pair.Key].Value))
			element = pair.Value
		}
		items = append(items, indexedItem{index, f.valueAs(element, elem)})
		index++
	}
	return items
}

// filled sets items of a new array or slice.
func (u *unit) filled(list value, items []indexedItem) value {
	if isTable(items) {
		return value{code: cxx.Call("filled", list.code, u.table(items)), typ: list.typ}
	}
	var settings [][]cxx.Code
	for _, item := range items {
		settings = append(settings, []cxx.Code{cxx.Int(item.index), item.code})
	}
	return value{code: list.code.Cascade("with", settings), typ: list.typ}
}

func isGapless(items []indexedItem) bool {
	for i, item := range items {
		if item.index != int64(i) {
			return false
		}
	}
	return true
}

func isTable(items []indexedItem) bool {
	return len(items) >= minTable && isGapless(items) && source.IsScalar(items[0].typ) &&
		!slices.ContainsFunc(items, func(item indexedItem) bool { return !item.isLiteral })
}

func listOf(items []indexedItem) cxx.Code {
	var codes []cxx.Code
	for _, item := range items {
		codes = append(codes, item.code)
	}
	return cxx.List(codes...)
}

// table defines a C array, and returns its name.
func (u *unit) table(items []indexedItem) cxx.Code {
	name := u.names.Global("table")
	u.globals.declarations = append(u.globals.declarations, cxx.Linef("const $1 $2[] = {$3};", ctype.Raw(items[0].typ), name, listOf(items)))
	return name
}

// pack makes the slice for a variadic parameter. A brief one lies on the stack.
func (f *function) pack(t types.Type, values []value, brief bool) value {
	if len(values) == 0 {
		return f.unit.zero(t)
	}
	var items []indexedItem
	for i, v := range values {
		items = append(items, indexedItem{int64(i), f.unit.assignable(v, source.ElemOf(t))})
	}
	if brief {
		array := f.unit.zero(types.NewArray(source.ElemOf(t), int64(len(items))))
		f.reserve(ctype.Size(array.typ))
		return value{code: cxx.Call("viewItems", f.unit.filled(array, items).code), typ: t}
	}
	return f.unit.filled(value{code: f.unit.makeSlice(t, cxx.Int(len(items))), typ: t}, items)
}
