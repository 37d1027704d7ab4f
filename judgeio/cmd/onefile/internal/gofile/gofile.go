//go:build go1.22

// Package gofile merges the used declarations of a program into one Go file.
package gofile

import (
	"bytes"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
)

// A Form is what the output is to its reader.
type Form int

const (
	Whole     Form = iota // a package main
	Functions             // imports and declarations, for a judge that adds a main
	Snippet               // declarations to paste under a main that we cannot see
)

// Options say which file to write.
type Options struct {
	Form    Form
	Target  string // the judge's Go, as "go1.13"
	OrNewer bool   // the judge's Go is not known, and Target is the oldest that it may be
	Compact bool   // library comments are dropped
}

// A File is the output.
type File struct {
	Text []byte

	// The same code before gofmt, always with a package clause, and its types.
	Syntax *ast.File
	Info   *types.Info
	Types  *types.Package

	draft *output
}

// Source returns the place in the program that pos in f.Syntax came from, or
// for generated code the last place before it.
func (f *File) Source(pos token.Pos) token.Pos {
	_, near := f.draft.originOf(int(pos - f.Syntax.FileStart))
	return near
}

// Write plans, writes and verifies the file.
func Write(program *load.Program, used *reach.Set, opts Options) (*File, error) {
	draft := plan(program, used, opts).render()
	file, err := verify(program, used, draft)
	if err != nil {
		return nil, err
	}
	if file.Text, err = format.Source(draft.text); err != nil {
		return nil, err
	}
	file.Text, err = opts.Form.finish(file.Text)
	return file, err
}

// plan chooses the names last, since the code that it generates needs some.
func plan(program *load.Program, used *reach.Set, opts Options) *renderer {
	start := planStartup(program, used, opts)
	loops := planLoops(program, used, opts)
	asked := requests{needs: start.needs}
	for _, l := range loops {
		l.request(&asked, program.Info)
	}
	names := chooseNames(program, used, opts.Form, asked)
	return &renderer{program: program, used: used, opts: opts, start: start, loops: loops, names: names, credited: map[string]bool{}}
}

// finish turns a formatted package main into this form.
func (form Form) finish(text []byte) ([]byte, error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.ImportsOnly)
	if err != nil || form == Whole {
		return text, err
	}
	source := func(from, to token.Pos) string { return string(text[from-file.FileStart : to-file.FileStart]) }
	head, bodyStart := source(file.FileStart, file.Package), file.Name.End()
	if form == Snippet && len(file.Imports) > 0 {
		var imports []string
		for _, spec := range file.Imports {
			imports = append(imports, source(spec.Pos(), spec.End()))
		}
		head, bodyStart = "// Needs: import ("+strings.Join(imports, "; ")+")\n\n", file.Decls[0].End()
	}
	return append([]byte(head), bytes.TrimLeft(text[bodyStart-file.FileStart:], "\n")...), nil
}
