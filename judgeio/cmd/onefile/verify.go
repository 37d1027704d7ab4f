//go:build go1.22

package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
)

// verify type-checks the output as the target would. Then it checks what still
// compiles but means something else: a captured name, or start-up out of order.
func (b *bundle) verify(out *output) error {
	file, err := parser.ParseFile(b.fset, "bundle", out.text, parser.SkipObjectResolution)
	if err != nil {
		return fmt.Errorf("cannot be bundled: %w", err)
	}
	originOf := func(pos token.Pos) token.Pos {
		exact, _ := out.originOf(int(pos - file.FileStart))
		return exact
	}

	var failure error // the first, but the user's code comes before a library's
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	config := types.Config{Importer: b.standard, GoVersion: checkableAs(b.target), Sizes: types.SizesFor("gc", b.toolchain.GOARCH)}
	failedAt := file.FileEnd
	config.Error = func(err error) {
		if found := err.(types.Error); found.Pos < failedAt {
			_, near := out.originOf(int(found.Pos - file.FileStart))
			cause := found.Msg
			if !strings.Contains(cause, "go1.") {
				cause = "cannot be bundled faithfully: " + cause
			}
			failure, failedAt = b.blame(near, cause), found.Pos
		}
	}
	merged, _ := config.Check("main", b.fset, []*ast.File{file}, info)
	if failure != nil {
		return failure
	}

	meant := map[token.Pos]types.Object{}
	for name, object := range b.info.Uses {
		meant[name.Pos()] = origin(object)
	}
	for name, object := range info.Uses {
		object = origin(object)
		want := meant[originOf(name.Pos())]
		if _, isImport := object.(*types.PkgName); isImport || want == nil || object == want || name.Pos() > failedAt {
			continue
		}
		// A field of a generated type has no origin to compare.
		if declaredAt := originOf(object.Pos()); object.Pkg() != merged || declaredAt.IsValid() && declaredAt != want.Pos() {
			failure, failedAt = b.blame(originOf(name.Pos()), "cannot be bundled faithfully: "+name.Name+" would mean something else"), name.Pos()
		}
	}
	if failure != nil {
		return failure
	}
	return b.checkInitOrder(info.InitOrder, originOf)
}

// blame reports a fault at pos. For one in a library, it first names the line
// of the user's that leads there.
func (b *bundle) blame(pos token.Pos, cause string) error {
	for _, d := range b.declarations {
		if contains(d.node, pos) && d.via.IsValid() {
			return b.errorAt(d.via, "this reaches %v", b.errorAt(pos, "%s", cause))
		}
	}
	return b.errorAt(pos, "%s", cause)
}
