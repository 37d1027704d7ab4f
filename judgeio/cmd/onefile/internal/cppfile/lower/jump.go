//go:build go1.22

package lower

import (
	"fmt"
	"go/ast"
	"go/token"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
)

// jumps holds the statements that a break or a continue may leave, innermost last.
type jumps struct {
	open   []*breakable
	labels int
}

// A breakable is a loop or a switch. Its labels are empty until a goto needs them.
type breakable struct {
	statement                 ast.Stmt
	isLoop                    bool
	hasStepInBody             bool // so C++'s continue would skip the step
	breakLabel, continueLabel string
}

// breakable calls write for a loop or a switch, and puts its end after it.
func (f *function) breakable(s ast.Stmt, isLoop bool, write func(b *breakable)) {
	b := &breakable{statement: s, isLoop: isLoop}
	if isLoop {
		f.facts.Loops++
	}
	f.jumps.open = append(f.jumps.open, b)
	f.out.BracedIfDeclaring(func() { write(b) })
	f.jumps.open = f.jumps.open[:len(f.jumps.open)-1]
	f.label(b.breakLabel)
}

func (f *function) label(name string) {
	if name != "" {
		f.out.Linef("$1:;", cxx.Word(name))
	}
}

func (f *function) jumpTo(label *string, kind string) {
	if *label == "" {
		f.jumps.labels++
		*label = fmt.Sprint(kind, "_", f.jumps.labels)
	}
	f.out.Linef("goto $1;", cxx.Word(*label))
}

func (f *function) jump(s *ast.BranchStmt) {
	switch s.Tok {
	case token.FALLTHROUGH: // it ends a clause, and the switch sees to it
		return
	case token.GOTO:
		f.out.Linef("goto $1;", cxx.Word(userLabel(s.Label)))
		return
	}
	switch b, isInnermostLoop := f.leftBy(s); {
	case isInnermostLoop && (s.Tok == token.BREAK || !b.hasStepInBody):
		f.out.Do(cxx.Word(s.Tok.String()))
	case s.Tok == token.BREAK:
		f.jumpTo(&b.breakLabel, "break")
	default:
		f.jumpTo(&b.continueLabel, "continue")
	}
}

func (f *function) leftBy(s *ast.BranchStmt) (b *breakable, isInnermostLoop bool) {
	loops := 0
	for i := len(f.jumps.open) - 1; ; i-- {
		if b = f.jumps.open[i]; b.isLoop {
			loops++
		}
		labelled, _ := f.program.Parent(b.statement).(*ast.LabeledStmt)
		if s.Label == nil && (b.isLoop || s.Tok != token.CONTINUE) || s.Label != nil && labelled != nil && labelled.Label.Name == s.Label.Name {
			return b, b.isLoop && loops == 1
		}
	}
}

func userLabel(name *ast.Ident) string { return "label_" + cxx.Identifier(name.Name) }

func (f *function) labelled(s *ast.LabeledStmt) {
	block := f.program.Parent(s)
	for isLabelled(block) {
		block = f.program.Parent(block)
	}
	if last := f.lastGoto(block, s.Label); last != nil {
		f.refuseRedeclaring(block, s, last)
		f.label(userLabel(s.Label))
	}
	f.innerStatement(s.Stmt)
}

func isLabelled(node ast.Node) bool {
	_, ok := node.(*ast.LabeledStmt)
	return ok
}

func (f *function) lastGoto(block ast.Node, label *ast.Ident) (last *ast.BranchStmt) {
	ast.Inspect(block, func(node ast.Node) bool {
		if s, ok := node.(*ast.BranchStmt); ok && s.Tok == token.GOTO && f.program.Uses[s.Label] == f.program.Defs[label] {
			last = s
		}
		return true
	})
	return last
}

// refuseRedeclaring stops a goto back over a variable that a pointer or a
// closure could still refer to. Escapes are judged by blocks, and this is none.
func (f *function) refuseRedeclaring(block ast.Node, label *ast.LabeledStmt, jump *ast.BranchStmt) {
	ast.Inspect(block, func(node ast.Node) bool {
		name, _ := node.(*ast.Ident)
		if v := f.declaredBy(name); v != nil && label.Pos() < v.Pos() && v.Pos() < jump.Pos() &&
			v.Parent() != nil && v.Parent().Contains(label.Pos()) && f.program.IsShared(v) && !f.program.Outlives(v) {
			f.locate(jump)
			source.Refuse("a goto back over the declaration of %s, which a pointer or a closure refers to", v.Name())
		}
		return true
	})
}
