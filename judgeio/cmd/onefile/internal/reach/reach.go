//go:build go1.22

// Package reach finds the declarations of a program that are used.
package reach

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// A Declaration is the least piece of source that is kept or dropped: a
// function, a spec, or a whole group of constants that count with iota.
type Declaration struct {
	Node       ast.Node
	File       *load.File
	HasEffects bool // it declares a variable whose value may call, receive or panic

	kept bool
	via  token.Pos // where the user's code leads here, if it does
}

// A Set is the code that a program can run.
type Set struct {
	Declarations []*Declaration // main's, then the libraries', each in the order of its source

	fset     *token.FileSet
	byNode   map[ast.Node]*Declaration
	byObject map[types.Object]*Declaration
}

// Find keeps all of main, what is wanted, all start-up work, and what they need.
func Find(p *load.Program) *Set {
	s := &Set{fset: p.Fset, byNode: map[ast.Node]*Declaration{}, byObject: map[types.Object]*Declaration{}}
	var methods []*types.Func
	for _, file := range p.Files() {
		for _, node := range declarationNodes(file.File, p.Info) {
			d := &Declaration{Node: node, File: file, HasEffects: initialisesWithEffects(node, p.Info)}
			s.Declarations, s.byNode[node] = append(s.Declarations, d), d
			for _, name := range syntax.DeclaredNames(node) {
				s.byObject[p.Info.Defs[name]] = d
			}
			if function, ok := node.(*ast.FuncDecl); ok && function.Recv != nil {
				methods = append(methods, p.Info.Defs[function.Name].(*types.Func))
			}
		}
	}

	w := &walk{program: p, set: s, dynamic: standardInterfaceMethods(p), boxes: boxes{p.Info, map[*types.TypeName]bool{}}}
	for _, d := range s.Declarations {
		if d.File.Pkg == p.Main || syntax.IsInitFunction(d.Node) || d.HasEffects {
			w.keep(d, token.NoPos)
		}
	}
	for _, object := range p.Wanted {
		w.keep(s.byObject[object], token.NoPos)
	}
	for w.drain() {
		for _, method := range methods {
			if owner := s.byObject[syntax.ReceiverName(method)]; owner.kept && w.mayBeCalledUnnamed(method) {
				w.keep(s.byObject[method], owner.via)
			}
		}
	}
	s.Declarations = slices.DeleteFunc(s.Declarations, func(d *Declaration) bool { return !d.kept })
	return s
}

// Has reports whether node is the Node of one of the Declarations.
func (s *Set) Has(node ast.Node) bool {
	return s.byNode[node] != nil && s.byNode[node].kept
}

// Of returns the declaration of a top-level name or a method, if it is kept.
func (s *Set) Of(object types.Object) *Declaration {
	if d := s.byObject[object]; d != nil && d.kept {
		return d
	}
	return nil
}

// Inspect visits all the kept code, in a fixed order.
func (s *Set) Inspect(visit func(d *Declaration, node ast.Node)) {
	for _, d := range s.Declarations {
		ast.Inspect(d.Node, func(node ast.Node) bool {
			visit(d, node)
			return true
		})
	}
}

// Blame reports a fault at pos. For one in a library, it first names the line
// of the user's that leads there.
func (s *Set) Blame(pos token.Pos, cause string) error {
	for _, d := range s.Declarations {
		if syntax.Contains(d.Node, pos) && d.via.IsValid() {
			return fmt.Errorf("%s: this reaches %s: %s", s.fset.Position(d.via), s.fset.Position(pos), cause)
		}
	}
	return fmt.Errorf("%s: %s", s.fset.Position(pos), cause)
}

// A walk follows names from kept code to their declarations.
type walk struct {
	program    *load.Program
	set        *Set
	queue      []*Declaration
	dynamic    interfaceMethods
	embedding  bool // some struct embeds a type
	boxes      boxes
	reflection bool // which may call any exported method
}

func (w *walk) keep(d *Declaration, via token.Pos) {
	if d != nil && !d.kept {
		d.kept, d.via, w.queue = true, via, append(w.queue, d)
	}
}

// drain visits the queue, and reports whether there was anything in it.
func (w *walk) drain() (visited bool) {
	info := w.program.Info
	for ; len(w.queue) > 0; w.queue, visited = w.queue[1:], true {
		d := w.queue[0]
		w.boxes.addFrom(d.Node)
		ast.Inspect(d.Node, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.InterfaceType:
				w.dynamic.add(info.TypeOf(node), false)
			case *ast.Ident:
				object, via := syntax.Origin(info.Uses[node]), d.via
				if d.File.Pkg == w.program.Main {
					via = node.Pos()
				}
				w.keep(w.set.byObject[object], via)
				w.embedding = w.embedding || syntax.IsEmbeddedField(info.Defs[node])
				w.reflection = w.reflection || findsMethodsByReflection(object)
			}
			return true
		})
	}
	return visited
}

func (w *walk) mayBeCalledUnnamed(method *types.Func) bool {
	owner := syntax.ReceiverName(method)
	open := w.isOpenToUser(owner)
	return (open || w.reflection) && method.Exported() || (open || w.boxes.named[owner]) && w.dynamic.mayCall(method, w.embedding)
}

// isOpenToUser reports whether code that we cannot see may do anything with a
// type. So it is in a snippet, unless that asks only for some of its methods.
func (w *walk) isOpenToUser(typ types.Object) bool {
	wanted := w.program.Wanted
	isItsMethod := func(object types.Object) bool {
		return syntax.ReceiverOf(object) != nil && syntax.ReceiverName(object.(*types.Func)) == typ
	}
	return len(wanted) > 0 && (slices.Contains(wanted, typ) || !slices.ContainsFunc(wanted, isItsMethod))
}
