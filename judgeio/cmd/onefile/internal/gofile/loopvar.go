//go:build go1.22

package gofile

import (
	"go/ast"
	"go/token"
	"go/types"
	"go/version"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
)

// sharesLoopVariables reports whether all iterations of a loop have the same
// variables, as they did before Go 1.22.
func sharesLoopVariables(language string) bool {
	return version.Compare(language, "go1.22") < 0
}

// checkLoopVariables refuses a loop variable that may outlive its iteration, in
// a file whose Go and the target disagree on what that means.
func checkLoopVariables(p *load.Program, used *reach.Set, target string) (failure error) {
	flow := newFlow(p, used)
	used.Inspect(func(d *reach.Declaration, node ast.Node) {
		source := p.Info.FileVersions[d.File.File]
		if failure != nil || sharesLoopVariables(source) == sharesLoopVariables(target) {
			return
		}
		names, body := loopVariables(node)
		for _, name := range names {
			variable, ok := p.Info.Defs[name.(*ast.Ident)].(*types.Var)
			if !ok || failure != nil {
				continue
			}
			if use := flow.outlivingUse(variable, body); use != nil {
				failure = p.ErrorAt(use.Pos(), "loop variable %s may outlive its iteration, which %s and %s treat differently; start the loop's body with %[1]s := %[1]s",
					variable.Name(), version.Lang(source), target)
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
