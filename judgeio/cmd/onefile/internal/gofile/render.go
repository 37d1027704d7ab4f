//go:build go1.22

package gofile

import (
	"go/ast"
	"go/token"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
)

// A renderer writes what has been planned.
type renderer struct {
	program *load.Program
	used    *reach.Set
	opts    Options
	start   startup
	loops   []*loop
	names   *naming

	credited map[string]bool // the copyright notices that are written
}

// render lays out the bundle: the user's code, then each library's.
func (r *renderer) render() *output {
	out := newOutput(r.edits())
	for _, file := range r.program.Main.Files {
		out.copy(file, file.FileStart, file.Package)
	}
	out.printf("package main\n")
	r.names.imports.write(out)
	if r.start.setenv != nil {
		r.writeSeedLine(out)
	}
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
