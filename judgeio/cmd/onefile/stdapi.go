//go:build go1.22

package main

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"go/version"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// A history says in which release each part of the standard library appeared.
type history struct {
	objects  map[types.Object]string
	packages map[string]string
}

// checkStandardLibrary refuses the first use of anything newer than the target.
func (b *bundle) checkStandardLibrary(warn func(string)) (failure error) {
	// os is always read: it knew the types of io/fs before that package did.
	packages := map[string]*types.Package{}
	if slices.Contains(b.standardPaths, "os") {
		packages["os"], _ = b.standard.Import("os")
	}
	for _, spec := range b.names.imports.specs {
		packages[spec.pkg.Path()] = spec.pkg
	}
	for _, object := range b.info.Uses {
		if pkg := object.Pkg(); pkg != nil && !b.isInlined(pkg) {
			packages[pkg.Path()] = pkg
		}
	}
	h, err := readHistory(filepath.Join(b.toolchain.GOROOT, "api"), packages)
	if err != nil {
		return err
	}
	if h == nil {
		warn("this Go has no api/go1.N.txt files, so the standard library is not checked against " + b.target)
		return nil
	}
	check := func(node ast.Node, what, release string) {
		if failure == nil && version.Compare(release, b.target) > 0 {
			failure = b.blame(node.Pos(), fmt.Sprintf("%s requires %s or later, and the target is %s", what, release, b.target))
		}
	}
	b.inspect(func(_ *declaration, node ast.Node) {
		if name, ok := node.(*ast.Ident); ok {
			if object := origin(b.info.Uses[name]); h.objects[object] != "" {
				check(name, standardName(object), h.objects[object])
			}
		}
	})
	for _, file := range b.files() {
		for _, spec := range file.Imports {
			if pkg := b.info.PkgNameOf(spec).Imported(); slices.Contains(b.names.imports.specs, importSpec{"_", pkg}) {
				check(spec, "package "+pkg.Path(), h.packages[pkg.Path()])
			}
		}
	}
	return failure
}

func standardName(object types.Object) string {
	if function, ok := object.(*types.Func); ok {
		return function.FullName()
	}
	if isMember(object) {
		return "field " + object.Name()
	}
	return object.Pkg().Path() + "." + object.Name()
}

// apiEntry matches what follows "pkg path, " in an api file. Its groups are
// a type and its method, or a name and perhaps its field or method.
var apiEntry = regexp.MustCompile(`^(?:method \(\*?(\w+).*?\) (\w+)|(?:func|const|var|type) (\w+)(?:(?:\[.*?\])? (?:struct|interface), (\w+))?)`)

// readHistory reads the api files in dir, for the given packages only. It
// returns nil if there are none. A later file may list a name again, with
// another signature or under an alias, so the first mention counts.
func readHistory(dir string, packages map[string]*types.Package) (*history, error) {
	var h *history
	for minor := 0; ; minor++ {
		release := "go1"
		if minor > 0 {
			release = fmt.Sprint("go1.", minor)
		}
		text, err := os.ReadFile(filepath.Join(dir, release+".txt"))
		if errors.Is(err, fs.ErrNotExist) {
			return h, nil
		}
		if err != nil {
			return nil, err
		}
		if h == nil {
			h = &history{map[types.Object]string{}, map[string]string{}}
		}
		for _, line := range bytes.Split(text, []byte("\n")) {
			head, entry, _ := bytes.Cut(bytes.TrimPrefix(line, []byte("pkg ")), []byte(", "))
			path, _, _ := bytes.Cut(head, []byte(" ")) // a platform may follow
			if pkg := packages[string(path)]; pkg != nil {
				h.add(pkg, apiEntry.FindStringSubmatch(string(entry)), release)
			}
		}
	}
}

func (h *history) add(pkg *types.Package, entry []string, release string) {
	if h.packages[pkg.Path()] == "" {
		h.packages[pkg.Path()] = release
	}
	if entry == nil {
		return
	}
	object := pkg.Scope().Lookup(entry[1] + entry[3])
	if member := entry[2] + entry[4]; object != nil && member != "" {
		object, _, _ = types.LookupFieldOrMethod(object.Type(), true, pkg, member)
	}
	if object = origin(object); object != nil && h.objects[object] == "" {
		h.objects[object] = release
	}
}
