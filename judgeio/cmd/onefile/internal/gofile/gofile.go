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
	Whole   Form = iota // a package main
	Snippet             // declarations to paste under a main that we cannot see
)

// Options say which file to write.
type Options struct {
	Form    Form
	Target  string // the judge's Go, as "go1.13"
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
	if err := checkLoopVariables(program, used, opts.Target); err != nil {
		return nil, err
	}
	start := planStartup(program, used, opts)
	names := chooseNames(program, used, opts.Form, start.needs)
	draft := (&renderer{program: program, used: used, opts: opts, start: start, names: names}).render()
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

// finish turns a formatted package main into this form.
func (form Form) finish(text []byte) ([]byte, error) {
	if form == Whole {
		return text, nil
	}
	file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.ImportsOnly)
	if err != nil {
		return nil, err
	}
	comment, headEnd := "", file.Name.End()
	var imports []string
	for _, spec := range file.Imports {
		imports = append(imports, string(text[spec.Pos()-file.FileStart:spec.End()-file.FileStart]))
	}
	if len(imports) > 0 {
		comment, headEnd = "// Needs: import ("+strings.Join(imports, "; ")+")\n\n", file.Decls[0].End()
	}
	return append([]byte(comment), bytes.TrimLeft(text[headEnd-file.FileStart:], "\n")...), nil
}
