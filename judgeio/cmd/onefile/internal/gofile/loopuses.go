//go:build go1.22

package gofile

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// uses says what a piece of code may do to variables.
type uses struct {
	escaping, changed map[types.Object]bool
}

// usesIn looks at code, but for one part of it.
func usesIn(code, except ast.Node, info *types.Info) uses {
	u := uses{map[types.Object]bool{}, map[types.Object]bool{}}
	assign := func(exprs ...ast.Expr) {
		for _, expr := range exprs {
			u.changed[holderOf(expr, info)] = true
		}
	}
	takeAddress := func(expr ast.Expr) {
		u.escaping[holderOf(expr, info)] = true
		assign(expr)
	}
	closureEnd := token.NoPos
	ast.Inspect(code, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			closureEnd = max(closureEnd, node.End())
		case *ast.Ident:
			if node.Pos() < closureEnd {
				u.escaping[info.Uses[node]] = true
			}
		case *ast.AssignStmt:
			assign(node.Lhs...)
		case *ast.IncDecStmt:
			assign(node.X)
		case *ast.RangeStmt:
			assign(node.Key, node.Value)
		case *ast.UnaryExpr:
			if node.Op == token.AND {
				takeAddress(node.X)
			}
		case *ast.SliceExpr:
			if mayBeArray(info.TypeOf(node.X)) {
				takeAddress(node.X)
			}
		case *ast.SelectorExpr:
			receiver := syntax.ReceiverOf(info.Uses[node.Sel])
			if receiver != nil && isPointer(receiver.Type()) && !isPointer(info.TypeOf(node.X)) {
				takeAddress(node.X)
			}
		}
		return node != except
	})
	return u
}

// holderOf returns the variable that expr is, or is a field or an element of.
func holderOf(expr ast.Expr, info *types.Info) types.Object {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.Ident:
		return info.Uses[expr]
	case *ast.SelectorExpr:
		if selection := info.Selections[expr]; selection != nil && !selection.Indirect() {
			return holderOf(expr.X, info)
		}
	case *ast.IndexExpr:
		if mayBeArray(info.TypeOf(expr.X)) {
			return holderOf(expr.X, info)
		}
	}
	return nil
}

func isPointer(typ types.Type) bool {
	return syntax.UnderlyingIs[*types.Pointer](typ)
}

// mayBeArray is also true of a type parameter.
func mayBeArray(typ types.Type) bool {
	return syntax.UnderlyingIs[*types.Array](typ) || types.IsInterface(typ)
}
