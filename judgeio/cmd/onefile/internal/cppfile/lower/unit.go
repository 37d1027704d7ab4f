//go:build go1.22

package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/ctype"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/link"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
)

// A unit is the C++ file in the making. Asking it for the name of a function or
// a package variable also puts that on the list of what to translate.
type unit struct {
	program         *source.Program
	names           *cxx.Names
	types           *ctype.Table
	interfaces      interfaceTable
	globals         globals
	specialisations specialisations

	// at is the place to blame. It never moves into a standard package, so there
	// it is still the call that led in.
	at token.Pos

	pending     []job
	instances   []instance
	formatters  map[formatterKey]cxx.Code
	slowPaths   map[*types.Func]bool
	definitions []*link.Definition
}

type job struct {
	at  token.Pos
	run func()
}

// An instance is one C++ function for a Go function.
type instance struct {
	callee
	name cxx.Code
}

func newUnit(program *source.Program, names *cxx.Names) *unit {
	return &unit{
		program: program, names: names,
		types:           ctype.NewTable(program, names),
		globals:         globals{map[*types.Var]cxx.Code{}, map[*types.Initializer][]cxx.Line{}, nil},
		interfaces:      interfaceTable{reaches: map[flow]bool{}},
		specialisations: specialisations{indirect: map[string]cxx.Code{}},
		slowPaths:       map[*types.Func]bool{},
		formatters:      map[formatterKey]cxx.Code{},
		at:              program.Main.Files[0].Package,
	}
}

func (u *unit) translate() link.Program {
	initFunctions := u.requestStartUp()
	main := u.nameOf(callee{function: u.program.Main.Types.Scope().Lookup("main").(*types.Func)})
	for len(u.pending) > 0 || u.extendDispatchers() {
		jobs := u.pending
		u.pending = nil
		for _, next := range jobs {
			u.at = next.at
			next.run()
		}
	}

	forEntryPoints := u.completeEntryPoints()
	out := link.Program{
		Declarations: slices.Concat(u.types.Declarations(), forEntryPoints, u.globals.declarations),
		Definitions:  u.interfaces.definitions(),
		Start:        u.startFunction(initFunctions, main),
		Operators:    u.types.Operators,
	}
	for _, d := range u.definitions {
		out.Definitions = append(out.Definitions, *d)
	}
	for _, known := range u.instances {
		if u.slowPaths[known.function] {
			out.SlowPaths = append(out.SlowPaths, known.name.String())
		}
	}
	for _, file := range u.program.Main.Files {
		out.Title = append(out.Title, cxx.Comment(file.Doc.Text())...)
	}
	return out
}

func (u *unit) later(run func()) { u.pending = append(u.pending, job{u.at, run}) }

// nameOf returns the C++ function for c, whatever its receiver.
func (u *unit) nameOf(c callee) cxx.Code {
	c.function = c.function.Origin()
	if u.program.IsFmt(c.function) {
		source.Refuse("%s other than in a call", c.function.FullName())
	} else if u.program.FuncDecl(c.function).Body == nil {
		return cxx.Word(c.wantedName()) // the runtime has it
	}
	for _, known := range u.instances {
		if known.isSame(c) {
			return known.name
		}
	}
	name := u.names.Global(c.wantedName())
	u.instances = append(u.instances, instance{c, name})
	u.later(func() { u.translateFunction(c, name) })
	return name
}

// define adds what was translated from node, a part of pkg. Each needs those after it.
func (u *unit) define(pkg *source.Package, node ast.Node, definitions ...*link.Definition) {
	for _, d := range definitions {
		if pkg == u.program.Main {
			d.SolutionPos = node.Pos()
		}
		u.definitions = append(u.definitions, d)
	}
}

// vet refuses node, a part of pkg, if it uses more than the standard packages have.
func (u *unit) vet(pkg *source.Package, node ast.Node) {
	if pos, lacking := u.program.Vet(node); lacking != "" {
		if !pkg.Standard {
			u.at = pos
		}
		source.Refuse("%s", lacking)
	}
}

// helper returns a function of a package under std, which lowered code calls.
func (u *unit) helper(path, name string, typeArgs ...types.Type) callee {
	pkg, err := u.program.Standard(path)
	if err != nil {
		panic(err)
	}
	return callee{function: pkg.Scope().Lookup(name).(*types.Func), typeArgs: typeArgs}
}

// callHelper writes a call of a helper, with arguments that fit its parameters.
func (u *unit) callHelper(path, name string, args ...cxx.Code) cxx.Code {
	return u.invoke(u.helper(path, name), args...)
}
