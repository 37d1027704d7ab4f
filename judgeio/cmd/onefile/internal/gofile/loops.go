//go:build go1.22

package gofile

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// Before Go 1.22 all iterations of a loop share its variables. Since then each
// has its own. That shows only if a variable escapes: a closure captures it, or
// its address is taken. Such a loop is rewritten to mean the same on every Go.
type rewrite int

const (
	declareOnce   rewrite = iota // the variables move above the loop
	copyInBody                   // the body starts with v := v
	copyEachRound                // each iteration copies the last one's variable, then runs the head on it
)

// A loop is one to rewrite.
type loop struct {
	stmt     ast.Stmt
	body     *ast.BlockStmt
	file     *load.File
	rewrite  rewrite
	declared []*ast.Ident // without blanks
	escaping []*ast.Ident
	label    *ast.LabeledStmt
}

// planLoops finds the loops that the target would run differently.
func planLoops(p *load.Program, used *reach.Set, opts Options) (loops []*loop) {
	labels := map[ast.Node]*ast.LabeledStmt{}
	used.Inspect(func(d *reach.Declaration, node ast.Node) {
		if label, ok := node.(*ast.LabeledStmt); ok {
			labels[label.Stmt] = label
		}
		l := loopAt(node)
		if l == nil {
			return
		}
		shared := syntax.SharesLoopVariables(p.Info.FileVersions[d.File.File])
		if shared == syntax.SharesLoopVariables(opts.Target) && !opts.OrNewer {
			return
		}
		l.file, l.label = d.File, labels[node]
		if l.choose(shared, p.Info); len(l.escaping) > 0 {
			loops = append(loops, l)
		}
	})
	return loops
}

// loopAt returns node if it is a loop that declares variables, else nil.
func loopAt(node ast.Node) (l *loop) {
	var names []ast.Expr
	switch stmt := node.(type) {
	case *ast.ForStmt:
		if start, ok := stmt.Init.(*ast.AssignStmt); ok && start.Tok == token.DEFINE {
			l, names = &loop{stmt: stmt, body: stmt.Body}, start.Lhs
		}
	case *ast.RangeStmt:
		if stmt.Tok == token.DEFINE {
			l, names = &loop{stmt: stmt, body: stmt.Body}, []ast.Expr{stmt.Key, stmt.Value}
		}
	}
	for _, expr := range names {
		if name, ok := expr.(*ast.Ident); ok && name.Name != "_" {
			l.declared = append(l.declared, name)
		}
	}
	return l
}

// choose finds the escaping variables, and the simplest rewrite that serves.
func (l *loop) choose(shared bool, info *types.Info) {
	_, isRange := l.stmt.(*ast.RangeStmt)
	if !shared {
		l.rewrite = copyInBody
	}
	inHead, inBody := usesIn(l.stmt, l.body, info), usesIn(l.body, nil, info)
	for _, name := range l.declared {
		variable := info.Defs[name]
		if !inHead.escaping[variable] && !inBody.escaping[variable] {
			continue
		}
		l.escaping = append(l.escaping, name)
		if !shared && !isRange && (inHead.escaping[variable] || inBody.changed[variable]) {
			l.rewrite = copyEachRound
		}
	}
}

// hoistedRange returns the loop if it ranges, and so needs its types spelt out.
func (l *loop) hoistedRange() *ast.RangeStmt {
	if stmt, ok := l.stmt.(*ast.RangeStmt); ok && l.rewrite == declareOnce {
		return stmt
	}
	return nil
}

// request adds what the rewritten loop asks of the names.
func (l *loop) request(asked *requests, info *types.Info) {
	stmt := l.hoistedRange()
	if stmt == nil {
		return
	}
	below := map[string]bool{} // the names that now come after a variable's declaration
	ast.Inspect(stmt.X, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok && !syntax.IsMember(info.Uses[name]) {
			below[name.Name] = true
		}
		return true
	})
	for i := len(l.declared) - 1; i >= 0; i-- {
		variable := info.Defs[l.declared[i]]
		if below[variable.Name()] {
			asked.displaced = append(asked.displaced, variable)
		}
		for _, need := range needsOf(variable.Type(), place{l.file, stmt.Pos()}) {
			asked.needs, below[need.object.Name()] = append(asked.needs, need), true
			if pkg := need.object.Pkg(); pkg != nil {
				below[pkg.Name()] = true
			}
		}
	}
}
