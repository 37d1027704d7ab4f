//go:build go1.22

package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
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

func declaredNames(node ast.Node) (names []*ast.Ident) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return []*ast.Ident{node.Name}
	case *ast.TypeSpec:
		return []*ast.Ident{node.Name}
	case *ast.ValueSpec:
		return node.Names
	case *ast.GenDecl:
		for _, spec := range node.Specs {
			names = append(names, declaredNames(spec)...)
		}
	}
	return names
}

// commentsOf returns the comment above a declaration and the one after it.
func commentsOf(node ast.Node) (doc, trailing *ast.CommentGroup) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return node.Doc, nil
	case *ast.TypeSpec:
		return node.Doc, node.Comment
	case *ast.ValueSpec:
		return node.Doc, node.Comment
	case *ast.GenDecl:
		if !node.Lparen.IsValid() {
			_, trailing = commentsOf(node.Specs[0])
		}
		return node.Doc, trailing
	}
	return nil, nil
}

// extent returns the range of a declaration with its comments.
func extent(node ast.Node) (from, to token.Pos) {
	from, to = node.Pos(), node.End()
	doc, trailing := commentsOf(node)
	if doc != nil {
		from = doc.Pos()
	}
	if trailing != nil {
		to = trailing.End()
	}
	return from, to
}

func contains(node ast.Node, pos token.Pos) bool {
	return node.Pos() <= pos && pos < node.End()
}

func isInitFunction(node ast.Node) bool {
	function, ok := node.(*ast.FuncDecl)
	return ok && function.Recv == nil && function.Name.Name == "init"
}

// origin maps a member of an instantiated type back to the declared one.
func origin(object types.Object) types.Object {
	switch object := object.(type) {
	case *types.Func:
		return object.Origin()
	case *types.Var:
		return object.Origin()
	}
	return object
}

func isTopLevel(object types.Object) bool {
	return object != nil && object.Pkg() != nil && object.Parent() == object.Pkg().Scope()
}

// receiverOf returns the receiver of a method, and nil for any other object.
func receiverOf(object types.Object) *types.Var {
	if function, ok := object.(*types.Func); ok {
		return function.Type().(*types.Signature).Recv()
	}
	return nil
}

func receiverName(method *types.Func) *types.TypeName {
	typ := types.Unalias(receiverOf(method).Type())
	if pointer, ok := typ.(*types.Pointer); ok {
		typ = types.Unalias(pointer.Elem())
	}
	return typ.(*types.Named).Obj()
}

// underlyingIs reports whether typ is, under its name, a T.
func underlyingIs[T types.Type](typ types.Type) bool {
	_, ok := typ.Underlying().(T)
	return ok
}

// calleeOf returns the function or builtin that a call names, if it names one.
func calleeOf(call *ast.CallExpr, info *types.Info) types.Object {
	for expr := call.Fun; ; {
		switch inner := ast.Unparen(expr).(type) {
		case *ast.IndexExpr:
			expr = inner.X
		case *ast.IndexListExpr:
			expr = inner.X
		case *ast.SelectorExpr:
			expr = inner.Sel
		case *ast.Ident:
			return origin(info.Uses[inner])
		default:
			return nil
		}
	}
}

func isEmbeddedField(object types.Object) bool {
	field, ok := object.(*types.Var)
	return ok && field.Embedded()
}

func exportedNames(pkg *types.Package) []string {
	return slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool { return !ast.IsExported(name) })
}
