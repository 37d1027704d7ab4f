//go:build go1.22

package load

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

const parseMode = parser.ParseComments | parser.SkipObjectResolution

var byteOrderMark = []byte("\uFEFF")

// Sources are the packages to load, each after those that it imports.
type Sources struct {
	toolchain *Toolchain
	packages  []*listedPackage
	finish    func(*Program, []*Package) error // sets Main and Wanted
}

// Paths returns the Go files of all the packages, and the files that locate them.
func (s *Sources) Paths() []string {
	paths := []string{s.toolchain.GOWORK, s.toolchain.GOMOD}
	for _, listed := range s.packages {
		for _, name := range listed.GoFiles {
			paths = append(paths, filepath.Join(listed.Dir, name))
		}
		if listed.Module != nil {
			paths = append(paths, listed.Module.GoMod, filepath.Join(filepath.Dir(listed.Module.GoMod), "go.sum"))
		}
	}
	return paths
}

// Load parses and type-checks every package outside the standard library.
func Load(sources *Sources) (*Program, error) {
	p := &Program{Toolchain: sources.toolchain, Fset: token.NewFileSet(), Info: NewInfo(), inlined: map[string]*Package{}}
	var inlined []*listedPackage
	var packages []*Package
	for _, listed := range sources.packages {
		if listed.Standard && listed.Error == nil {
			if isImportable(listed.ImportPath) {
				p.StandardPaths = append(p.StandardPaths, listed.ImportPath)
			}
			continue
		}
		if strings.HasPrefix(listed.ImportPath, Module+"/sg/internal/") {
			return nil, guessError(sources.packages[len(sources.packages)-1])
		}
		pkg, err := p.parse(listed)
		if err != nil {
			return nil, err
		}
		inlined, packages, p.inlined[listed.ImportPath] = append(inlined, listed), append(packages, pkg), pkg
	}
	if err := p.importStandard(); err != nil {
		return nil, err
	}
	for i, pkg := range packages {
		if err := p.check(pkg, inlined[i].ImportPath); err != nil {
			return nil, err
		}
	}
	if err := sources.finish(p, packages); err != nil {
		return nil, err
	}
	for _, path := range initialisationOrder(sources.packages) {
		if pkg := p.inlined[path]; pkg != nil && pkg != p.Main {
			p.Libraries = append(p.Libraries, pkg)
		}
	}
	return p, nil
}

// guessError names the remedy for a program that imports sg/guess, whose engine needs its own source.
func guessError(main *listedPackage) error {
	clone, _ := FindClone()
	command := fmt.Sprintf("go run -C %q", cmp.Or(clone, "CLONE"))
	for _, name := range main.GoFiles {
		command += fmt.Sprintf(" %q", filepath.Join(main.Dir, name))
	}
	return fmt.Errorf("sg/guess cannot be bundled: write //onefile:guess above the rules, or run this program with %s", command)
}

// parse reads a package, and refuses one that is more than Go source.
func (p *Program) parse(listed *listedPackage) (*Package, error) {
	pkg := &Package{GODEBUG: listed.DefaultGODEBUG, language: p.Toolchain.Language()} // as go run treats a lone file
	if listed.Module != nil {
		pkg.language = languageOf("go" + cmp.Or(listed.Module.GoVersion, "1.16"))
	}
	if others := slices.Concat(listed.SFiles, listed.SysoFiles); len(others) > 0 {
		return nil, fmt.Errorf("%s:1: assembly and object files cannot be bundled", displayPath(listed.Dir, others[0]))
	}
	for _, name := range slices.Concat(listed.GoFiles, listed.CgoFiles, listed.InvalidGoFiles) {
		path := displayPath(listed.Dir, name)
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if err := checkUTF8(path, text); err != nil {
			return nil, err
		}
		// go/ast measures comments and raw strings without their carriage returns.
		text = bytes.ReplaceAll(bytes.TrimPrefix(text, byteOrderMark), []byte("\r\n"), []byte("\n"))
		parsed, err := parser.ParseFile(p.Fset, path, text, parseMode)
		if faults, ok := err.(scanner.ErrorList); ok {
			return nil, firstErrors(faults, p.Toolchain)
		}
		if err := p.checkSelfContained(parsed); err != nil {
			return nil, err
		}
		pkg.Files = append(pkg.Files, &File{File: parsed, Pkg: pkg, Text: text})
	}
	switch failure := listed.Error; {
	case failure != nil && failure.Pos != "":
		return nil, fmt.Errorf("%s: %s", displayPath(p.Toolchain.dir, failure.Pos), failure.Err)
	case failure != nil && len(pkg.Files) > 0:
		return nil, p.ErrorAt(pkg.Files[0].Package, "%s", failure.Err)
	case failure != nil:
		return nil, errors.New(failure.Err)
	case len(pkg.Files) == 0:
		return nil, fmt.Errorf("%s: no Go files but tests", displayPath(listed.Dir, "."))
	}
	return pkg, nil
}

func checkUTF8(path string, text []byte) error {
	if bytes.IndexByte(text, 0) >= 0 {
		return fmt.Errorf("%s is not UTF-8 (Windows shells save UTF-16); save it as UTF-8", path)
	}
	if i := slices.IndexFunc(bytes.Split(text, []byte("\n")), func(line []byte) bool { return !utf8.Valid(line) }); i >= 0 {
		return fmt.Errorf("%s:%d: this line is not UTF-8; save the file as UTF-8", path, i+1)
	}
	return nil
}

func (p *Program) checkSelfContained(file *ast.File) error {
	for _, spec := range file.Imports {
		if spec.Path.Value == `"C"` {
			return p.ErrorAt(spec.Pos(), "cgo cannot be bundled")
		}
	}
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if word := strings.Fields(comment.Text)[0]; word == "//go:embed" || word == "//go:linkname" {
				return p.ErrorAt(comment.Pos(), "%s cannot be bundled", word[2:])
			}
		}
	}
	return nil
}

func (p *Program) check(pkg *Package, path string) error {
	var files []*ast.File
	for _, file := range pkg.Files {
		files = append(files, file.File)
	}
	checked, faults := p.TypeCheck(path, pkg.language, files, p.Info)
	if len(faults) > 0 {
		return firstErrors(faults, p.Toolchain)
	}
	pkg.Types, pkg.Initialisers = checked, slices.Clone(p.Info.InitOrder)
	return nil
}

const mostErrors = 10

// firstErrors joins errors in the source. It adds a line if the cause may be a
// language that is newer than onefile.
func firstErrors[E error](faults []E, tool *Toolchain) error {
	var shown []error
	for _, fault := range faults[:min(len(faults), mostErrors)] {
		shown = append(shown, fault)
	}
	return errors.Join(append(shown, tool.outdatesOnefile())...)
}

// initialisationOrder follows the language: next is always the first package,
// by import path, whose imports are done.
func initialisationOrder(packages []*listedPackage) (order []string) {
	waiting := map[string][]string{}
	for _, listed := range packages {
		waiting[listed.ImportPath] = listed.Imports
	}
	isWaiting := func(path string) bool { _, ok := waiting[path]; return ok }
	for range packages {
		next := ""
		for path, imports := range waiting {
			if (next == "" || path < next) && !slices.ContainsFunc(imports, isWaiting) {
				next = path
			}
		}
		delete(waiting, next)
		order = append(order, next)
	}
	return order
}
