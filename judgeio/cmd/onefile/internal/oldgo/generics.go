//go:build go1.22

package oldgo

import (
	"go/ast"
	"go/types"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// generics finds what later releases allowed in generic code, and go/types
// accepts whatever version it is given.
func (c *checker) generics() {
	var specs []*ast.TypeSpec
	called := map[ast.Node]bool{}
	ast.Inspect(c.file.Syntax, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.TypeSpec:
			specs = append(specs, node)
			if node.TypeParams != nil && node.Assign.IsValid() { // Go 1.23 had it only as an experiment
				c.require(node.Pos(), "a generic alias", "go1.24")
			}
		case *ast.FuncDecl:
			c.function(node)
		case *ast.CallExpr:
			called[node.Fun] = true
			c.inference(node)
		case *ast.IndexExpr, *ast.IndexListExpr:
			if !called[node] {
				c.inferenceWithoutCall(node.(ast.Expr))
			}
		}
		return true
	})
	c.recursiveConstraints(specs)
}

// recursiveConstraints visits types as an older Go resolves them: in order, and
// each where it is first named. A constraint could not name one still under way.
func (c *checker) recursiveConstraints(specs []*ast.TypeSpec) {
	unvisited, underWay := map[types.Object]*ast.TypeSpec{}, map[types.Object]bool{}
	for _, spec := range specs {
		unvisited[c.file.Info.Defs[spec.Name]] = spec
	}
	var visit func(typ types.Object)
	visit = func(typ types.Object) {
		spec := unvisited[typ]
		if spec == nil {
			return
		}
		delete(unvisited, typ)
		underWay[typ] = true
		ast.Inspect(spec, func(node ast.Node) bool {
			if name, ok := node.(*ast.Ident); ok {
				if underWay[c.file.Info.Uses[name]] && name.Pos() < spec.Type.Pos() {
					c.require(name.Pos(), "a constraint that leads back to its own type", "go1.26")
				}
				visit(c.file.Info.Uses[name])
			}
			return true
		})
		underWay[typ] = false
	}
	for _, spec := range specs {
		visit(c.file.Info.Defs[spec.Name])
	}
}

func (c *checker) function(decl *ast.FuncDecl) {
	function := c.file.Info.Defs[decl.Name].(*types.Func)
	signature := function.Type().(*types.Signature)
	ofReceiver := signature.RecvTypeParams()
	for i := range ofReceiver.Len() {
		if name := ofReceiver.At(i).Obj(); name.Name() == syntax.ReceiverName(function).Name() {
			c.require(name.Pos(), "a type parameter with the name of its receiver's type", "go1.24")
		}
	}
	if signature.TypeParams().Len()+ofReceiver.Len() == 0 {
		return
	}
	ast.Inspect(decl, func(node ast.Node) bool {
		if spec, ok := node.(*ast.TypeSpec); ok {
			c.require(spec.Pos(), "a type declared in a generic function", "go1.20")
		}
		return true
	})
}
