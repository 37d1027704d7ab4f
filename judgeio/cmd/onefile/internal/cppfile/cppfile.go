//go:build go1.22

// Package cppfile translates a solution to one file of C++98. What lies outside
// the subset is refused, with its place. The rest behaves as the Go does, but
// for the differences that docs/cpp.md lists.
//
// Each of its packages imports only those after it:
//
//	lower   Go syntax to C++ definitions
//	link    definitions and the headers under runtime to one file
//	ctype   Go types to C++ types
//	source  type checking against the packages under std, and facts about the Go
//	cxx     C++ text, names and precedence
package cppfile

import (
	"embed"
	"fmt"
	"go/ast"
	"io/fs"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/link"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/lower"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
)

//go:embed runtime std
var embedded embed.FS

// Options say how the file is written.
type Options struct {
	Compact  bool                 // only the solution stays readable
	NoPragma bool                 // the judge refuses a file that asks to be optimised
	Warn     func(message string) // may be nil
}

// Translate returns the C++ file.
func (o Options) Translate(loaded *load.Program, used *reach.Set) ([]byte, error) {
	std, _ := fs.Sub(embedded, "std")
	headers, _ := fs.Sub(embedded, "runtime")
	runtime := link.NewRuntime(headers)
	checked := source.Check(loaded, std)
	program, refusal := lower.Translate(checked, runtime.Names())
	if refusal != nil {
		return nil, loaded.ErrorAt(refusal.Pos, "cannot translate to C++: %s", refusal.Cause)
	}
	if o.Warn != nil {
		warnOfCycles(checked, used, o.Warn)
	}
	return runtime.File(program, link.Options{Notices: noticesOf(used), Compact: o.Compact, NoPragma: o.NoPragma}), nil
}

func warnOfCycles(checked *source.Program, used *reach.Set, warn func(string)) {
	var decls []ast.Node
	for _, d := range used.Declarations {
		decls = append(decls, d.Node)
	}
	for _, cycle := range checked.Cycles(decls) {
		warn(fmt.Sprintf("warning: %s: this closes a cycle of pointers to %s, which C++ never frees (if you drop many, link by indices)",
			checked.Fset.Position(cycle.Pos), cycle.Type.Name()))
	}
}
