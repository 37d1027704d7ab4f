//go:build go1.22

package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// An importSet is the merged imports of the standard library.
type importSet struct {
	specs []importSpec
	names map[importKey]string // what each import of the source has become; "." for a dot import
}

type importSpec struct {
	name string
	pkg  *types.Package
}

// An importKey is one import of one file. Generated code has only a path.
type importKey struct {
	file       *sourceFile
	path, name string
}

// Importing these packages registers something, even if nothing in them is used.
var selfRegistering = []string{"image/", "crypto/", "expvar", "net/http/pprof"}

func (n *naming) nameImports() {
	n.imports.names = map[importKey]string{}
	var keys []importKey
	places := map[importKey][]place{}
	qualified := map[*ast.Ident]bool{}
	n.inspect(func(d *declaration, node ast.Node) {
		if key, ok := n.standardImportAt(d.file, node, qualified); ok {
			if places[key] == nil {
				keys = append(keys, key)
			}
			places[key] = append(places[key], place{d.file, node.Pos()})
		}
	})
	for _, d := range n.declarations {
		for _, name := range declaredNames(d.node) {
			for _, match := range markedName.FindAllStringSubmatch(n.init.inferred[name], -1) {
				if n.inlined[match[1]] == nil {
					keys = append(keys, importKey{path: match[1]})
				}
			}
		}
	}
	for _, key := range keys {
		n.imports.names[key] = n.nameImport(key, places[key])
	}
	for _, file := range n.files() {
		for _, spec := range file.Imports {
			imported := n.info.PkgNameOf(spec)
			pkg := imported.Imported()
			hasEffect := imported.Name() == "_" || slices.ContainsFunc(selfRegistering, func(prefix string) bool { return strings.HasPrefix(pkg.Path(), prefix) })
			if hasEffect && !n.isInlined(pkg) && !slices.ContainsFunc(n.imports.specs, func(s importSpec) bool { return s.pkg == pkg }) {
				n.imports.specs = append(n.imports.specs, importSpec{"_", pkg})
			}
		}
	}
}

// standardImportAt returns the import that node uses, if it is pkg.Name or a
// dot-imported Name. It notes the former's Name in qualified, to pass it over.
func (p *program) standardImportAt(file *sourceFile, node ast.Node, qualified map[*ast.Ident]bool) (importKey, bool) {
	switch node := node.(type) {
	case *ast.SelectorExpr:
		if imported := p.qualifierOf(node); imported != nil {
			qualified[node.Sel] = true
			return importKey{file, imported.Imported().Path(), imported.Name()}, !p.isInlined(imported.Imported())
		}
	case *ast.Ident:
		if object := p.info.Uses[node]; isTopLevel(object) && !qualified[node] {
			return importKey{file, object.Pkg().Path(), "."}, !p.isInlined(object.Pkg())
		}
	}
	return importKey{}, false
}

// qualifierOf returns the import in pkg.Name, and nil for any other selector.
func (p *program) qualifierOf(selector *ast.SelectorExpr) *types.PkgName {
	name, _ := selector.X.(*ast.Ident)
	imported, _ := p.info.Uses[name].(*types.PkgName)
	return imported
}

// nameImport keeps the user's name for an import if it can. Library code takes
// any name that the package already has, and never a dot.
func (n *naming) nameImport(key importKey, places []place) string {
	pkg, _ := n.standard.Import(key.path) // type-checking has loaded it
	byUser := key.file != nil && key.file.pkg == n.main
	for _, spec := range n.imports.specs {
		if spec.pkg == pkg && (byUser && spec.name == key.name || !byUser && spec.name != "." && !hiddenAtAny(places, spec.name)) {
			return spec.name
		}
	}
	name := pkg.Name()
	if byUser && (key.name != "." || n.takeDotImport(pkg)) {
		name = key.name
	}
	if name != "." && (n.taken[name] || n.builtins[name] || hiddenAtAny(places, name)) {
		name = n.fresh(strings.ReplaceAll(key.path, "/", ""))
	}
	n.taken[name] = true
	n.imports.specs = append(n.imports.specs, importSpec{name, pkg})
	return name
}

// takeDotImport takes all the names that a dot import brings, if all are free.
func (n *naming) takeDotImport(pkg *types.Package) bool {
	names := exportedNames(pkg)
	if slices.ContainsFunc(names, func(name string) bool { return n.taken[name] }) {
		return false
	}
	for _, name := range names {
		n.taken[name] = true
	}
	return true
}

// lines returns the import specs as source, sorted.
func (set importSet) lines() (lines []string) {
	specs := slices.Clone(set.specs)
	slices.SortFunc(specs, func(a, b importSpec) int {
		return cmp.Or(cmp.Compare(a.pkg.Path(), b.pkg.Path()), cmp.Compare(a.name, b.name))
	})
	for _, spec := range specs {
		line := fmt.Sprintf("%q", spec.pkg.Path())
		if spec.name != spec.pkg.Name() {
			line = spec.name + " " + line
		}
		lines = append(lines, line)
	}
	return lines
}
