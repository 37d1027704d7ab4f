//go:build go1.22

package gofile

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// A renderer writes what has been planned.
type renderer struct {
	program *load.Program
	used    *reach.Set
	opts    Options
	start   startup
	names   *naming
}

// render lays out the bundle: the user's code, then each library's.
func (r *renderer) render() *output {
	out := newOutput(r.edits())
	if r.start.seeds {
		out.printf("//go:debug randseednop=0\n\n")
	}
	for _, file := range r.program.Main.Files {
		out.copy(file, file.FileStart, file.Package)
	}
	out.printf("package main\n")
	r.names.imports.write(out)
	isVariables := func(decl ast.Decl) bool {
		group, ok := decl.(*ast.GenDecl)
		return ok && group.Tok == token.VAR
	}
	if r.start.variablesFirst {
		r.writeLibraries(out, isVariables)
	}
	initType := r.names.fresh("inlinedPackages")
	if r.start.generated {
		writeInitLine(out, initType)
	}
	for _, file := range r.program.Main.Files {
		out.printf("\n")
		out.copy(file, file.Package, file.FileEnd)
		out.printf("\n")
	}
	r.writeLibraries(out, func(decl ast.Decl) bool { return !r.start.variablesFirst || !isVariables(decl) })
	if r.start.generated {
		r.writeInitialisers(out, initType)
	}
	return out
}

// writeLibraries writes what is kept of the chosen declarations.
func (r *renderer) writeLibraries(out *output, chosen func(ast.Decl) bool) {
	for _, pkg := range r.program.Libraries {
		headed := r.opts.Compact
		for _, file := range pkg.Files {
			for _, decl := range file.Decls {
				parts := r.keptParts(decl)
				if len(parts) == 0 || !chosen(decl) {
					continue
				}
				if !headed {
					out.printf("\n// From %s.\n", pkg.Types.Path())
					headed = true
				}
				out.printf("\n")
				r.writeDeclaration(out, file, decl, parts)
				out.printf("\n")
			}
		}
	}
}

func (r *renderer) keptParts(decl ast.Decl) (parts []ast.Node) {
	parts = []ast.Node{decl}
	if group, ok := decl.(*ast.GenDecl); ok {
		for _, spec := range group.Specs {
			parts = append(parts, spec)
		}
	}
	return slices.DeleteFunc(parts, func(part ast.Node) bool { return !r.used.Has(part) })
}

func (r *renderer) writeDeclaration(out *output, file *load.File, decl ast.Decl, parts []ast.Node) {
	from, to := syntax.Extent(decl)
	group, isGroup := decl.(*ast.GenDecl)
	switch {
	case isGroup && group.Tok == token.VAR && r.start.generated:
		out.copy(file, from, group.Pos())
		for _, part := range parts {
			r.writeBareVariables(out, file, part.(*ast.ValueSpec))
		}
	case parts[0] == decl || len(parts) == len(group.Specs):
		out.copy(file, from, to)
	default:
		out.copy(file, from, group.Lparen+1)
		for _, part := range parts {
			out.printf("\n")
			from, to := syntax.Extent(part)
			out.copy(file, from, to)
		}
		out.printf("\n)")
	}
}
