//go:build go1.22

package gofile

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// A startup keeps initialisation in order once all packages are one. Go sets
// all variables of a package before any init runs, and the earliest declared
// first, so the user's would otherwise go before the libraries'.
type startup struct {
	// The libraries' initialisers move into a method that a line on top calls.
	generated bool
	// The libraries' variables are declared above the user's code.
	variablesFirst bool
	// os.Setenv, if a line on top must switch rand.Seed on.
	setenv types.Object
	// The types to spell out for variables that lose their initialisers.
	inferred map[*ast.Ident]types.Type
	needs    []need
}

func planStartup(p *load.Program, used *reach.Set, opts Options) startup {
	plan := startup{inferred: map[*ast.Ident]types.Type{}}
	if wouldIgnoreSeed(p, used, opts) {
		pkg, _ := p.Standard.Import("os") // Load has read it
		plan.setenv = pkg.Scope().Lookup("Setenv")
		plan.needs = append(plan.needs, need{object: plan.setenv})
	}
	orderShows := mainHasEffects(p, used)
	var variables []*ast.ValueSpec
	for _, d := range used.Declarations {
		if d.File.Pkg == p.Main {
			continue
		}
		plan.generated = plan.generated || d.HasEffects || syntax.IsInitFunction(d.Node)
		if spec := syntax.VariableSpec(d.Node, p.Info); spec != nil {
			variables = append(variables, spec)
			// Main may reach the variable through an interface, or change what it copies.
			plan.generated = plan.generated || orderShows && slices.ContainsFunc(spec.Values, func(value ast.Expr) bool { return isComputed(value, p.Info) })
		}
	}
	plan.variablesFirst = orderShows && wouldBeOvertaken(p, used, variables)
	if !plan.generated {
		return plan
	}
	plan.needs = append(plan.needs, need{object: types.Universe.Lookup("bool")}, need{object: types.Universe.Lookup("true")})
	for _, spec := range variables {
		for _, name := range spec.Names {
			if spec.Type == nil && name.Name != "_" {
				plan.inferred[name] = p.Info.Defs[name].Type()
				plan.needs = append(plan.needs, needsOf(plan.inferred[name], place{})...)
			}
		}
	}
	return plan
}

// mainHasEffects reports whether the order of the user's initialisers can be seen.
func mainHasEffects(p *load.Program, used *reach.Set) bool {
	return slices.ContainsFunc(used.Declarations, func(d *reach.Declaration) bool { return d.File.Pkg == p.Main && d.HasEffects })
}

// isComputed reports whether a value needs code at start-up. Constants, and
// arrays, slices and structs of them, are data in the executable.
func isComputed(expr ast.Expr, info *types.Info) bool {
	switch expr := expr.(type) {
	case *ast.KeyValueExpr:
		return isComputed(expr.Value, info)
	case *ast.CompositeLit:
		typ := info.TypeOf(expr)
		return syntax.UnderlyingIs[*types.Map](typ) || slices.ContainsFunc(expr.Elts, func(element ast.Expr) bool { return isComputed(element, info) })
	}
	return info.Types[expr].Value == nil || !syntax.UnderlyingIs[*types.Basic](info.TypeOf(expr))
}

// wouldBeOvertaken reports whether one of the user's variables would wait for a
// library's, declared below it, while the user's next one went ahead.
func wouldBeOvertaken(p *load.Program, used *reach.Set, variables []*ast.ValueSpec) bool {
	values := map[types.Object]ast.Expr{}
	for _, pkg := range append([]*load.Package{p.Main}, p.Libraries...) {
		for _, initialiser := range pkg.Initialisers {
			for _, variable := range initialiser.Lhs {
				values[variable] = initialiser.Rhs
			}
		}
	}
	var earlier map[types.Object]bool
	for _, initialiser := range p.Main.Initialisers {
		later, overtakes := dependencies(p, used, values, initialiser.Rhs), false
		for _, spec := range variables {
			for _, name := range spec.Names {
				switch variable := p.Info.Defs[name]; {
				case earlier[variable] && !later[variable]:
					overtakes = true
				case later[variable] && !earlier[variable]: // it waits for one still further down
					overtakes = false
				}
			}
		}
		if overtakes {
			return true
		}
		earlier = later
	}
	return false
}

// dependencies returns what value refers to, also through functions and through
// the values of variables.
func dependencies(p *load.Program, used *reach.Set, values map[types.Object]ast.Expr, value ast.Expr) map[types.Object]bool {
	found := map[types.Object]bool{}
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		name, _ := node.(*ast.Ident)
		if object := syntax.Origin(p.Info.Uses[name]); used.Of(object) != nil && !found[object] {
			found[object] = true
			if function, ok := used.Of(object).Node.(*ast.FuncDecl); ok {
				ast.Inspect(function, visit)
			} else if values[object] != nil {
				ast.Inspect(values[object], visit)
			}
		}
		return true
	}
	ast.Inspect(value, visit)
	return found
}

// writeInitialisers writes the method that the generated line calls.
func (r *renderer) writeInitialisers(out *output, initType string) {
	out.printf("\ntype %s struct{}\n\nfunc (%[1]s) run() bool {\n", initType)
	for _, pkg := range r.program.Libraries {
		for _, initialiser := range pkg.Initialisers {
			d := r.used.Of(initialiser.Lhs[0])
			if d == nil {
				continue
			}
			separator := ""
			for _, variable := range initialiser.Lhs {
				out.printf("%s%s", separator, r.names.of(variable))
				separator = ", "
			}
			out.printf(" = ")
			out.copyNode(d.File, initialiser.Rhs)
			out.printf("\n")
		}
		for _, d := range r.used.Declarations {
			if d.File.Pkg == pkg && syntax.IsInitFunction(d.Node) {
				out.printf("%s()\n", r.names.of(r.program.Info.Defs[syntax.DeclaredNames(d.Node)[0]]))
			}
		}
	}
	out.printf("return true\n}\n")
}

// writeInitLine calls through an interface. A direct call would depend on the
// libraries' variables, and Go would make it wait behind the user's.
func writeInitLine(out *output, initType string) {
	out.printf("\nvar _ = interface{ run() bool }(%s{}).run() // initialises the inlined packages first\n", initType)
}

// writeBareVariables declares variables without their values.
func (r *renderer) writeBareVariables(out *output, file *load.File, spec *ast.ValueSpec) {
	from, _ := syntax.Extent(spec)
	out.copy(file, from, spec.Pos())
	if spec.Type != nil {
		out.printf("var ")
		out.copy(file, spec.Pos(), spec.Type.End())
		out.printf("\n")
	}
	for _, name := range spec.Names {
		if typ, ok := r.start.inferred[name]; ok {
			out.printf("var ")
			out.copyNode(file, name)
			out.printf(" %s\n", typeString(typ, r.names.qualified))
		}
	}
}
