//go:build go1.22

package reach

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// declarationNodes splits a file into the pieces that can be dropped alone.
func declarationNodes(file *ast.File, info *types.Info) (nodes []ast.Node) {
	for _, decl := range file.Decls {
		group, ok := decl.(*ast.GenDecl)
		switch {
		case !ok || group.Tok == token.CONST && dependsOnPlace(group, info):
			nodes = append(nodes, decl)
		case group.Tok != token.IMPORT:
			for _, spec := range group.Specs {
				nodes = append(nodes, spec)
			}
		}
	}
	return nodes
}

// dependsOnPlace reports whether a constant uses iota or repeats the one above.
func dependsOnPlace(constants *ast.GenDecl, info *types.Info) (depends bool) {
	ast.Inspect(constants, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.ValueSpec:
			depends = depends || len(node.Values) == 0
		case *ast.Ident:
			depends = depends || info.Uses[node] == types.Universe.Lookup("iota")
		}
		return !depends
	})
	return depends
}

// initialisesWithEffects reports whether node declares a variable whose value
// may do more than be computed: call, receive or panic.
func initialisesWithEffects(node ast.Node, info *types.Info) (effects bool) {
	if syntax.VariableSpec(node, info) == nil {
		return false
	}
	ast.Inspect(node, func(node ast.Node) bool {
		if expr, ok := node.(ast.Expr); ok && (info.Types[expr].Value != nil || info.Types[expr].IsType()) {
			return false
		}
		switch node := node.(type) {
		case *ast.FuncLit:
			return false
		case *ast.CallExpr:
			effects = effects || !isPureCall(node, info)
		case *ast.UnaryExpr:
			effects = effects || node.Op == token.ARROW
		case *ast.BinaryExpr:
			effects = effects || node.Op == token.QUO || node.Op == token.REM
		case *ast.IndexExpr, *ast.SliceExpr, *ast.StarExpr, *ast.TypeAssertExpr:
			effects = true
		}
		return !effects
	})
	return effects
}

func isPureCall(call *ast.CallExpr, info *types.Info) bool {
	switch callee := syntax.CalleeOf(call, info).(type) {
	case *types.Builtin:
		return slices.Contains([]string{"make", "new", "len", "cap"}, callee.Name())
	case *types.Func:
		return callee.FullName() == "errors.New"
	}
	return info.Types[call.Fun].IsType()
}
