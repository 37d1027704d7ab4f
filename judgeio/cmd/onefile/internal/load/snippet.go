//go:build go1.22

package load

import (
	"fmt"
	"go/token"
	"go/types"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// A snippetName is one operand of -snippet. An empty name is the whole package.
type snippetName struct {
	path, name string
}

// A path may end in a version, as in gopkg.in/yaml.v3.
var versionSuffix = regexp.MustCompile(`^v\d+$`)

func parseSnippetName(operand string) snippetName {
	dot := strings.LastIndex(operand, ".")
	if name := operand[dot+1:]; dot > 0 && token.IsIdentifier(name) && !versionSuffix.MatchString(name) {
		return snippetName{operand[:dot], name}
	}
	return snippetName{path: operand}
}

// FindSnippet lists the packages that operands name, and their imports.
func FindSnippet(operands []string) (*Sources, error) {
	tool, err := toolchainIn(".")
	if err != nil {
		return nil, err
	}
	var names []snippetName
	found := &Sources{toolchain: tool, finish: func(p *Program, _ []*Package) error { return p.takeSnippet(names) }}
	for _, operand := range operands {
		wanted := parseSnippetName(operand)
		packages, err := findPackage(wanted.path)
		if err != nil {
			return nil, err
		}
		wanted.path = packages[len(packages)-1].ImportPath
		names = append(names, wanted)
		for _, listed := range packages {
			if !slices.ContainsFunc(found.packages, func(known *listedPackage) bool { return known.ImportPath == listed.ImportPath }) {
				found.packages = append(found.packages, listed)
			}
		}
	}
	return found, nil
}

// findPackage takes an import path, or a short name in onefile's own module.
func findPackage(name string) ([]*listedPackage, error) {
	paths := []string{name}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Path != "" && !strings.Contains(name, ".") {
		paths = []string{build.Main.Path + "/" + name, name}
	}
	for i, dir := range searchDirs() {
		for _, path := range paths {
			packages, _ := (&Toolchain{dir: dir}).listWithImports(path)
			if len(packages) == 0 {
				continue
			}
			switch last := packages[len(packages)-1]; {
			case last.Name != "" && last.Standard:
				return nil, fmt.Errorf("%q is in the standard library: import it", name)
			case last.Name != "" && last.Name != "main" && (last.ImportPath == path || strings.HasPrefix(path, ".") && i == 0):
				return packages, nil
			}
		}
	}
	return nil, fmt.Errorf("no package %q: check the name, or run onefile in a module that has or requires %s", name, paths[0])
}

// takeSnippet exports the declarations that were asked for to an empty main.
func (p *Program) takeSnippet(wanted []snippetName) error {
	p.Main = &Package{Types: types.NewPackage("main", "main")}
	for _, w := range wanted {
		pkg := p.inlined[w.path].Types
		names := syntax.ExportedNames(pkg)
		if w.name != "" {
			if !slices.Contains(names, w.name) {
				return fmt.Errorf("%s has no %s; it has %s", pkg.Name(), w.name, strings.Join(names, ", "))
			}
			names = []string{w.name}
		}
		for _, name := range names {
			p.Wanted = append(p.Wanted, pkg.Scope().Lookup(name))
		}
	}
	return nil
}
