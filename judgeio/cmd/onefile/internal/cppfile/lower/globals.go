//go:build go1.22

package lower

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/ctype"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// globals are the package variables in use.
type globals struct {
	names        map[*types.Var]cxx.Code
	initialisers map[*types.Initializer][]cxx.Line
	declarations []cxx.Line
}

func (u *unit) global(v *types.Var) value {
	if u.globals.names[v].IsEmpty() {
		u.globals.names[v] = u.names.Global(ctype.QualifiedName(v))
		u.globals.declarations = append(u.globals.declarations, cxx.Linef("$1 $2;", u.types.Name(v.Type()), u.globals.names[v]))
		pkg := u.program.PackageOf(v)
		for _, initialiser := range pkg.Initialisers {
			if slices.Contains(initialiser.Lhs, v) {
				u.requestInitialiser(pkg, initialiser)
			}
		}
	}
	return value{code: u.globals.names[v], typ: v.Type(), isShared: true, isAnchored: true}
}

func (u *unit) requestInitialiser(pkg *source.Package, initialiser *types.Initializer) {
	if _, requested := u.globals.initialisers[initialiser]; requested {
		return
	}
	u.globals.initialisers[initialiser] = nil
	u.later(func() {
		u.vet(pkg, initialiser.Rhs)
		f := u.newFunction(pkg, initialiser.Rhs, "start")
		f.out.BracedIfDeclaring(func() {
			for i, v := range f.values(initialiser.Rhs, len(initialiser.Lhs)) {
				if target := initialiser.Lhs[i]; target.Name() == "_" {
					f.discard(v)
				} else {
					f.store(u.global(target), v)
				}
			}
		})
		u.globals.initialisers[initialiser] = f.out.Lines
		u.define(pkg, initialiser.Rhs, *f.closures...)
	})
}

// requestStartUp asks for all that may have an effect before main, and returns
// each package's init functions.
func (u *unit) requestStartUp() map[*source.Package][]cxx.Line {
	initFunctions := map[*source.Package][]cxx.Line{}
	for _, pkg := range u.program.Packages() {
		for _, initialiser := range pkg.Initialisers {
			if !pkg.Standard && contains(initialiser.Rhs, u.isFunctionCall) {
				u.requestInitialiser(pkg, initialiser)
			}
		}
		for _, file := range pkg.Files {
			for _, decl := range file.Decls {
				if syntax.IsInitFunction(decl) {
					function := u.program.Defs[decl.(*ast.FuncDecl).Name].(*types.Func)
					initFunctions[pkg] = append(initFunctions[pkg], cxx.Linef("$1();", u.nameOf(callee{function: function})))
				}
			}
		}
	}
	return initFunctions
}

func (u *unit) isFunctionCall(node ast.Node) bool {
	call, ok := node.(*ast.CallExpr)
	return ok && !u.program.Types[call.Fun].IsType() && !(u.program.Types[call.Fun].IsBuiltin() && u.program.IsReadOnly(call))
}

func (u *unit) startFunction(initFunctions map[*source.Package][]cxx.Line, main cxx.Code) []cxx.Line {
	lines := []cxx.Line{cxx.Linef("programArgs = argv;")}
	for _, pkg := range u.program.Packages() {
		for _, initialiser := range pkg.Initialisers {
			lines = append(lines, u.globals.initialisers[initialiser]...)
		}
		lines = append(lines, initFunctions[pkg]...)
	}
	return cxx.Function(cxx.Format("void start(char** argv)"), append(lines, cxx.Linef("$1();", main), cxx.Linef("finish(0);")))
}
