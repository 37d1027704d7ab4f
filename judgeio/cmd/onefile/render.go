//go:build go1.22

package main

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"slices"
	"strings"
)

// render lays out the bundle: the user's code, then each library's.
func (b *bundle) render() *output {
	out := newOutput(b.edits())
	var mainFiles []*sourceFile
	if b.main != nil {
		mainFiles = b.main.files
	}
	if b.needsSeedSetting() {
		out.printf("//go:debug randseednop=0\n\n")
	}
	for _, file := range mainFiles {
		out.copy(file, file.FileStart, file.Package)
	}
	out.printf("package main\n")
	if lines := b.names.imports.lines(); len(lines) > 0 {
		out.printf("\nimport (\n%s\n)\n", strings.Join(lines, "\n"))
	}
	isVariables := func(decl ast.Decl) bool {
		group, ok := decl.(*ast.GenDecl)
		return ok && group.Tok == token.VAR
	}
	if b.init.variablesFirst {
		b.writeLibraries(out, isVariables)
	}
	if b.init.generated {
		b.writeInitLine(out)
	}
	for _, file := range mainFiles {
		out.printf("\n")
		out.copy(file, file.Package, file.FileEnd)
		out.printf("\n")
	}
	b.writeLibraries(out, func(decl ast.Decl) bool { return !b.init.variablesFirst || !isVariables(decl) })
	if b.init.generated {
		b.writeInitialisers(out)
	}
	return out
}

// needsSeedSetting reports whether the solution calls rand.Seed under a go.mod
// that lets it work. From Go 1.24 on, it does nothing in a lone file.
func (b *bundle) needsSeedSetting() bool {
	if b.main == nil || !strings.Contains(b.main.DefaultGODEBUG, "randseednop=0") || version.Compare(b.target, "go1.24") < 0 {
		return false
	}
	seeds := false
	for object := range b.names.foreign {
		function, ok := object.(*types.Func)
		seeds = seeds || ok && function.FullName() == "math/rand.Seed"
	}
	return seeds && !slices.ContainsFunc(b.main.files, func(file *sourceFile) bool {
		return bytes.Contains(file.text[:file.Package-file.FileStart], []byte("//go:debug randseednop="))
	})
}

// writeLibraries writes what is kept of the chosen declarations.
func (b *bundle) writeLibraries(out *output, chosen func(ast.Decl) bool) {
	for _, pkg := range b.libraries {
		headed := b.compact
		for _, file := range pkg.files {
			for _, decl := range file.Decls {
				parts := b.keptParts(decl)
				if len(parts) == 0 || !chosen(decl) {
					continue
				}
				if !headed {
					out.printf("\n// From %s.\n", pkg.ImportPath)
					headed = true
				}
				out.printf("\n")
				b.writeDeclaration(out, file, decl, parts)
				out.printf("\n")
			}
		}
	}
}

func (b *bundle) keptParts(decl ast.Decl) (parts []ast.Node) {
	parts = []ast.Node{decl}
	if group, ok := decl.(*ast.GenDecl); ok {
		for _, spec := range group.Specs {
			parts = append(parts, spec)
		}
	}
	return slices.DeleteFunc(parts, func(part ast.Node) bool { return b.byNode[part] == nil || !b.byNode[part].kept })
}

func (b *bundle) writeDeclaration(out *output, file *sourceFile, decl ast.Decl, parts []ast.Node) {
	from, to := extent(decl)
	group, isGroup := decl.(*ast.GenDecl)
	switch {
	case isGroup && group.Tok == token.VAR && b.init.generated:
		out.copy(file, from, group.Pos())
		for _, part := range parts {
			b.writeBareVariables(out, file, part.(*ast.ValueSpec))
		}
	case parts[0] == decl || len(parts) == len(group.Specs):
		out.copy(file, from, to)
	default:
		out.copy(file, from, group.Lparen+1)
		for _, part := range parts {
			out.printf("\n")
			from, to := extent(part)
			out.copy(file, from, to)
		}
		out.printf("\n)")
	}
}

// writeBareVariables declares variables without their values.
func (b *bundle) writeBareVariables(out *output, file *sourceFile, spec *ast.ValueSpec) {
	from, _ := extent(spec)
	out.copy(file, from, spec.Pos())
	if spec.Type != nil {
		out.printf("var ")
		out.copy(file, spec.Pos(), spec.Type.End())
		out.printf("\n")
	}
	for _, name := range spec.Names {
		if typ, ok := b.init.inferred[name]; ok {
			out.printf("var ")
			out.copy(file, name.Pos(), name.End())
			out.printf(" %s\n", b.names.spell(typ, file.pkg.types))
		}
	}
}
