//go:build go1.22

package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
)

func (f *function) statements(list []ast.Stmt) {
	for i, s := range list {
		if f.commentsUpTo(s.Pos()); i == len(list)-1 {
			f.statement(s) // its temporaries end with the block
		} else {
			f.innerStatement(s)
		}
	}
}

func (f *function) innerStatement(s ast.Stmt) {
	if f.declares(s) {
		f.statement(s)
	} else {
		f.out.BracedIfDeclaring(func() { f.statement(s) })
	}
}

// block writes statements for which the caller writes the braces.
func (f *function) block(list []ast.Stmt) { f.out.Scoped(func() { f.statements(list) }) }

// declares reports whether s adds a variable to its block.
func (f *function) declares(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.DeferStmt:
		return f.deferSuitsStack(s)
	case *ast.LabeledStmt:
		return true // the label, which a goto must reach
	case *ast.DeclStmt:
		return s.Decl.(*ast.GenDecl).Tok == token.VAR
	case *ast.AssignStmt:
		return s.Tok == token.DEFINE
	}
	return false
}

func (f *function) statement(s ast.Stmt) {
	if s == nil {
		return
	}
	f.locate(s)
	switch s := s.(type) {
	case *ast.EmptyStmt:
	case *ast.BlockStmt:
		f.out.Linef("{")
		f.block(s.List)
		f.out.Linef("}")
	case *ast.ExprStmt:
		f.out.Do(f.value(s.X).code)
	case *ast.DeclStmt:
		f.declaration(s.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
			f.assign(s.Lhs, s.Rhs)
		} else {
			f.operatorAssignment(s.Lhs[0], s.Tok, s.Rhs[0])
		}
	case *ast.IncDecStmt:
		f.out.Do(cxx.Postfix(f.updated(s.X), s.Tok.String()))
	case *ast.ReturnStmt:
		f.returnStatement(s.Results)
	case *ast.DeferStmt:
		f.deferStatement(s)
	case *ast.IfStmt:
		f.statement(s.Init)
		f.branches(f.ifBranches(s))
	case *ast.SwitchStmt:
		f.switchStatement(s)
	case *ast.TypeSwitchStmt:
		f.typeSwitch(s)
	case *ast.ForStmt:
		f.forStatement(s)
	case *ast.RangeStmt:
		f.rangeStatement(s)
	case *ast.LabeledStmt:
		f.labelled(s)
	case *ast.BranchStmt:
		f.jump(s)
	case *ast.GoStmt:
		source.Refuse("a goroutine")
	default:
		source.Refuse("a channel")
	}
}

func (f *function) declaration(decl *ast.GenDecl) {
	if decl.Tok != token.VAR {
		return
	}
	for _, spec := range decl.Specs {
		spec := spec.(*ast.ValueSpec)
		var names []ast.Expr
		for _, name := range spec.Names {
			if names = append(names, name); spec.Values == nil && !isBlank(name) {
				f.declare(f.declaredBy(name), f.unit.zero(f.typeOf(name)))
			}
		}
		if spec.Values != nil {
			f.assign(names, spec.Values)
		}
	}
}

func (f *function) returnStatement(list []ast.Expr) {
	t := source.ResultOf(f.signature)
	if f.signature.Results().Len() == 0 {
		f.runDeferred()
		f.out.Linef("return;")
		return
	}
	f.sequence(list...)
	switch {
	case f.results != nil && (list == nil || f.mayHaveDeferred()): // deferred calls see them, and may change them
		f.setResults(f.spread(list))
		f.runDeferred()
		f.out.Linef("return $1;", f.result(f.results).code)
	case f.mayHaveDeferred():
		result := f.temp(f.result(f.spread(list)))
		f.runDeferred()
		f.out.Linef("return $1;", f.unit.returned(result))
	case len(list) == 1 && types.Identical(f.typeOf(list[0]), t):
		f.out.Linef("return $1;", f.unit.returned(f.value(list[0])))
	default:
		f.out.Linef("return $1;", f.unit.returned(f.result(f.spread(list))))
	}
}

// returned names the type of a string literal. GCC before 6 would first make
// it a pointer, which has no length (its bug 41426).
func (u *unit) returned(v value) cxx.Code {
	if source.IsString(v.typ) {
		return u.typed(v)
	}
	return v.code
}

func (f *function) setResults(values []value) {
	for i := 0; i < len(values) && len(values) > 1; i++ {
		values[i] = f.temp(values[i])
	}
	for i, v := range values {
		if !v.code.Is(f.results[i].code) {
			f.store(f.results[i], v)
		}
	}
}

// result joins the values that a function returns.
func (f *function) result(values []value) value {
	t := source.ResultOf(f.signature)
	if len(values) == 1 {
		return f.unit.assignable(values[0], t)
	}
	var fields []cxx.Code
	for i, part := range source.PartsOf(t) {
		fields = append(fields, f.unit.assignable(values[i], part).code)
	}
	return value{code: f.types.Build(t, fields), typ: t}
}

// A branch is one arm of an if or a switch.
type branch struct {
	condition func() cxx.Code // nil for the last resort
	body      func()
}

func (f *function) ifBranches(s *ast.IfStmt) []branch {
	first := branch{func() cxx.Code { return f.guard(f.value(s.Cond).code, s.Body) }, func() { f.statements(s.Body.List) }}
	switch rest := s.Else.(type) {
	case *ast.BlockStmt:
		return []branch{first, {nil, func() { f.statements(rest.List) }}}
	case *ast.IfStmt:
		others := f.ifBranches(rest)
		condition := others[0].condition
		others[0].condition = func() cxx.Code {
			f.statement(rest.Init)
			return condition()
		}
		return slices.Insert(others, 0, first)
	}
	return []branch{first}
}

// branches writes a chain of else if. A condition that needs statements opens
// a block for them, within which the chain goes on.
func (f *function) branches(chain []branch) {
	open := 0
	for i, b := range chain {
		var condition cxx.Code
		var steps []cxx.Line
		if b.condition != nil {
			steps = f.out.Capture(func() { condition = cxx.Format("if ($1) ", b.condition()) })
		}
		if i > 0 && steps == nil {
			f.out.Linef("} else $1{", condition)
		} else {
			if open++; i > 0 {
				f.out.Linef("} else {")
			}
			f.out.Add(steps...)
			f.out.Linef("$1{", condition)
		}
		f.out.Scoped(b.body)
	}
	for ; open > 0; open-- {
		f.out.Linef("}")
	}
}
