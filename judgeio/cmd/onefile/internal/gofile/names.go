//go:build go1.22

package gofile

import (
	"cmp"
	"go/token"
	"go/types"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// A naming gives every declaration and import its name in the one package.
type naming struct {
	*census
	program *load.Program
	used    *reach.Set
	taken   map[string]bool // in the package and file scopes of the output
	renamed map[types.Object]string
	locals  map[token.Pos]string // by where they are declared
	members map[member]string
	imports importSet
}

// chooseNames serves the user's names first, then imports, then libraries.
func chooseNames(p *load.Program, used *reach.Set, form Form, asked requests) *naming {
	n := &naming{
		program: p, used: used, census: takeCensus(p, used, asked.needs),
		taken: map[string]bool{"main": true, "init": true}, renamed: map[types.Object]string{}, locals: map[token.Pos]string{},
	}
	if form == Functions { // LeetCode declares these beside the solution
		n.taken["ListNode"], n.taken["TreeNode"], n.taken["Node"] = true, true, true
	}
	scope := p.Main.Types.Scope()
	for _, name := range scope.Names() {
		if n.taken[name] = true; n.builtins[name] {
			n.renamed[scope.Lookup(name)] = n.fresh("main" + capitalised(name))
		}
	}
	n.nameImports(asked.needs)
	n.nameMembers()
	for _, d := range used.Declarations {
		for _, name := range syntax.DeclaredNames(d.Node) {
			if object := p.Info.Defs[name]; d.File.Pkg != p.Main && name.Name != "_" && syntax.ReceiverOf(object) == nil {
				n.nameInlined(object, form)
			}
		}
	}
	for _, variable := range asked.displaced {
		n.renameLocal(variable)
	}
	for _, need := range asked.needs {
		n.uncover(need)
	}
	return n
}

// uncover renames the local declarations that hide a name from generated code.
func (n *naming) uncover(need need) {
	if !need.at.pos.IsValid() {
		return
	}
	name, _, _ := strings.Cut(n.qualified(need.object), ".")
	for scope := need.at.file.Pkg.Types.Scope().Innermost(need.at.pos); ; scope = scope.Parent() {
		var object types.Object
		if scope, object = scope.LookupParent(name, need.at.pos); !isLocal(object) || object == need.object {
			return
		}
		n.renameLocal(object)
	}
}

func (n *naming) renameLocal(object types.Object) {
	if n.locals[object.Pos()] == "" {
		n.locals[object.Pos()] = n.fresh(object.Name())
	}
}

// nameInlined leaves a library's name alone if it can, and else puts the
// package's name in front. A snippet cannot see its main, so it leaves only
// private names that mention their package.
func (n *naming) nameInlined(object types.Object, form Form) {
	name := object.Name()
	_, isClashingField := n.members[member{object.Pkg(), name}]
	prefix := strings.ToLower(object.Pkg().Name())
	mayKeep := form != Snippet || !object.Exported() && strings.Contains(strings.ToLower(name), prefix)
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
	object = syntax.Origin(object)
	if typ := n.fields[object]; typ != nil {
		return n.of(typ)
	}
	if name, ok := n.members[member{object.Pkg(), object.Name()}]; ok && syntax.IsMember(object) {
		return name
	}
	return cmp.Or(n.renamed[object], n.locals[object.Pos()], object.Name())
}

// qualified returns the name of an object as generated code writes it.
func (n *naming) qualified(object types.Object) string {
	if n.isStandard(object) {
		return n.imports.names[importKey{path: object.Pkg().Path()}] + "." + object.Name()
	}
	return n.of(object)
}

// isStandard reports whether object is a top-level name of the standard library.
func (n *naming) isStandard(object types.Object) bool {
	return syntax.IsTopLevel(object) && !n.program.IsInlined(object.Pkg())
}
