//go:build go1.22

// Package link puts a translated program and the pieces of the runtime that it
// needs into one file. It decides on order, inlining and shortening.
package link

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
)

// A Program is the translated program, as lines without indentation.
type Program struct {
	Declarations []cxx.Line
	Definitions  []Definition // callers before their callees, mostly
	Title        []cxx.Line   // main's package comment
	Start        []cxx.Line
	Operators    []string // names of pieces of the runtime that no line mentions
	SlowPaths    []string // names of functions that would only crowd a fast path
}

// A Definition is a function. Without a name, it is never called by one.
type Definition struct {
	SolutionPos   token.Pos // or NoPos, outside package main
	Name          string
	Header        cxx.Code
	Body          []cxx.Line
	Before, After []cxx.Line // its comment, or the struct that it is a member of
	Facts
	isInlined bool
}

// Facts are what the translator notes of a function while it writes the body.
type Facts struct {
	Loops      int
	FrameBytes int64 // an estimate, of its large variables and temporaries
	HidesCalls bool  // some call names no function, and so could close a cycle unseen
}

func (d Definition) declaration() cxx.Code {
	if d.isInlined {
		return cxx.Format("INLINE $1", d.Header)
	}
	if d.hasLargeFrame() { // or the compiler might inline it
		return cxx.Format("NOINLINE $1", d.Header)
	}
	return d.Header
}

func (d Definition) lines() []cxx.Line {
	return slices.Concat(blank, d.Before, cxx.Function(d.declaration(), d.Body), d.After)
}

var blank = []cxx.Line{{}}

// The namespace keeps the program's names from those of the C library. Being
// unnamed around it tells the compiler that it sees every closure and call.
const (
	openNamespace  = "namespace { namespace go {"
	closeNamespace = "} }"
)

// hideFromGo lets the file lie beside its source, where go build would take it for cgo.
const hideFromGo = "//go:build ignore"

// Options say how the file is written.
type Options struct {
	Notices  []string // comments for the very top
	Compact  bool
	NoPragma bool
}

// File joins a program and the runtime that it needs. It shortens the runtime,
// and the libraries too if asked or if a judge's limit may need it. A program
// that may recurse gets a deep stack.
func (r *Runtime) File(program Program, o Options) []byte {
	program.Definitions = slices.Clone(program.Definitions)
	mayRecurse := inlineSmall(program.Definitions, program.SlowPaths)
	library, solution := program.lines()
	words := slices.Concat(cxx.Words(library), cxx.Words(solution), program.Operators)
	head, tail := r.neededBy(words)
	main := "main.h"
	if mayRecurse || slices.ContainsFunc(program.Definitions, func(d Definition) bool { return d.HidesCalls }) {
		main = "main_deep.h"
	}

	top := append(slices.Clone(o.Notices), hideFromGo, `// Search for "The solution".`)
	if !o.NoPragma {
		top = append(top, r.lines("optimize.h")...)
	}
	top = slices.Concat(top, r.lines("prologue.h"), []string{openNamespace})
	middle := append([]string{""}, cxx.Indented(library)...)
	rest := slices.Concat(
		cxx.Indented(solution), []string{closeNamespace, ""},
		r.lines("headers.h"), []string{openNamespace}, tail, []string{closeNamespace},
		squeezeAll(r.lines(main)), []string{""},
	)
	join := func(hidden, shown []string) string {
		return strings.Join(slices.Concat(top, shorten(hidden, slices.Concat(top, shown)), shown), "\n")
	}
	text := join(head, slices.Concat(middle, rest))
	if o.Compact || len(text) > strictestLimit {
		text = join(slices.Concat(head, middle), rest)
	}
	return []byte(text)
}

// lines puts the libraries' functions first, callees before callers, and then the
// solution's as they were written. Only one that is used ahead has a prototype.
func (program Program) lines() (library, solution []cxx.Line) {
	ordered := slices.Clone(program.Definitions)
	slices.Reverse(ordered)
	slices.SortStableFunc(ordered, func(a, b Definition) int { return cmp.Compare(a.SolutionPos, b.SolutionPos) })
	var prototypes []cxx.Line
	solution = slices.Concat(blank, cxx.Comment("==== The solution ===="), program.Title)
	mentioned := wordSet{}
	for _, d := range ordered {
		if mentioned[d.Name] {
			prototypes = append(prototypes, cxx.Linef("$1;", d.declaration()))
		}
		if mentioned.add(cxx.Words(d.Body)); d.SolutionPos.IsValid() {
			solution = append(solution, d.lines()...)
		} else {
			library = append(library, d.lines()...)
		}
	}
	return slices.Concat(program.Declarations, prototypes, library), slices.Concat(solution, blank, program.Start)
}
