//go:build go1.22

package main

import (
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// An initPlan keeps start-up in order once all packages are one. Go sets all
// variables of a package before any init runs, and the earliest declared
// first, so the user's would otherwise go before the libraries'.
type initPlan struct {
	// The libraries' initialisers move into a method that a line on top calls.
	generated bool
	// The libraries' variables are declared above the user's code.
	variablesFirst bool
	// The user's initialisers do something, so their order can be seen.
	mainHasEffects bool
	// The types to spell out for variables that lose their initialisers.
	inferred map[*ast.Ident]string
}

var errInitOrder = errors.New("variables would be initialised in another order")

// packageMark brackets an import path in an inferred type until names are chosen.
const packageMark = "\x00"

// initialisationOrder follows the language: next is always the first package,
// by import path, whose imports are done.
func initialisationOrder(packages []*listedPackage) (order []string) {
	waiting := map[string][]string{}
	for _, listed := range packages {
		waiting[listed.ImportPath] = listed.Imports
	}
	isWaiting := func(path string) bool { _, ok := waiting[path]; return ok }
	for range packages {
		next := ""
		for path, imports := range waiting {
			if (next == "" || path < next) && !slices.ContainsFunc(imports, isWaiting) {
				next = path
			}
		}
		delete(waiting, next)
		order = append(order, next)
	}
	return order
}

func (b *bundle) planInit() (plan initPlan) {
	var variables []*ast.ValueSpec
	for _, d := range b.declarations {
		hasEffects := b.initialisesWithEffects(d.node)
		if d.file.pkg == b.main { // these come first
			plan.mainHasEffects = plan.mainHasEffects || hasEffects
			continue
		}
		plan.generated = plan.generated || hasEffects || isInitFunction(d.node)
		if spec := b.variableSpec(d.node); spec != nil {
			variables = append(variables, spec)
			// Main may reach the variable through an interface, or change what it copies.
			plan.generated = plan.generated || plan.mainHasEffects && slices.ContainsFunc(spec.Values, b.isComputed)
		}
	}
	plan.inferred = map[*ast.Ident]string{}
	for _, spec := range variables {
		for _, name := range spec.Names {
			if plan.generated && spec.Type == nil && name.Name != "_" {
				plan.inferred[name] = types.TypeString(b.info.Defs[name].Type(), func(pkg *types.Package) string {
					return packageMark + pkg.Path() + packageMark
				})
			}
		}
	}
	return plan
}

// variableSpec returns node if it declares variables, else nil.
func (p *program) variableSpec(node ast.Node) *ast.ValueSpec {
	if spec, ok := node.(*ast.ValueSpec); ok {
		if _, ok := p.info.Defs[spec.Names[0]].(*types.Var); ok {
			return spec
		}
	}
	return nil
}

// initialisesWithEffects reports whether node declares a variable whose value
// may do more than be computed: call, receive or panic.
func (p *program) initialisesWithEffects(node ast.Node) (effects bool) {
	if p.variableSpec(node) == nil {
		return false
	}
	ast.Inspect(node, func(node ast.Node) bool {
		if expr, ok := node.(ast.Expr); ok && (p.info.Types[expr].Value != nil || p.info.Types[expr].IsType()) {
			return false
		}
		switch node := node.(type) {
		case *ast.FuncLit:
			return false
		case *ast.CallExpr:
			effects = effects || !p.isPureCall(node)
		case *ast.UnaryExpr:
			effects = effects || node.Op == token.ARROW
		case *ast.BinaryExpr:
			effects = effects || node.Op == token.QUO || node.Op == token.REM
		case *ast.IndexExpr, *ast.SliceExpr, *ast.StarExpr, *ast.TypeAssertExpr:
			effects = true
		}
		return !effects
	})
	return effects
}

func (p *program) isPureCall(call *ast.CallExpr) bool {
	switch callee := calleeOf(call, p.info).(type) {
	case *types.Builtin:
		return slices.Contains([]string{"make", "new", "len", "cap"}, callee.Name())
	case *types.Func:
		return callee.FullName() == "errors.New"
	}
	return p.info.Types[call.Fun].IsType()
}

// isComputed reports whether a value needs code at start-up. Constants, and
// arrays, slices and structs of them, are data in the executable.
func (p *program) isComputed(expr ast.Expr) bool {
	switch expr := expr.(type) {
	case *ast.KeyValueExpr:
		return p.isComputed(expr.Value)
	case *ast.CompositeLit:
		typ := p.info.TypeOf(expr)
		return underlyingIs[*types.Map](typ) || slices.ContainsFunc(expr.Elts, p.isComputed)
	}
	return p.info.Types[expr].Value == nil || !underlyingIs[*types.Basic](p.info.TypeOf(expr))
}

// writeInitialisers writes the method that the generated line calls.
func (b *bundle) writeInitialisers(out *output) {
	out.printf("\ntype %s struct{}\n\nfunc (%[1]s) run() bool {\n", b.names.initType)
	for _, pkg := range b.libraries {
		for _, initialiser := range pkg.initialisers {
			d := b.byObject[initialiser.Lhs[0]]
			if !d.kept {
				continue
			}
			separator := ""
			for _, variable := range initialiser.Lhs {
				out.printf("%s%s", separator, b.names.of(variable))
				separator = ", "
			}
			out.printf(" = ")
			out.copy(d.file, initialiser.Rhs.Pos(), initialiser.Rhs.End())
			out.printf("\n")
		}
		for _, d := range b.declarations {
			if d.file.pkg == pkg && isInitFunction(d.node) {
				out.printf("%s()\n", b.names.of(b.info.Defs[declaredNames(d.node)[0]]))
			}
		}
	}
	out.printf("return true\n}\n")
}

// writeInitLine calls through an interface. A direct call would depend on the
// libraries' variables, and Go would make it wait behind the user's.
func (b *bundle) writeInitLine(out *output) {
	out.printf("\nvar _ = interface{ run() bool }(%s{}).run() // initialises the inlined packages first\n", b.names.initType)
}

// checkInitOrder compares the order of the user's initialisers in the output
// with that in the source.
func (b *bundle) checkInitOrder(order []*types.Initializer, originOf func(token.Pos) token.Pos) error {
	if !b.init.mainHasEffects {
		return nil
	}
	want := b.main.initialisers
	for _, initialiser := range order {
		pos := originOf(initialiser.Lhs[0].Pos())
		index := slices.IndexFunc(want, func(mine *types.Initializer) bool { return mine.Lhs[0].Pos() == pos })
		if index > 0 {
			return b.errorAt(pos, "%w", errInitOrder)
		}
		if index == 0 {
			want = want[1:]
		}
	}
	return nil
}
