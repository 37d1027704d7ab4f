//go:build go1.22

package gofile

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
)

// loopEdits rewrites a loop from its keyword to its opening brace, and closes
// the blocks that this opens.
func (r *renderer) loopEdits(l *loop) []edit {
	var edits []edit
	opening := edit{from: l.stmt.Pos(), to: l.body.Lbrace + 1}
	closing := edit{from: l.body.Rbrace, to: l.body.Rbrace + 1, text: "}"}
	var label string
	if l.rewrite != copyInBody {
		label, edits = r.moveLabel(l)
		closing.text += "\n}"
	}
	var writeHead func(*output)
	switch l.rewrite {
	case declareOnce:
		writeHead = func(out *output) { r.writeDeclaredOnce(out, l, label) }
	case copyInBody:
		opening.from = l.body.Lbrace
		writeHead = func(out *output) { writeCopies(out, l) }
	case copyEachRound:
		writeHead = func(out *output) { r.writeRounds(out, l, label) }
	}
	after := ""
	if l.rewrite != declareOnce && l.bodyRedeclares() {
		after, closing.text = "\n{", closing.text+"\n}"
	}
	if line, _, _ := bytes.Cut(l.file.Text[opening.to-l.file.FileStart:], []byte("\n")); len(bytes.TrimSpace(line)) > 0 {
		after += "\n"
	}
	opening.write = func(out *output) {
		writeHead(out)
		out.printf("%s", after)
	}
	return append(edits, opening, closing)
}

// bodyRedeclares reports whether the body's own names would clash with the copies.
func (l *loop) bodyRedeclares() bool {
	scope := l.file.Pkg.Types.Scope().Innermost(l.body.Lbrace)
	return slices.ContainsFunc(l.escaping, func(name *ast.Ident) bool { return scope.Lookup(name.Name) != nil })
}

// moveLabel returns the label for a loop that goes into a block. A break or
// continue needs it on the loop, but a goto needs it outside, so there may be two.
func (r *renderer) moveLabel(l *loop) (label string, edits []edit) {
	if l.label == nil {
		return "", nil
	}
	var exits []*ast.Ident
	hasGoto := false
	r.used.Inspect(func(_ *reach.Declaration, node ast.Node) {
		if branch, ok := node.(*ast.BranchStmt); ok && r.program.Info.Uses[branch.Label] == r.program.Info.Defs[l.label.Label] {
			if branch.Tok == token.GOTO {
				hasGoto = true
			} else {
				exits = append(exits, branch.Label)
			}
		}
	})
	switch {
	case len(exits) == 0:
		return "", nil
	case !hasGoto:
		return l.label.Label.Name + ":\n", []edit{{from: l.label.Pos(), to: l.label.Colon + 1}}
	}
	label = r.names.fresh(l.label.Label.Name)
	for _, exit := range exits {
		edits = append(edits, edit{from: exit.Pos(), to: exit.End(), text: label})
	}
	return label + ":\n", edits
}

// writeDeclaredOnce writes one of
//
//	{ var v T; for _, v = range x {
//	{ i := 0; for ; i < n; i++ {
func (r *renderer) writeDeclaredOnce(out *output, l *loop, label string) {
	out.printf("{\n")
	if stmt := l.hoistedRange(); stmt != nil {
		for _, name := range l.declared {
			out.printf("var ")
			out.copyNode(l.file, name)
			out.printf(" %s\n", typeString(r.program.Info.Defs[name].Type(), r.names.qualified))
		}
		out.printf("%sfor ", label)
		out.copy(l.file, stmt.Key.Pos(), stmt.TokPos)
		out.copy(l.file, stmt.TokPos+1, l.body.Lbrace) // the = of :=
	} else {
		start := l.stmt.(*ast.ForStmt).Init
		out.copyNode(l.file, start)
		out.printf("\n%sfor ", label)
		out.copy(l.file, start.End(), l.body.Lbrace)
	}
	out.printf("{")
}

func writeCopies(out *output, l *loop) {
	out.printf("{")
	for _, name := range l.escaping {
		out.printf("\n")
		out.copyNode(l.file, name)
		out.printf(" := ")
		out.copyNode(l.file, name)
	}
}

// writeRounds writes this, which spells no type and leaves continue as it is:
//
//	{ i := 0; lastI := &i
//	for round := 0; ; round = 1 {
//		i := *lastI; lastI = &i
//		if round > 0 { i++ }
//		if !(i < n) { break }
func (r *renderer) writeRounds(out *output, l *loop, label string) {
	stmt := l.stmt.(*ast.ForStmt)
	out.printf("{\n")
	out.copyNode(l.file, stmt.Init)
	var copies string
	for _, name := range l.escaping {
		variable := r.names.of(r.program.Info.Defs[name])
		last := r.names.fresh("last" + capitalised(variable))
		out.printf("\n%s := &%s", last, variable)
		copies += fmt.Sprintf("\n%[2]s := *%[1]s\n%[1]s = &%[2]s", last, variable)
	}
	if stmt.Post == nil {
		out.printf("\n%sfor {%s", label, copies)
	} else {
		out.printf("\n%sfor %s := 0; ; %[2]s = 1 {%[3]s\nif %[2]s > 0 {\n", label, r.names.fresh("round"), copies)
		out.copyNode(l.file, stmt.Post)
		out.printf("\n}")
	}
	if stmt.Cond != nil {
		out.printf("\nif !(")
		out.copyNode(l.file, stmt.Cond)
		out.printf(") {\nbreak\n}")
	}
}
