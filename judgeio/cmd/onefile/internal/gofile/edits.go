//go:build go1.22

package gofile

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/build/constraint"
	"go/token"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// edits lists the changes to the source that the names and the merge call for.
func (r *renderer) edits() []edit {
	edits := r.nameEdits()
	for _, l := range r.loops {
		edits = append(edits, r.loopEdits(l)...)
	}
	for _, file := range r.program.Files() {
		if file.Pkg == r.program.Main {
			edits = append(edits, mainFileEdits(file)...)
			continue
		}
		edits = append(edits, r.docEdits(file)...)
		if r.opts.Compact {
			edits = append(edits, commentRemovals(file)...)
		}
	}
	return edits
}

func (r *renderer) nameEdits() (edits []edit) {
	qualified := map[*ast.Ident]bool{}
	r.used.Inspect(func(d *reach.Declaration, node ast.Node) {
		key, isStandard := standardImportAt(r.program, d.File, node, qualified)
		prefix := ""
		if name := r.names.imports.names[key]; isStandard && name != "." {
			prefix = name + "."
		}
		switch node := node.(type) {
		case *ast.SelectorExpr:
			if qualified[node.Sel] && prefix != key.name+"." {
				edits = append(edits, renaming(node, prefix, r.names.of(r.program.Info.Uses[node.Sel]), node.Sel))
			}
		case *ast.Ident:
			name := cmp.Or(r.names.locals[node.Pos()], node.Name) // the variable of a type switch has no object
			if object := r.program.Info.ObjectOf(node); object != nil {
				name = r.names.of(object)
			}
			if !qualified[node] && prefix+name != node.Name {
				edits = append(edits, renaming(node, prefix, name, node))
			}
		}
	})
	return edits
}

func renaming(node ast.Node, prefix, name string, origin *ast.Ident) edit {
	return edit{from: node.Pos(), to: node.End(), prefix: prefix, text: name, origin: origin.Pos()}
}

// mainFileEdits removes build constraints and imports, but no other comment.
func mainFileEdits(file *load.File) (edits []edit) {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if comment.Pos() < file.Package && (constraint.IsGoBuild(comment.Text) || constraint.IsPlusBuild(comment.Text)) {
				edits = append(edits, edit{from: comment.Pos(), to: comment.End() + 1})
			}
		}
	}
	edits = append(edits, clauseRemoval(file, file.Package, file.Name.End()))
	for _, decl := range file.Decls {
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.IMPORT {
			edits = append(edits, clauseRemoval(file, group.Pos(), group.End()))
		}
	}
	return edits
}

// clauseRemoval leaves only the comments of a range, and takes its semicolon.
func clauseRemoval(file *load.File, from, to token.Pos) edit {
	removal := edit{from: from, to: to}
	rest := file.Text[to-file.FileStart:]
	if after, found := bytes.CutPrefix(bytes.TrimLeft(rest, " \t"), []byte(";")); found {
		removal.to += token.Pos(len(rest) - len(after))
	}
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if from <= comment.Pos() && comment.Pos() < to {
				removal.text += comment.Text + "\n"
			}
		}
	}
	return removal
}

// docEdits renames the subject of a doc comment along with its declaration.
func (r *renderer) docEdits(file *load.File) (edits []edit) {
	for _, decl := range file.Decls {
		doc, _ := syntax.CommentsOf(decl)
		names := syntax.DeclaredNames(decl)
		if doc == nil || len(names) == 0 {
			continue
		}
		for _, opening := range []string{"// ", "// A ", "// An "} {
			if strings.HasPrefix(doc.List[0].Text, opening+names[0].Name+" ") {
				from := doc.Pos() + token.Pos(len(opening))
				edits = append(edits, edit{from: from, to: from + token.Pos(len(names[0].Name)), text: r.names.of(r.program.Info.Defs[names[0]])})
				break
			}
		}
	}
	return edits
}

// commentRemovals drops every comment but the compiler's directives and copyright notices.
func commentRemovals(file *load.File) (edits []edit) {
	for _, group := range file.Comments {
		if syntax.IsNotice(group) {
			continue
		}
		for _, comment := range group.List {
			removal := edit{from: comment.Pos(), to: comment.End(), text: " "}
			before := bytes.TrimRight(file.Text[:comment.Pos()-file.FileStart], " \t")
			switch {
			case strings.HasPrefix(comment.Text, "//go:"):
				continue
			case strings.Contains(comment.Text, "\n"):
				removal.text = "\n" // it may end a statement
			case strings.HasPrefix(comment.Text, "//") && bytes.HasSuffix(before, []byte("\n")):
				removal.to++ // with its line
			}
			edits = append(edits, removal)
		}
	}
	return edits
}
