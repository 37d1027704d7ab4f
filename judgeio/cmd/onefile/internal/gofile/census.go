//go:build go1.22

package gofile

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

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
	file *load.File
	pos  token.Pos
}

// hides reports whether a local declaration would capture name at this place.
func (p place) hides(name string) bool {
	_, object := p.file.Pkg.Types.Scope().Innermost(p.pos).LookupParent(name, p.pos)
	return isLocal(object)
}

func isLocal(object types.Object) bool {
	_, isImport := object.(*types.PkgName)
	return object != nil && object.Pkg() != nil && !isImport && !syntax.IsTopLevel(object)
}

func hiddenAtAny(places []place, name string) bool {
	return slices.ContainsFunc(places, func(p place) bool { return p.hides(name) })
}

func takeCensus(p *load.Program, kept *reach.Set, needs []need) *census {
	c := &census{
		spelt: map[string]bool{}, builtins: map[string]bool{}, foreign: map[types.Object][]place{},
		embedded: map[types.Object]bool{}, fields: map[types.Object]types.Object{}, declared: map[string]int{},
	}
	kept.Inspect(func(d *reach.Declaration, node ast.Node) {
		name, ok := node.(*ast.Ident)
		if !ok {
			return
		}
		c.spelt[name.Name] = true
		used, defined, inLibrary := p.Info.Uses[name], p.Info.Defs[name], d.File.Pkg != p.Main
		if syntax.IsEmbeddedField(defined) {
			c.fields[defined], c.embedded[used] = used, true
		}
		switch {
		case inLibrary && syntax.IsTopLevel(defined):
			c.declared[name.Name]++
		case inLibrary && used != nil && used.Parent() == types.Universe:
			c.builtins[name.Name] = true
		case syntax.IsTopLevel(used) && used.Pkg() != d.File.Pkg.Types:
			c.foreign[used] = append(c.foreign[used], place{d.File, name.Pos()})
		}
	})
	for _, need := range needs {
		if need.object.Parent() == types.Universe {
			c.builtins[need.object.Name()] = true
		}
	}
	return c
}

// requests are what generated code asks of the names.
type requests struct {
	needs     []need
	displaced []types.Object // local variables whose scope grows over another use of their name
}

// A need is a name that generated code uses. At the top level, it has no place.
type need struct {
	object types.Object
	at     place
}
