//go:build go1.22

package source

import (
	"go/ast"
	"go/types"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// maxShortNodes is about the size up to which Go inlines a function.
const maxShortNodes = 80

// SlowPath returns the function that guarded calls, if that is all it does, and
// the function is long and its caller short. That is how Go code splits a rare
// case from a fast path. Otherwise it returns nil.
func (p *Program) SlowPath(guarded ast.Node) *types.Func {
	if block, ok := guarded.(*ast.BlockStmt); ok && len(block.List) == 1 {
		guarded = block.List[0]
	}
	if statement, ok := guarded.(*ast.ExprStmt); ok {
		guarded = statement.X
	}
	call, ok := guarded.(*ast.CallExpr)
	if !ok || p.IsInLoop(call) {
		return nil
	}
	callee, ok := syntax.CalleeOf(call, p.Info).(*types.Func)
	if !ok || p.FuncDecl(callee) == nil || !isLong(p.FuncDecl(callee)) || isLong(p.topLevel(call)) {
		return nil
	}
	return callee.Origin()
}

func isLong(decl ast.Node) bool {
	nodes := 0
	ast.Inspect(decl, func(node ast.Node) bool {
		if _, ok := node.(ast.Expr); ok {
			nodes++
		}
		return true
	})
	return nodes > maxShortNodes
}
