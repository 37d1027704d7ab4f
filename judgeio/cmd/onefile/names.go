//go:build go1.22

package main

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A naming gives every declaration and import its name in the one package.
type naming struct {
	*bundle
	*census
	taken    map[string]bool // in the package and file scopes of the output
	renamed  map[types.Object]string
	members  map[member]string
	imports  importSet
	initType string
}

// A census is what the kept code says about names.
type census struct {
	spelt    map[string]bool               // every identifier
	builtins map[string]bool               // the predeclared names that inlined code uses
	foreign  map[types.Object][]place      // the uses of a top-level name in other packages
	embedded map[types.Object]bool         // types that give their name to a field
	fields   map[types.Object]types.Object // those fields, with their types
	declared map[string]int                // how many libraries declare each name
}

// A place is where a name is used.
type place struct {
	file *sourceFile
	pos  token.Pos
}

// hides reports whether a local declaration would capture name at this place.
func (p place) hides(name string) bool {
	_, object := p.file.pkg.types.Scope().Innermost(p.pos).LookupParent(name, p.pos)
	_, isImport := object.(*types.PkgName)
	return object != nil && object.Pkg() != nil && !isImport && !isTopLevel(object)
}

func hiddenAtAny(places []place, name string) bool {
	return slices.ContainsFunc(places, func(p place) bool { return p.hides(name) })
}

var wordPattern = regexp.MustCompile(`\w+`)

func (b *bundle) takeCensus() *census {
	c := &census{
		spelt: map[string]bool{}, builtins: map[string]bool{}, foreign: map[types.Object][]place{},
		embedded: map[types.Object]bool{}, fields: map[types.Object]types.Object{}, declared: map[string]int{},
	}
	b.inspect(func(d *declaration, node ast.Node) {
		name, ok := node.(*ast.Ident)
		if !ok {
			return
		}
		c.spelt[name.Name] = true
		used, defined, inLibrary := b.info.Uses[name], b.info.Defs[name], d.file.pkg != b.main
		if isEmbeddedField(defined) {
			c.fields[defined], c.embedded[used] = used, true
		}
		switch {
		case inLibrary && isTopLevel(defined):
			c.declared[name.Name]++
		case inLibrary && used != nil && used.Parent() == types.Universe:
			c.builtins[name.Name] = true
		case isTopLevel(used) && used.Pkg() != d.file.pkg.types:
			c.foreign[used] = append(c.foreign[used], place{d.file, name.Pos()})
		}
	})
	if b.init.generated { // generated code uses predeclared names too
		c.builtins["bool"], c.builtins["true"] = true, true
		for _, typ := range b.init.inferred {
			for _, word := range wordPattern.FindAllString(typ, -1) {
				c.builtins[word] = c.builtins[word] || types.Universe.Lookup(word) != nil
			}
		}
	}
	return c
}

// chooseNames serves the user's names first, then imports, then libraries.
func (b *bundle) chooseNames() *naming {
	n := &naming{bundle: b, census: b.takeCensus(), taken: map[string]bool{"main": true, "init": true}, renamed: map[types.Object]string{}}
	if b.main != nil {
		scope := b.main.types.Scope()
		for _, name := range scope.Names() {
			if n.taken[name] = true; n.builtins[name] {
				n.renamed[scope.Lookup(name)] = n.fresh("main" + capitalised(name))
			}
		}
	}
	n.nameImports()
	n.nameMembers()
	for _, d := range b.declarations {
		for _, name := range declaredNames(d.node) {
			if object := b.info.Defs[name]; d.file.pkg != b.main && name.Name != "_" && receiverOf(object) == nil {
				n.nameInlined(object)
			}
		}
	}
	n.initType = n.fresh("inlinedPackages")
	return n
}

// nameInlined leaves a library's name alone if it can, and else puts the
// package's name in front. A snippet cannot see its main, so it leaves only
// private names that mention their package.
func (n *naming) nameInlined(object types.Object) {
	name := object.Name()
	_, isClashingField := n.members[member{object.Pkg(), name}]
	prefix := strings.ToLower(object.Pkg().Name())
	mayKeep := n.main != nil || !object.Exported() && strings.Contains(strings.ToLower(name), prefix)
	if mayKeep && n.declared[name] == 1 && !n.taken[name] && types.Universe.Lookup(name) == nil &&
		!hiddenAtAny(n.foreign[object], name) && !(n.embedded[object] && isClashingField) {
		n.taken[name] = true
		return
	}
	if n.embedded[object] && object.Exported() {
		prefix = capitalised(prefix) // fmt and encoding/json treat an unexported field differently
	}
	n.renamed[object] = n.fresh(prefix + capitalised(name))
}

// fresh takes a name that no kept code spells, so nothing can hide it.
func (n *naming) fresh(base string) string {
	name := base
	for number := 2; n.taken[name] || n.spelt[name] || types.Universe.Lookup(name) != nil || token.IsKeyword(name); number++ {
		name = base + strconv.Itoa(number)
	}
	n.taken[name] = true
	return name
}

func capitalised(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}

// of returns the name of an object in the output.
func (n *naming) of(object types.Object) string {
	object = origin(object)
	if typ := n.fields[object]; typ != nil {
		return n.of(typ)
	}
	if name, ok := n.members[member{object.Pkg(), object.Name()}]; ok && isMember(object) {
		return name
	}
	if name, ok := n.renamed[object]; ok {
		return name
	}
	return object.Name()
}

var markedName = regexp.MustCompile(packageMark + `(.*?)` + packageMark + `\.([\pL\pN_]+)`)

// tagOrMember matches a struct tag, or a member's name with what opens it.
var tagOrMember = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|(?:\{|; )[\pL\pN_]+`)

// spell puts the output's names into the inferred type of a variable of owner.
func (n *naming) spell(typ string, owner *types.Package) string {
	typ = tagOrMember.ReplaceAllStringFunc(typ, func(match string) string {
		name := strings.TrimLeft(match, "{; ")
		return strings.TrimSuffix(match, name) + cmp.Or(n.members[member{owner, name}], name)
	})
	return markedName.ReplaceAllStringFunc(typ, func(marked string) string {
		path, name, _ := strings.Cut(marked[len(packageMark):], packageMark+".")
		if pkg := n.inlined[path]; pkg != nil {
			if object := pkg.types.Scope().Lookup(name); object != nil {
				return n.of(object)
			}
			return name
		}
		return n.imports.names[importKey{path: path}] + "." + name
	})
}
