//go:build go1.22

package gofile

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

const unfaithful = "cannot be bundled faithfully: "

// verify type-checks a draft. Then it checks what still compiles but means
// something else: a captured name, or start-up out of order.
func verify(p *load.Program, used *reach.Set, draft *output) (*File, error) {
	parsed, err := parser.ParseFile(p.Fset, "bundle", draft.text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, fmt.Errorf(unfaithful+"%w", err)
	}
	file := &File{Syntax: parsed, Info: load.NewInfo(), draft: draft}
	merged, faults := p.TypeCheck("main", p.Toolchain.Language(), []*ast.File{parsed}, file.Info)
	if len(faults) > 0 {
		return nil, used.Blame(file.Source(faults[0].Pos), unfaithful+faults[0].Msg)
	}
	file.Types = merged
	if name := file.firstCapturedName(p); name != nil {
		return nil, used.Blame(file.Source(name.Pos()), unfaithful+name.Name+" would mean something else")
	}
	if pos := file.firstEarlyVariable(p); pos.IsValid() && mainHasEffects(p, used) {
		return nil, used.Blame(pos, unfaithful+"variables would be initialised in another order")
	}
	return file, nil
}

// copiedFrom is like Source, but generated code has no position.
func (f *File) copiedFrom(pos token.Pos) token.Pos {
	exact, _ := f.draft.originOf(int(pos - f.Syntax.FileStart))
	return exact
}

// firstCapturedName finds a name that refers to another declaration than it did.
func (f *File) firstCapturedName(p *load.Program) (first *ast.Ident) {
	meant := map[token.Pos]types.Object{}
	for name, object := range p.Info.Uses {
		meant[name.Pos()] = syntax.Origin(object)
	}
	for name, object := range f.Info.Uses {
		object = syntax.Origin(object)
		want := meant[f.copiedFrom(name.Pos())]
		if _, isImport := object.(*types.PkgName); isImport || want == nil || object == want || first != nil && name.Pos() > first.Pos() {
			continue
		}
		// A field of a generated type has no origin to compare.
		if declaredAt := f.copiedFrom(object.Pos()); object.Pkg() != f.Types || declaredAt.IsValid() && declaredAt != want.Pos() {
			first = name
		}
	}
	return first
}

// firstEarlyVariable finds a variable of the user's that is set before its turn.
func (f *File) firstEarlyVariable(p *load.Program) token.Pos {
	want := p.Main.Initialisers
	for _, initialiser := range f.Info.InitOrder {
		pos := f.copiedFrom(initialiser.Lhs[0].Pos())
		index := slices.IndexFunc(want, func(mine *types.Initializer) bool { return mine.Lhs[0].Pos() == pos })
		if index > 0 {
			return pos
		}
		if index == 0 {
			want = want[1:]
		}
	}
	return token.NoPos
}
