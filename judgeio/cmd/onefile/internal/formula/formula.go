//go:build go1.22

// Package formula gives each function with a directive //onefile:guess a formula
// as its body, and drops the code that only its rules used.
//
//  1. Read the directives (directive.go, game.go, limits.go, terms.go).
//  2. Find the code that the rules need (graph.go).
//  3. Build that into a program with the engine, sg/internal/child (instrument.go).
//  4. Run it (child.go), and put its formulas into the source.
package formula

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/token"
	"slices"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
)

// Options say where messages go.
type Options struct {
	Watched bool // a person waits for progress
	Print   func(line string)
	Warn    func(message string)
}

// Replace returns the program with formulas, or p itself if it has no directive.
func (o Options) Replace(p *load.Program) (*load.Program, error) {
	if err := checkComments(p, o.Warn); err != nil {
		return nil, err
	}
	if markedInMain(p) == nil {
		return p, nil
	}
	s, err := newSolution(p)
	if err != nil {
		return nil, err
	}
	if err := s.checkVariables(); err != nil {
		return nil, err
	}
	results, helpers, err := s.runChild(o)
	if err != nil {
		return nil, err
	}
	edits := s.keeping(s.kept(func(game, hint int) bool { return results[game].ReadsHint[hint] }))
	for i, g := range s.games {
		edits = append(edits, s.replacement(g, results[i], o)...)
	}
	return s.program.Revise(edits, helpers)
}

// A solution is a program that has the functions of its directives' terms.
type solution struct {
	*graph
	games   []*game
	terms   set // those functions
	running set // what a call of the rules or of a term may run
	rules   set // that, and its start-up code
}

func newSolution(p *load.Program) (*solution, error) {
	s := &solution{terms: set{}, running: set{}, rules: set{}}
	var edits []load.Edit
	for _, file := range p.Main.Files {
		for _, decl := range marked(file.File) {
			g, err := newGame(p, file, decl)
			if err != nil {
				return nil, err
			}
			s.games = append(s.games, g)
			edits = append(edits, g.termFunctions(file.FileEnd)...)
		}
	}
	p, err := p.Revise(edits, "")
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		err = several.Unwrap()[0] // a fault in one link of a chain is one in the next too
	}
	if err != nil {
		return nil, err
	}
	s.graph = newGraph(p)
	for _, g := range s.games {
		if err := g.settleLimits(); err != nil {
			return nil, err
		}
		if err := g.settleHints(p, s.graph); err != nil {
			return nil, err
		}
		for _, name := range g.termNames() {
			s.terms[s.named(name)] = true
			s.running.add(asRules, s.named(name))
		}
		s.running.add(asRules, s.named(g.Name))
	}
	for piece := range s.running {
		s.rules[piece] = true
	}
	s.addStartup(s.rules, asRules)
	return s, nil
}

// kept returns what stays in the file.
func (s *solution) kept(readsHint func(game, hint int) bool) set {
	kept := set{}
	for i, g := range s.games {
		kept.add(asFormula, s.named(g.Name))
		for j := range g.state {
			kept.add(asFormula, s.named(g.stateName(j)).uses...)
		}
		for j := range g.hints {
			if readsHint(i, j) {
				kept.add(asFormula, s.named(g.hintName(j)).uses...)
			}
		}
	}
	for _, p := range s.pieces {
		if _, isImport := p.Node.(*ast.ImportSpec); !isImport && (!s.rules[p] || s.mayBeJudgesEntry(p)) {
			kept.add(asFormula, p)
		}
	}
	s.addStartup(kept, asFormula)
	return kept
}

// mayBeJudgesEntry reports whether a judge that brings its own main may call a
// function, though the rules call it too.
func (s *solution) mayBeJudgesEntry(p *piece) bool {
	_, isFunction := p.Node.(*ast.FuncDecl)
	return isFunction && s.named("main") == nil && !s.terms[p] && slices.ContainsFunc(p.uses, func(used *piece) bool { return used.body != nil })
}

// checkVariables refuses a variable that carries values between the rules and the
// other code. The child would not run that code, and a formula would not set it.
func (s *solution) checkVariables() error {
	kept := s.kept(func(_, _ int) bool { return true })
	if name := s.firstChange(kept, s.rules, s.rules); name != nil {
		return s.program.ErrorAt(name.Pos(), "this may change %s, which the rules use, but they are run without main: make it a parameter, or set it in init", name.Name)
	}
	if name := s.firstChange(s.running, kept, kept); name != nil {
		return s.program.ErrorAt(name.Pos(), "the rules may change %s, which other code uses, but a formula would not: use it in only one of them", name.Name)
	}
	return nil
}

// replacement returns the edits that give a function its formula, and shows that.
func (s *solution) replacement(g *game, result message, o Options) (edits []load.Edit) {
	decl := s.named(g.Name).Node.(*ast.FuncDecl)
	body := "{\n"
	for _, p := range g.state {
		start := p.start.String()
		if operation, ok := p.start.Expr.(*ast.BinaryExpr); ok && operation.Op.Precedence() <= token.EQL.Precedence() {
			start = "(" + start + ")"
		}
		body += fmt.Sprintf("if %s != %s {\npanic(%q)\n}\n", p.Name, start, "the formula is only for "+p.Name+" == "+start)
	}
	body += result.Body + "}"
	limits := ""
	for _, comment := range decl.Doc.List {
		if isDirective(comment) {
			limits += "// Limits:" + comment.Text[len(directive):] + "\n"
			edits = append(edits, load.Edit{From: comment.Pos(), To: comment.End() + 1})
		}
	}
	edits = append(edits, load.Edit{From: decl.Pos(), To: decl.Pos(), Text: result.Comment + limits},
		load.Edit{From: decl.Body.Pos(), To: decl.Body.End(), Text: body})

	signature := sourceOf(s.fileOf(decl), decl.Type)
	shown, _ := format.Source([]byte(result.Comment + signature + body))
	for _, line := range strings.Split(strings.TrimSpace(string(shown)), "\n") {
		o.Print(strings.ReplaceAll(line, "\t", "    "))
	}
	for _, warning := range result.Warnings {
		o.Warn(fmt.Sprintf("warning: %s: %s", s.program.Fset.Position(g.place), warning))
	}
	return edits
}
