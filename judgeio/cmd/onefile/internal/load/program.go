//go:build go1.22

// Package load turns sources into a typed program. FindSolution and FindSnippet
// ask the go command for the files, and Load parses and type-checks them.
package load

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A Program is a solution and the packages to inline, parsed and type-checked.
type Program struct {
	Toolchain *Toolchain
	Fset      *token.FileSet
	Info      *types.Info // of all the packages; FileVersions has each file's language

	Main      *Package       // a snippet's has no files
	Libraries []*Package     // all others but the standard library, in order of initialisation
	Wanted    []types.Object // what a snippet is asked for

	Standard      types.Importer
	StandardPaths []string // the standard packages that the program links, internal ones aside

	inlined map[string]*Package
}

// A Package is one whose source goes into the output.
type Package struct {
	Types        *types.Package
	Files        []*File
	Initialisers []*types.Initializer
	GODEBUG      string // the settings that go.mod and //go:debug give a main package

	language string
}

// A File is a source file. Its Text has no byte order mark and no CRLF.
type File struct {
	*ast.File
	Pkg  *Package
	Text []byte

	seams []int // the offsets at which an edit starts or ends
}

// Files returns main's files, then the libraries'.
func (p *Program) Files() []*File {
	files := slices.Clone(p.Main.Files)
	for _, pkg := range p.Libraries {
		files = append(files, pkg.Files...)
	}
	return files
}

// IsInlined reports whether pkg is Main or one of the Libraries.
func (p *Program) IsInlined(pkg *types.Package) bool {
	return pkg != nil && p.inlined[pkg.Path()] != nil
}

// ErrorAt returns an error that starts with the file, line and column of pos.
func (p *Program) ErrorAt(pos token.Pos, format string, values ...any) error {
	return fmt.Errorf("%s: %w", p.Fset.Position(pos), fmt.Errorf(format, values...))
}

// Import makes a Program the importer of its own packages.
func (p *Program) Import(path string) (*types.Package, error) {
	if pkg := p.inlined[path]; pkg != nil {
		return pkg.Types, nil
	}
	return p.Standard.Import(path)
}

// TypeCheck checks files as a package in a language such as "go1.18". It
// returns the errors in the order of the source.
func (p *Program) TypeCheck(path, language string, files []*ast.File, info *types.Info) (pkg *types.Package, faults []types.Error) {
	config := types.Config{
		Importer:  p,
		GoVersion: checkableAs(language),
		Sizes:     types.SizesFor("gc", p.Toolchain.GOARCH),
		Error: func(err error) {
			if fault := err.(types.Error); !strings.HasPrefix(fault.Msg, "\t") { // which only continues the last
				faults = append(faults, fault)
			}
		},
	}
	pkg, _ = config.Check(path, p.Fset, files, info)
	slices.SortStableFunc(faults, func(a, b types.Error) int { return cmp.Compare(a.Pos, b.Pos) })
	return pkg, faults
}

// NewInfo returns an Info that records all that the phases ask about.
func NewInfo() *types.Info {
	return &types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Instances:    map[*ast.Ident]types.Instance{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		FileVersions: map[*ast.File]string{},
	}
}
