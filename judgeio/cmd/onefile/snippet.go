//go:build go1.22

package main

import (
	"bytes"
	"fmt"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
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

// findSnippets lists the packages that operands name, and their imports.
func findSnippets(operands []string) (*listing, error) {
	tool, err := toolchainIn(".")
	if err != nil {
		return nil, err
	}
	found := &listing{toolchain: tool}
	for _, operand := range operands {
		wanted := parseSnippetName(operand)
		packages, err := findPackage(wanted.path)
		if err != nil {
			return nil, err
		}
		wanted.path = packages[len(packages)-1].ImportPath
		found.wanted = append(found.wanted, wanted)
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
			packages, _ := (&toolchain{dir: dir}).listWithImports(path)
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

// snippetRoots returns the declarations that were asked for.
func (p *program) snippetRoots(wanted []snippetName) (roots []types.Object, err error) {
	for _, w := range wanted {
		pkg := p.inlined[w.path].types
		names := exportedNames(pkg)
		if w.name != "" {
			if !slices.Contains(names, w.name) {
				return nil, fmt.Errorf("%s has no %s; it has %s", pkg.Name(), w.name, strings.Join(names, ", "))
			}
			names = []string{w.name}
		}
		for _, name := range names {
			roots = append(roots, pkg.Scope().Lookup(name))
		}
	}
	return roots, nil
}

// asSnippet replaces the package clause and the imports with a comment.
func (b *bundle) asSnippet(text []byte) ([]byte, error) {
	file, err := parser.ParseFile(b.fset, "snippet", text, parser.ImportsOnly)
	if err != nil {
		return nil, err
	}
	comment, headEnd := "", file.Name.End()
	if lines := b.names.imports.lines(); len(lines) > 0 {
		comment, headEnd = "// Needs: import ("+strings.Join(lines, "; ")+")\n\n", file.Decls[0].End()
	}
	return append([]byte(comment), bytes.TrimLeft(text[headEnd-file.FileStart:], "\n")...), nil
}
