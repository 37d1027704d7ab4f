//go:build go1.22

package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/ctype"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
)

// maxStackBytes bounds what one literal, with those in it, adds to a frame. For
// more, filling it takes about as long as allocating it.
const maxStackBytes = 512

// suitsStack reports whether e, which allocates count values of type t, should
// put them in a variable that is declared just ahead of its statement.
func (f *function) suitsStack(e ast.Expr, count int64, t types.Type) bool {
	if count > maxStackBytes {
		return false
	}
	size := count * min(source.Sizes.Sizeof(t), maxStackBytes+1)
	for outer := f.program.Parent(e); size <= maxStackBytes; outer = f.program.Parent(outer) {
		literal, ok := outer.(*ast.CompositeLit)
		if !ok {
			return f.program.MayRepeat(e) && !f.program.Escapes(e)
		}
		size *= int64(len(literal.Elts))
	}
	return false
}

// newSlice returns the length zero items that e allocates.
func (f *function) newSlice(e ast.Expr, t types.Type, length int64) cxx.Code {
	if !f.suitsStack(e, length, source.ElemOf(t)) {
		return f.unit.makeSlice(t, cxx.Int(length))
	}
	items, array := f.out.TempName(), types.NewArray(source.ElemOf(t), length)
	f.reserve(ctype.Size(array))
	f.out.Linef("$1 $2;", f.types.Name(array), items)
	return cxx.Call("viewItems", items)
}

// itemsOnStack returns a slice of items, which has no gap.
func (f *function) itemsOnStack(items []indexedItem) cxx.Code {
	name := f.out.TempName()
	f.reserve(int64(len(items)) * ctype.Size(items[0].typ))
	f.out.Linef("$1 $2[] = {$3};", f.types.Name(items[0].typ), name, listOf(items))
	return cxx.Call("viewAll", name)
}

// newPointer returns a pointer to the copy of v that e allocates.
func (f *function) newPointer(e ast.Expr, v value) value {
	if f.suitsStack(e, 1, v.typ) {
		return address(f.mutableTemp(v), true)
	}
	return f.unit.newCopy(v)
}

// declareClosure makes the struct that c.finish has named, and returns its variable.
func (f *function) declareClosure(c *closure, name cxx.Code) cxx.Code {
	variable := f.out.TempName()
	f.reserve(c.bytes)
	f.out.Linef("$1 $2 = $3;", name, variable, name.Call(c.arguments...))
	return variable
}

// deferSuitsStack reports whether s runs at most once, in the function's own
// block, where a variable lasts until the deferred calls have run.
func (f *function) deferSuitsStack(s *ast.DeferStmt) bool {
	return f.program.IsInOutermostBlock(s) && !contains(f.program.Parent(s), func(node ast.Node) bool {
		jump, ok := node.(*ast.BranchStmt)
		return ok && jump.Tok == token.GOTO
	})
}

// closureSuitsStack is suitsStack for a closure. References to one are counted
// wherever it lies, so all must die before it does. They do if only a callee has it.
func (f *function) closureSuitsStack(e *ast.FuncLit) bool {
	call, ok := f.program.Parent(e).(*ast.CallExpr)
	return ok && !f.program.Types[call.Fun].IsType() && f.program.MayRepeat(e) && !f.program.Escapes(e)
}
