//go:build go1.22

package load

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
)

// An Edit replaces a range of a file of Main. Messages place Text at Origin, or
// else at From.
type Edit struct {
	From, To token.Pos
	Text     string
	Origin   token.Pos
}

// Revise returns the program with edits that do not overlap, and with one more
// file in Main unless that is empty. Messages still name the original places.
// The libraries that Main no longer imports are dropped.
func (p *Program) Revise(edits []Edit, addedFile string) (*Program, error) {
	revised := &Program{Toolchain: p.Toolchain, Fset: p.Fset, Info: NewInfo(), Standard: p.Standard, StandardPaths: p.StandardPaths, inlined: map[string]*Package{}}
	main := *p.Main
	main.Files = nil
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Compare(a.From, b.From) })
	for _, file := range p.Main.Files {
		edited, err := p.edited(file, edits)
		if err != nil {
			return nil, err
		}
		main.Files = append(main.Files, edited)
	}
	if addedFile != "" {
		parsed, err := parser.ParseFile(p.Fset, "generated.go", addedFile, parseMode)
		if err != nil {
			return nil, err
		}
		main.Files = append(main.Files, &File{File: parsed, Text: []byte(addedFile)})
	}
	imported := map[string]bool{}
	p.markImports(&main, imported)
	if err := revised.importMore(imported, p.inlined); err != nil {
		return nil, err
	}
	for _, library := range p.Libraries {
		if imported[library.Types.Path()] {
			pkg, err := revised.checkAgain(*library)
			if err != nil {
				return nil, err
			}
			revised.Libraries = append(revised.Libraries, pkg)
		}
	}
	var err error
	revised.Main, err = revised.checkAgain(main)
	return revised, err
}

func (p *Program) edited(file *File, edits []Edit) (*File, error) {
	edited, origins := &File{}, map[int]token.Pos{}
	write := func(text []byte, origin token.Pos) {
		if len(text) > 0 {
			origins[len(edited.Text)] = origin
			edited.seams = append(edited.seams, len(edited.Text))
			edited.Text = append(edited.Text, text...)
		}
	}
	from := 0
	copyUpTo := func(end int) {
		for _, seam := range append(slices.Clip(file.seams), end) {
			if from < seam && seam <= end {
				write(file.Text[from:seam], file.FileStart+token.Pos(from))
				from = seam
			}
		}
	}
	for _, e := range edits {
		if file.FileStart <= e.From && e.From <= file.FileEnd {
			copyUpTo(int(e.From - file.FileStart))
			write([]byte(e.Text), cmp.Or(e.Origin, e.From))
			from = int(e.To - file.FileStart)
		}
	}
	copyUpTo(len(file.Text))
	parsed, err := parser.ParseFile(p.Fset, p.Fset.File(file.FileStart).Name(), edited.Text, parseMode)
	if err != nil {
		return nil, err
	}
	for _, offset := range edited.seams {
		place := p.Fset.Position(origins[offset])
		p.Fset.File(parsed.FileStart).AddLineColumnInfo(offset, place.Filename, place.Line, place.Column)
	}
	edited.File = parsed
	return edited, nil
}

// markImports adds the paths that pkg imports, and that those import.
func (p *Program) markImports(pkg *Package, imported map[string]bool) {
	for _, file := range pkg.Files {
		for _, spec := range file.Imports {
			path := ImportPath(spec)
			if library := p.inlined[path]; library != nil && !imported[path] {
				p.markImports(library, imported)
			}
			imported[path] = true
		}
	}
}

// ImportPath returns the path that an import names.
func ImportPath(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value)
	return path
}

// importMore reads the standard library again, if any of it is newly imported.
func (p *Program) importMore(imported map[string]bool, inlined map[string]*Package) error {
	known := len(p.StandardPaths)
	for path := range imported {
		if inlined[path] == nil && !slices.Contains(p.StandardPaths, path) {
			p.StandardPaths = append(slices.Clip(p.StandardPaths), path)
		}
	}
	if len(p.StandardPaths) == known {
		return nil
	}
	slices.Sort(p.StandardPaths)
	return p.importStandard()
}

// checkAgain gives a copy of a package its types in p.
func (p *Program) checkAgain(pkg Package) (*Package, error) {
	files := pkg.Files
	pkg.Files = nil
	for _, file := range files {
		pkg.Files = append(pkg.Files, &File{File: file.File, Pkg: &pkg, Text: file.Text, seams: file.seams})
	}
	path := pkg.Types.Path()
	p.inlined[path] = &pkg
	return &pkg, p.check(&pkg, path)
}
