//go:build go1.22

package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"slices"
	"strings"
)

// A program is a solution and the packages to inline, parsed and type-checked.
type program struct {
	toolchain *toolchain
	fset      *token.FileSet
	info      *types.Info
	main      *sourcePackage   // nil for a snippet
	libraries []*sourcePackage // in order of initialisation
	inlined   map[string]*sourcePackage
	standard  types.Importer
	// The standard packages that the program links, internal ones aside.
	standardPaths []string
}

type sourcePackage struct {
	*listedPackage
	types        *types.Package
	files        []*sourceFile
	initialisers []*types.Initializer
}

type sourceFile struct {
	*ast.File
	pkg  *sourcePackage
	text []byte
}

func (p *program) errorAt(pos token.Pos, format string, values ...any) error {
	return fmt.Errorf("%s: %w", p.fset.Position(pos), fmt.Errorf(format, values...))
}

// Import makes program the importer of its own packages.
func (p *program) Import(path string) (*types.Package, error) {
	if pkg := p.inlined[path]; pkg != nil {
		return pkg.types, nil
	}
	return p.standard.Import(path)
}

func (p *program) isInlined(pkg *types.Package) bool {
	return pkg != nil && p.inlined[pkg.Path()] != nil
}

func load(found *listing) (*program, error) {
	p := &program{
		toolchain: found.toolchain,
		fset:      token.NewFileSet(),
		inlined:   map[string]*sourcePackage{},
		info: &types.Info{
			Types:        map[ast.Expr]types.TypeAndValue{},
			Defs:         map[*ast.Ident]types.Object{},
			Uses:         map[*ast.Ident]types.Object{},
			Implicits:    map[ast.Node]types.Object{},
			Selections:   map[*ast.SelectorExpr]*types.Selection{},
			FileVersions: map[*ast.File]string{},
		},
	}
	var sources []*sourcePackage
	for _, listed := range found.packages {
		if listed.Standard && listed.Error == nil {
			if !slices.ContainsFunc(strings.Split(listed.ImportPath, "/"), isPrivateDirectory) {
				p.standardPaths = append(p.standardPaths, listed.ImportPath)
			}
			continue
		}
		pkg, err := p.parse(listed)
		if err != nil {
			return nil, err
		}
		sources, p.inlined[listed.ImportPath] = append(sources, pkg), pkg
	}
	if err := p.findExportData(); err != nil {
		return nil, err
	}
	for _, pkg := range sources {
		if err := p.check(pkg); err != nil {
			return nil, err
		}
	}
	if found.wanted == nil {
		if len(sources) == 0 {
			return nil, errors.New("a package of the standard library is no solution")
		}
		p.main = sources[len(sources)-1]
		if _, ok := p.main.types.Scope().Lookup("main").(*types.Func); !ok || p.main.Name != "main" {
			return nil, p.errorAt(p.main.files[0].Package, "no main: a solution is a package main with a func main")
		}
	}
	for _, path := range initialisationOrder(found.packages) {
		if pkg := p.inlined[path]; pkg != nil && pkg != p.main {
			p.libraries = append(p.libraries, pkg)
		}
	}
	return p, nil
}

func isPrivateDirectory(name string) bool {
	return name == "internal" || name == "vendor" || name == "cgo"
}

// parse reads a package, and refuses one that is more than Go source.
func (p *program) parse(listed *listedPackage) (*sourcePackage, error) {
	pkg := &sourcePackage{listedPackage: listed}
	if others := slices.Concat(listed.SFiles, listed.SysoFiles); len(others) > 0 {
		return nil, fmt.Errorf("%s:1: assembly and object files cannot be bundled", displayPath(listed.Dir, others[0]))
	}
	for _, name := range slices.Concat(listed.GoFiles, listed.CgoFiles) {
		path := displayPath(listed.Dir, name)
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		// go/ast measures comments and raw strings without their carriage returns.
		text = bytes.ReplaceAll(bytes.TrimPrefix(text, []byte("\uFEFF")), []byte("\r\n"), []byte("\n"))
		syntax, err := parser.ParseFile(p.fset, path, text, parser.ParseComments|parser.SkipObjectResolution)
		if err == nil {
			err = p.checkSelfContained(syntax)
		}
		if err != nil {
			return nil, err
		}
		pkg.files = append(pkg.files, &sourceFile{File: syntax, pkg: pkg, text: text})
	}
	switch failure := listed.Error; {
	case failure != nil && failure.Pos != "":
		return nil, fmt.Errorf("%s: %s", displayPath(p.toolchain.dir, failure.Pos), failure.Err)
	case failure != nil && len(pkg.files) > 0:
		return nil, p.errorAt(pkg.files[0].Package, "%s", failure.Err)
	case failure != nil:
		return nil, errors.New(failure.Err)
	case len(pkg.files) == 0:
		return nil, fmt.Errorf("%s: no Go files but tests", displayPath(listed.Dir, "."))
	}
	return pkg, nil
}

func (p *program) checkSelfContained(file *ast.File) error {
	for _, spec := range file.Imports {
		if spec.Path.Value == `"C"` {
			return p.errorAt(spec.Pos(), "cgo cannot be bundled")
		}
	}
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if word := strings.Fields(comment.Text)[0]; word == "//go:embed" || word == "//go:linkname" {
				return p.errorAt(comment.Pos(), "%s cannot be bundled", word[2:])
			}
		}
	}
	return nil
}

// findExportData locates the compiled standard library with one go list.
func (p *program) findExportData() error {
	exports := map[string]string{}
	p.standard = importer.ForCompiler(p.fset, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[path])
	})
	if len(p.standardPaths) == 0 {
		return nil
	}
	packages, err := p.toolchain.list(nil, append([]string{"-export", "-json=ImportPath,Export"}, p.standardPaths...)...)
	for _, listed := range packages {
		exports[listed.ImportPath] = listed.Export
	}
	return err
}

func (p *program) check(pkg *sourcePackage) (err error) {
	language := p.toolchain.language() // as go run treats a lone file
	if pkg.Module != nil {
		language = "go" + cmp.Or(pkg.Module.GoVersion, "1.16")
	}
	var files []*ast.File
	for _, file := range pkg.files {
		files = append(files, file.File)
	}
	config := types.Config{Importer: p, GoVersion: checkableAs(languageOf(language)), Sizes: types.SizesFor("gc", p.toolchain.GOARCH)}
	pkg.types, err = config.Check(pkg.ImportPath, p.fset, files, p.info)
	pkg.initialisers = slices.Clone(p.info.InitOrder)
	return err
}
