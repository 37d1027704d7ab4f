//go:build go1.22

package gofile

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// A flow is a small escape analysis. It follows a reference to a variable (a
// closure over it, or its address) and says whether that may leave a block.
// When in doubt, it says yes.
type flow struct {
	program  *load.Program
	used     *reach.Set
	parent   map[ast.Node]ast.Node
	uses     map[types.Object][]*ast.Ident
	followed map[types.Object]bool // holders of the reference that have been looked at
}

// These packages keep no argument, except in what they return.
var forgetfulPackages = []string{"bytes", "fmt", "math/rand", "math/rand/v2", "slices", "sort", "strings"}

func newFlow(program *load.Program, used *reach.Set) *flow {
	f := &flow{program: program, used: used, parent: map[ast.Node]ast.Node{}, uses: map[types.Object][]*ast.Ident{}}
	var current ast.Node
	used.Inspect(func(_ *reach.Declaration, node ast.Node) {
		if node == nil {
			current = f.parent[current]
			return
		}
		f.parent[node], current = current, node
		if name, ok := node.(*ast.Ident); ok {
			f.uses[program.Info.Uses[name]] = append(f.uses[program.Info.Uses[name]], name)
		}
	})
	return f
}

// outlivingUse returns a use through which a loop's variable may leave its body.
func (f *flow) outlivingUse(variable *types.Var, body *ast.BlockStmt) *ast.Ident {
	f.followed = map[types.Object]bool{}
	for _, use := range f.uses[variable] {
		if f.captureLeaves(use, body) || f.addressLeaves(use, body) {
			return use
		}
	}
	return nil
}

// holderLeaves reports whether what a variable holds may leave block.
func (f *flow) holderLeaves(holder types.Object, block *ast.BlockStmt) bool {
	if f.followed[holder] {
		return false
	}
	f.followed[holder] = true
	return slices.ContainsFunc(f.uses[holder], func(use *ast.Ident) bool {
		return f.captureLeaves(use, block) || f.leaves(use, block)
	})
}

// captureLeaves reports whether a closure that captures use may leave block.
func (f *flow) captureLeaves(use *ast.Ident, block *ast.BlockStmt) bool {
	for node := f.parent[use]; !syntax.Contains(node, f.program.Info.Uses[use].Pos()); node = f.parent[node] {
		if closure, ok := node.(*ast.FuncLit); ok && f.leaves(closure, block) {
			return true
		}
	}
	return false
}

// addressLeaves reports whether the address of part, a variable or a piece of
// one, is taken and may leave block.
func (f *flow) addressLeaves(part ast.Expr, block *ast.BlockStmt) bool {
	typ := f.program.Info.TypeOf(part)
	switch outer := f.parent[part].(type) {
	case *ast.ParenExpr:
		return f.addressLeaves(outer, block)
	case *ast.UnaryExpr:
		return outer.Op == token.AND && f.leaves(outer, block)
	case *ast.IndexExpr:
		return outer.X == part && syntax.UnderlyingIs[*types.Array](typ) && f.addressLeaves(outer, block)
	case *ast.SliceExpr:
		return outer.X == part && syntax.UnderlyingIs[*types.Array](typ) && f.leaves(outer, block)
	case *ast.SelectorExpr:
		return !syntax.UnderlyingIs[*types.Pointer](typ) && f.selectionLeaves(outer, block)
	}
	return false
}

// selectionLeaves handles x.member, where x is the variable or points to it.
func (f *flow) selectionLeaves(selector *ast.SelectorExpr, block *ast.BlockStmt) bool {
	member := syntax.Origin(f.program.Info.Uses[selector.Sel])
	receiver := syntax.ReceiverOf(member)
	if receiver == nil {
		return f.addressLeaves(selector, block)
	}
	if !syntax.UnderlyingIs[*types.Pointer](receiver.Type()) {
		return false // the method gets a copy
	}
	// The method value is a closure over the address.
	if f.leaves(selector, block) {
		return true
	}
	if d := f.used.Of(member); d != nil {
		return f.holderLeaves(receiver, d.Node.(*ast.FuncDecl).Body)
	}
	return !isForgetful(member.(*types.Func))
}

// leaves reports whether the reference that is the value of expr may leave block.
func (f *flow) leaves(expr ast.Expr, block *ast.BlockStmt) bool {
	switch outer := f.parent[expr].(type) {
	case *ast.ParenExpr, *ast.SliceExpr:
		return f.leaves(outer.(ast.Expr), block)
	case *ast.StarExpr, *ast.IndexExpr:
		if index, ok := outer.(*ast.IndexExpr); ok && index.Index == expr {
			return true // a key of a map
		}
		return f.addressLeaves(outer.(ast.Expr), block)
	case *ast.SelectorExpr:
		return types.IsInterface(f.program.Info.TypeOf(expr)) || f.selectionLeaves(outer, block)
	case *ast.BinaryExpr, *ast.RangeStmt:
		return false
	case *ast.CallExpr:
		return f.leavesByCall(expr, outer, block)
	case *ast.AssignStmt:
		index := slices.Index(outer.Rhs, expr)
		return index >= 0 && f.leavesThrough(outer.Lhs[index], block)
	case *ast.ValueSpec:
		return f.leavesThrough(outer.Names[slices.Index(outer.Values, expr)], block)
	case *ast.ReturnStmt:
		return !f.endsLoop(outer, block)
	}
	return true
}

func (f *flow) leavesThrough(target ast.Expr, block *ast.BlockStmt) bool {
	name, ok := target.(*ast.Ident)
	if !ok || name.Name == "_" {
		return !ok
	}
	holder := f.program.Info.ObjectOf(name)
	return holder == nil || !syntax.Contains(block, holder.Pos()) || f.holderLeaves(holder, block)
}

// endsLoop reports whether block is a loop's body that no iteration can follow
// once it has reached this return.
func (f *flow) endsLoop(exit *ast.ReturnStmt, block *ast.BlockStmt) bool {
	for node := ast.Node(exit); node != block; node = f.parent[node] {
		if _, inClosure := node.(*ast.FuncLit); inClosure || node == nil {
			return false
		}
	}
	_, isFunctionBody := f.parent[block].(*ast.FuncDecl)
	return !isFunctionBody
}

func (f *flow) leavesByCall(expr ast.Expr, call *ast.CallExpr, block *ast.BlockStmt) bool {
	switch f.parent[call].(type) {
	case *ast.GoStmt, *ast.DeferStmt:
		return true
	}
	index := slices.Index(call.Args, expr)
	if index < 0 {
		return false // it is the function that is called
	}
	switch callee := syntax.CalleeOf(call, f.program.Info).(type) {
	case *types.Builtin:
		return !slices.Contains([]string{"len", "cap", "copy"}, callee.Name())
	case *types.Func:
		d, signature := f.used.Of(callee), callee.Type().(*types.Signature)
		if d == nil {
			return !isForgetful(callee)
		}
		selector, _ := ast.Unparen(call.Fun).(*ast.SelectorExpr)
		if selection := f.program.Info.Selections[selector]; selection != nil && selection.Kind() == types.MethodExpr ||
			signature.Variadic() && index >= signature.Params().Len()-1 {
			return true
		}
		return f.holderLeaves(signature.Params().At(index), d.Node.(*ast.FuncDecl).Body)
	}
	return !f.program.Info.Types[call.Fun].IsType() || f.leaves(call, block)
}

// isForgetful reports whether a standard function cannot keep its arguments.
func isForgetful(function *types.Func) bool {
	results := function.Type().(*types.Signature).Results()
	for i := range results.Len() {
		if typ := results.At(i).Type(); !syntax.UnderlyingIs[*types.Basic](typ) && typ.String() != "error" {
			return false
		}
	}
	return function.Pkg() != nil && slices.Contains(forgetfulPackages, function.Pkg().Path())
}
