//go:build go1.22

package main

import (
	"bytes"
	"go/ast"
	"go/build/constraint"
	"go/token"
	"strings"
)

// edits lists the changes to the source that the names and the merge call for.
func (b *bundle) edits() []edit {
	edits := b.nameEdits()
	for _, file := range b.files() {
		if file.pkg == b.main {
			edits = append(edits, mainFileEdits(file)...)
			continue
		}
		edits = append(edits, b.docEdits(file)...)
		if b.compact {
			edits = append(edits, commentRemovals(file)...)
		}
	}
	return edits
}

func (b *bundle) nameEdits() (edits []edit) {
	qualified := map[*ast.Ident]bool{}
	b.inspect(func(d *declaration, node ast.Node) {
		key, isStandard := b.standardImportAt(d.file, node, qualified)
		prefix := ""
		if name := b.names.imports.names[key]; isStandard && name != "." {
			prefix = name + "."
		}
		switch node := node.(type) {
		case *ast.SelectorExpr:
			if qualified[node.Sel] && prefix != key.name+"." {
				edits = append(edits, edit{node.Pos(), node.End(), prefix, b.names.of(b.info.Uses[node.Sel]), node.Sel.Pos()})
			}
		case *ast.Ident:
			if object := b.info.ObjectOf(node); object != nil && !qualified[node] && prefix+b.names.of(object) != node.Name {
				edits = append(edits, edit{node.Pos(), node.End(), prefix, b.names.of(object), node.Pos()})
			}
		}
	})
	return edits
}

// mainFileEdits removes build constraints and imports, but no other comment.
func mainFileEdits(file *sourceFile) (edits []edit) {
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
func clauseRemoval(file *sourceFile, from, to token.Pos) edit {
	removal := edit{from: from, to: to}
	rest := file.text[to-file.FileStart:]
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
func (b *bundle) docEdits(file *sourceFile) (edits []edit) {
	for _, decl := range file.Decls {
		doc, _ := commentsOf(decl)
		names := declaredNames(decl)
		if doc == nil || len(names) == 0 {
			continue
		}
		for _, opening := range []string{"// ", "// A ", "// An "} {
			if strings.HasPrefix(doc.List[0].Text, opening+names[0].Name+" ") {
				from := doc.Pos() + token.Pos(len(opening))
				edits = append(edits, edit{from: from, to: from + token.Pos(len(names[0].Name)), text: b.names.of(b.info.Defs[names[0]])})
				break
			}
		}
	}
	return edits
}

// commentRemovals drops every comment but the compiler's directives.
func commentRemovals(file *sourceFile) (edits []edit) {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			removal := edit{from: comment.Pos(), to: comment.End(), text: " "}
			before := bytes.TrimRight(file.text[:comment.Pos()-file.FileStart], " \t")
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
