//go:build go1.22

package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
)

// sharesLoopVariables reports whether all iterations of a loop have the same
// variables, as they did before Go 1.22.
func sharesLoopVariables(language string) bool {
	return version.Compare(language, "go1.22") < 0
}

// checkLoopVariables refuses a loop variable that may outlive its iteration, in
// a file whose Go and the target disagree on what that means.
func (b *bundle) checkLoopVariables() (failure error) {
	flow := b.newFlow()
	b.inspect(func(d *declaration, node ast.Node) {
		source := b.info.FileVersions[d.file.File]
		if failure != nil || sharesLoopVariables(source) == sharesLoopVariables(b.target) {
			return
		}
		names, body := loopVariables(node)
		for _, name := range names {
			variable, ok := b.info.Defs[name.(*ast.Ident)].(*types.Var)
			if !ok || failure != nil {
				continue
			}
			if use := flow.outlivingUse(variable, body); use != nil {
				failure = b.errorAt(use.Pos(), "loop variable %s may outlive its iteration, which %s and %s treat differently; start the loop's body with %[1]s := %[1]s",
					variable.Name(), version.Lang(source), b.target)
			}
		}
	})
	return failure
}

// loopVariables returns the names that node declares, if it is a loop.
func loopVariables(node ast.Node) (names []ast.Expr, body *ast.BlockStmt) {
	switch loop := node.(type) {
	case *ast.ForStmt:
		if start, ok := loop.Init.(*ast.AssignStmt); ok && start.Tok == token.DEFINE {
			return start.Lhs, loop.Body
		}
	case *ast.RangeStmt:
		if loop.Tok == token.DEFINE && loop.Value != nil {
			return []ast.Expr{loop.Key, loop.Value}, loop.Body
		}
		if loop.Tok == token.DEFINE {
			return []ast.Expr{loop.Key}, loop.Body
		}
	}
	return nil, nil
}
