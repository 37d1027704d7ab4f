//go:build go1.22

package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A declaration is the least piece of source that is kept or dropped: a
// function, a spec, or a whole group of constants that count with iota.
type declaration struct {
	node ast.Node
	file *sourceFile
	kept bool
	via  token.Pos // where the user's code leads here, if it does
}

// A reach is the code that a program can run.
type reach struct {
	declarations []*declaration // the kept ones: main's, then the libraries'
	byNode       map[ast.Node]*declaration
	byObject     map[types.Object]*declaration
}

// reachFrom keeps all of main, the roots, all start-up work, and what they need.
func (p *program) reachFrom(roots []types.Object) *reach {
	r := &reach{byNode: map[ast.Node]*declaration{}, byObject: map[types.Object]*declaration{}}
	var methods []*types.Func
	for _, file := range p.files() {
		for _, node := range declarationNodes(file.File, p.info) {
			d := &declaration{node: node, file: file}
			r.declarations, r.byNode[node] = append(r.declarations, d), d
			for _, name := range declaredNames(node) {
				r.byObject[p.info.Defs[name]] = d
			}
			if function, ok := node.(*ast.FuncDecl); ok && function.Recv != nil {
				methods = append(methods, p.info.Defs[function.Name].(*types.Func))
			}
		}
	}

	w := &walk{program: p, reach: r, dynamic: p.standardInterfaceMethods(), allExported: p.main == nil}
	for _, d := range r.declarations {
		if d.file.pkg == p.main || isInitFunction(d.node) || p.initialisesWithEffects(d.node) {
			w.keep(d, token.NoPos)
		}
	}
	for _, root := range roots {
		w.keep(r.byObject[root], token.NoPos)
	}
	for w.drain() {
		for _, method := range methods {
			if owner := r.byObject[receiverName(method)]; owner.kept && (w.dynamic.mayCall(method, w.embedding) || w.allExported && method.Exported()) {
				w.keep(r.byObject[method], owner.via)
			}
		}
	}
	r.declarations = slices.DeleteFunc(r.declarations, func(d *declaration) bool { return !d.kept })
	return r
}

// A walk follows names from kept code to their declarations.
type walk struct {
	*program
	*reach
	queue       []*declaration
	dynamic     interfaceMethods
	embedding   bool // some struct embeds a type
	allExported bool // reflection or a snippet's user may call any exported method
}

func (w *walk) keep(d *declaration, via token.Pos) {
	if d != nil && !d.kept {
		d.kept, d.via, w.queue = true, via, append(w.queue, d)
	}
}

// drain visits the queue, and reports whether there was anything in it.
func (w *walk) drain() (visited bool) {
	for ; len(w.queue) > 0; w.queue, visited = w.queue[1:], true {
		d := w.queue[0]
		ast.Inspect(d.node, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.InterfaceType:
				w.dynamic.add(w.info.TypeOf(node), false)
			case *ast.Ident:
				object, via := origin(w.info.Uses[node]), d.via
				if d.file.pkg == w.main {
					via = node.Pos()
				}
				w.keep(w.byObject[object], via)
				w.embedding = w.embedding || isEmbeddedField(w.info.Defs[node])
				w.allExported = w.allExported || findsMethodsByReflection(object)
			}
			return true
		})
	}
	return visited
}

// inspect visits all the kept code, in a fixed order.
func (r *reach) inspect(visit func(d *declaration, node ast.Node)) {
	for _, d := range r.declarations {
		ast.Inspect(d.node, func(node ast.Node) bool {
			visit(d, node)
			return true
		})
	}
}

// files returns main's files, then the libraries'.
func (p *program) files() (files []*sourceFile) {
	if p.main != nil {
		files = append(files, p.main.files...)
	}
	for _, pkg := range p.libraries {
		files = append(files, pkg.files...)
	}
	return files
}
