//go:build go1.22

package gofile

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// An importSet is the merged imports of the standard library.
type importSet struct {
	specs []importSpec
	names map[importKey]string // what each import of the source has become; "." for a dot import
}

type importSpec struct {
	name   string
	pkg    *types.Package
	origin token.Pos // of a blank import, since no other code stands for it
}

// An importKey is one import of one file. Generated code has only a path.
type importKey struct {
	file       *load.File
	path, name string
}

// Importing these packages registers something, even if nothing in them is used.
var selfRegistering = []string{"image/", "crypto/", "expvar", "net/http/pprof"}

func (n *naming) nameImports(needs []need) {
	n.imports.names = map[importKey]string{}
	var keys []importKey
	places := map[importKey][]place{}
	qualified := map[*ast.Ident]bool{}
	n.used.Inspect(func(d *reach.Declaration, node ast.Node) {
		if key, ok := standardImportAt(n.program, d.File, node, qualified); ok {
			if places[key] == nil {
				keys = append(keys, key)
			}
			places[key] = append(places[key], place{d.File, node.Pos()})
		}
	})
	for _, need := range needs {
		if n.isStandard(need.object) {
			keys = append(keys, importKey{path: need.object.Pkg().Path()})
		}
	}
	for _, key := range keys {
		n.imports.names[key] = n.nameImport(key, places[key])
	}
	for _, file := range n.program.Files() {
		for _, spec := range file.Imports {
			imported := n.program.Info.PkgNameOf(spec)
			pkg := imported.Imported()
			hasEffect := imported.Name() == "_" || slices.ContainsFunc(selfRegistering, func(prefix string) bool { return strings.HasPrefix(pkg.Path(), prefix) })
			if hasEffect && !n.program.IsInlined(pkg) && !slices.ContainsFunc(n.imports.specs, func(s importSpec) bool { return s.pkg == pkg }) {
				n.imports.specs = append(n.imports.specs, importSpec{"_", pkg, spec.Pos()})
			}
		}
	}
}

// standardImportAt returns the import that node uses, if it is pkg.Name or a
// dot-imported Name. It notes the former's Name in qualified, to pass it over.
func standardImportAt(p *load.Program, file *load.File, node ast.Node, qualified map[*ast.Ident]bool) (importKey, bool) {
	switch node := node.(type) {
	case *ast.SelectorExpr:
		if imported := qualifierOf(p, node); imported != nil {
			qualified[node.Sel] = true
			return importKey{file, imported.Imported().Path(), imported.Name()}, !p.IsInlined(imported.Imported())
		}
	case *ast.Ident:
		if object := p.Info.Uses[node]; syntax.IsTopLevel(object) && !qualified[node] {
			return importKey{file, object.Pkg().Path(), "."}, !p.IsInlined(object.Pkg())
		}
	}
	return importKey{}, false
}

// qualifierOf returns the import in pkg.Name, and nil for any other selector.
func qualifierOf(p *load.Program, selector *ast.SelectorExpr) *types.PkgName {
	name, _ := selector.X.(*ast.Ident)
	imported, _ := p.Info.Uses[name].(*types.PkgName)
	return imported
}

// nameImport keeps the user's name for an import if it can. Library code takes
// any name that the package already has, and never a dot.
func (n *naming) nameImport(key importKey, places []place) string {
	pkg, _ := n.program.Standard.Import(key.path) // type-checking has loaded it
	byUser := key.file != nil && key.file.Pkg == n.program.Main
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
	n.imports.specs = append(n.imports.specs, importSpec{name: name, pkg: pkg})
	return name
}

// takeDotImport takes all the names that a dot import brings, if all are free.
func (n *naming) takeDotImport(pkg *types.Package) bool {
	names := syntax.ExportedNames(pkg)
	if slices.ContainsFunc(names, func(name string) bool { return n.taken[name] }) {
		return false
	}
	for _, name := range names {
		n.taken[name] = true
	}
	return true
}

// write writes the import declaration, sorted.
func (set importSet) write(out *output) {
	if len(set.specs) == 0 {
		return
	}
	specs := slices.Clone(set.specs)
	slices.SortFunc(specs, func(a, b importSpec) int {
		return cmp.Or(cmp.Compare(a.pkg.Path(), b.pkg.Path()), cmp.Compare(a.name, b.name))
	})
	out.printf("\nimport (\n")
	for _, spec := range specs {
		if spec.name != spec.pkg.Name() {
			out.write([]byte(spec.name+" "), spec.origin)
		}
		out.printf("%q\n", spec.pkg.Path())
	}
	out.printf(")\n")
}
