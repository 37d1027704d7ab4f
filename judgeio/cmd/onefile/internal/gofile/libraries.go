//go:build go1.22

package gofile

import (
	"go/ast"
	"go/build/constraint"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// writeLibraries writes what is kept of the chosen declarations.
func (r *renderer) writeLibraries(out *output, chosen func(ast.Decl) bool) {
	for _, pkg := range r.program.Libraries {
		var file *load.File
		for _, piece := range r.piecesOf(pkg, chosen) {
			if file == nil && !r.opts.Compact {
				out.printf("\n// From %s.\n", pkg.Types.Path())
			}
			if file != piece.file {
				file = piece.file
				r.writeNotices(out, file)
			}
			out.printf("\n")
			r.writeDeclaration(out, file, piece.decl, piece.parts)
			out.printf("\n")
		}
	}
}

// A piece is a top-level declaration, and what is kept of it.
type piece struct {
	file  *load.File
	decl  ast.Decl
	parts []ast.Node
}

// piecesOf keeps the order of the source, but puts last the methods that would
// come before their type.
func (r *renderer) piecesOf(pkg *load.Package, chosen func(ast.Decl) bool) []piece {
	var pieces, early []piece
	for _, file := range pkg.Files {
		for _, decl := range file.Decls {
			switch next := (piece{file, decl, r.keptParts(decl)}); {
			case len(next.parts) == 0 || !chosen(decl):
			case r.precedesItsType(decl):
				early = append(early, next)
			default:
				pieces = append(pieces, next)
			}
		}
	}
	return append(pieces, early...)
}

func (r *renderer) precedesItsType(decl ast.Decl) bool {
	method, ok := decl.(*ast.FuncDecl)
	return ok && method.Recv != nil && decl.Pos() < syntax.ReceiverName(r.program.Info.Defs[method.Name].(*types.Func)).Pos()
}

func (r *renderer) keptParts(decl ast.Decl) (parts []ast.Node) {
	parts = []ast.Node{decl}
	if group, ok := decl.(*ast.GenDecl); ok {
		for _, spec := range group.Specs {
			parts = append(parts, spec)
		}
	}
	return slices.DeleteFunc(parts, func(part ast.Node) bool { return !r.used.Has(part) })
}

func (r *renderer) writeDeclaration(out *output, file *load.File, decl ast.Decl, parts []ast.Node) {
	from, to := syntax.Extent(decl)
	group, isGroup := decl.(*ast.GenDecl)
	switch {
	case isGroup && group.Tok == token.VAR && r.start.generated:
		out.copy(file, from, group.Pos())
		for _, part := range parts {
			r.writeBareVariables(out, file, part.(*ast.ValueSpec))
		}
	case parts[0] == decl || len(parts) == len(group.Specs):
		out.copy(file, from, to)
	default:
		out.copy(file, from, group.Lparen+1)
		for _, part := range parts {
			out.printf("\n")
			from, to := syntax.Extent(part)
			out.copy(file, from, to)
		}
		out.printf("\n)")
	}
}

// writeNotices writes the copyright notices above a file's declarations, unless
// another file had the same.
func (r *renderer) writeNotices(out *output, file *load.File) {
	end := file.FileEnd
	if i := slices.IndexFunc(file.Decls, func(decl ast.Decl) bool { return len(syntax.DeclaredNames(decl)) > 0 }); i >= 0 {
		end, _ = syntax.Extent(file.Decls[i])
	}
	for _, group := range file.Comments {
		if group.Pos() >= end || !syntax.IsNotice(group) {
			continue
		}
		notice := ""
		for _, comment := range group.List {
			if !strings.HasPrefix(comment.Text, "//go:") && !constraint.IsPlusBuild(comment.Text) {
				notice += comment.Text + "\n"
			}
		}
		if !r.credited[notice] {
			r.credited[notice] = true
			out.printf("\n%s", notice)
		}
	}
}
