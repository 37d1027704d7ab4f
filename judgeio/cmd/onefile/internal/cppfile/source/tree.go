//go:build go1.22

package source

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// index records the parent of each node, and where each name is declared.
func (p *Program) index(file *ast.File) {
	var open []ast.Node
	ast.Inspect(file, func(node ast.Node) bool {
		if node == nil {
			open = open[:len(open)-1]
			return true
		}
		if len(open) > 0 {
			p.parents[node] = open[len(open)-1]
		}
		if _, isGroup := node.(*ast.GenDecl); !isGroup {
			for _, name := range syntax.DeclaredNames(node) {
				p.declarations[p.Defs[name]] = node
			}
		}
		open = append(open, node)
		return true
	})
}

// FuncDecl returns the declaration of a function or a concrete method, or nil.
func (p *Program) FuncDecl(function *types.Func) *ast.FuncDecl {
	decl, _ := p.declarations[function.Origin()].(*ast.FuncDecl)
	return decl
}

// PackageOf returns the package that declares object.
func (p *Program) PackageOf(object types.Object) *Package {
	return p.packages[slices.IndexFunc(p.packages, func(pkg *Package) bool { return pkg.Types == object.Pkg() })]
}

// FileOf returns the file that holds node.
func (p *Program) FileOf(node ast.Node) *ast.File {
	return p.parents[p.topLevel(node)].(*ast.File)
}

// topLevel returns the declaration of the file that holds node.
func (p *Program) topLevel(node ast.Node) ast.Node {
	for p.parents[p.parents[node]] != nil {
		node = p.parents[node]
	}
	return node
}

// MayRepeat reports whether node may run more than once.
func (p *Program) MayRepeat(node ast.Node) bool {
	switch parent := p.parents[node].(type) {
	case *ast.ForStmt, *ast.RangeStmt, *ast.FuncLit:
		return true
	case *ast.FuncDecl:
		return !syntax.IsInitFunction(parent) && p.Defs[parent.Name] != p.Main.Types.Scope().Lookup("main")
	case *ast.File:
		return false
	default:
		return p.MayRepeat(parent)
	}
}

// IsInLoop reports whether node is in a loop of its own function.
func (p *Program) IsInLoop(node ast.Node) bool {
	switch parent := p.parents[node].(type) {
	case *ast.ForStmt, *ast.RangeStmt:
		return true
	case *ast.FuncLit, nil:
		return false
	default:
		return p.IsInLoop(parent)
	}
}

// IsInOutermostBlock reports whether s stands directly in a function's body.
func (p *Program) IsInOutermostBlock(s ast.Stmt) bool {
	switch p.parents[p.parents[s]].(type) {
	case *ast.FuncDecl, *ast.FuncLit:
		return true
	}
	return false
}

// IsBuiltin reports whether call is of the built-in function name.
func (p *Program) IsBuiltin(call *ast.CallExpr, name string) bool {
	return syntax.CalleeOf(call, p.Info) == types.Universe.Lookup(name)
}

// Parent returns the node that holds node, parentheses aside.
func (p *Program) Parent(node ast.Node) ast.Node {
	parent := p.parents[node]
	if _, ok := parent.(*ast.ParenExpr); ok {
		return p.Parent(parent)
	}
	return parent
}

// IntConstant returns the value of e, if that is a constant which fits.
func (p *Program) IntConstant(e ast.Expr) (n int64, ok bool) {
	if value := p.Types[e].Value; value != nil {
		return constant.Int64Val(constant.ToInt(value))
	}
	return 0, false
}

// knownType gives an invalid type where go/types gave up.
func (p *Program) knownType(e ast.Expr) types.Type {
	if t := p.TypeOf(e); t != nil {
		return t
	}
	return types.Typ[types.Invalid]
}
