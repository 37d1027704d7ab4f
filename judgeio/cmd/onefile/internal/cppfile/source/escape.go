//go:build go1.22

package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// Outlives reports whether v may be needed after its scope has ended.
func (p *Program) Outlives(v *types.Var) bool {
	search, facts := p.newSearch(), p.variable(v)
	return IsLocal(v) && p.IsShared(v) && (slices.ContainsFunc(facts.addresses, search.addressEscapes) || search.capturerEscapes(facts))
}

// Leaks reports whether a function may keep the pointer, slice or function
// that it gets as parameter, or let it out.
func (p *Program) Leaks(parameter *types.Var) bool { return p.newSearch().leaks(parameter.Origin()) }

// Escapes reports whether what e allocates may be needed after e's statement
// or, if that declares variables, after their scope.
func (p *Program) Escapes(e ast.Expr) bool {
	if _, isLiteral := e.(*ast.CompositeLit); isLiteral && !IsSlice(p.knownType(e)) {
		return true // its & is left out, as in []*Row{{1}}, and what that points to is on the heap
	}
	search := p.newSearch()
	search.allocation = e.Pos()
	return search.escapes(e) || p.mayJumpBackOver(e)
}

// mayJumpBackOver reports whether a goto could run e again before its block ends.
func (p *Program) mayJumpBackOver(e ast.Expr) (found bool) {
	ast.Inspect(p.topLevel(e), func(node ast.Node) bool {
		jump, ok := node.(*ast.BranchStmt)
		found = found || ok && jump.Tok == token.GOTO && p.Uses[jump.Label].Pos() < e.Pos() && e.Pos() < jump.Pos()
		return !found
	})
	return found
}

// An escapeSearch follows one reference wherever the program passes it. Any use
// that it does not know to be safe is an escape.
type escapeSearch struct {
	*Program
	seen       map[holding]bool
	allocation token.Pos // of the reference's target, unless that is a variable
	depth      int       // the value at hand has the reference as an item of an item, so many times
}

type holding struct {
	holder *types.Var
	depth  int
}

func (p *Program) newSearch() escapeSearch { return escapeSearch{Program: p, seen: map[holding]bool{}} }

func (s escapeSearch) at(depth int) escapeSearch {
	s.depth = depth
	return s
}

func (s escapeSearch) leaks(holder *types.Var) bool {
	if s.seen[holding{holder, s.depth}] {
		return false
	}
	s.seen[holding{holder, s.depth}] = true
	facts := s.variable(holder)
	return !IsLocal(holder) || facts.isResult || facts.addresses != nil || s.capturerEscapes(facts) ||
		slices.ContainsFunc(facts.uses, func(use *ast.Ident) bool { return s.escapes(use) })
}

func (s escapeSearch) capturerEscapes(facts *variable) bool {
	return slices.ContainsFunc(facts.capturers, func(literal *ast.FuncLit) bool { return s.at(0).escapes(literal) })
}

// escapes judges an expression whose value is, or holds, the reference.
func (s escapeSearch) escapes(e ast.Expr) bool {
	switch parent := s.Parent(e).(type) {
	case *ast.BinaryExpr:
		return false
	case *ast.RangeStmt:
		return s.depth > 0 && is(parent.X, e) && parent.Value != nil && s.at(s.depth-1).holderEscapes(parent.Value, parent)
	case *ast.CompositeLit:
		t := s.knownType(parent)
		return !IsSlice(t) && !IsArray(t) || s.depth == maxDepth || s.at(s.depth+1).escapes(parent)
	case *ast.StarExpr:
		return s.placeEscapes(parent)
	case *ast.IndexExpr:
		if s.depth > 0 && is(parent.X, e) {
			return s.addressInto(parent) != nil || s.at(s.depth-1).escapes(parent)
		}
		return !is(parent.X, e) || s.placeEscapes(parent)
	case *ast.SliceExpr:
		return s.escapes(parent)
	case *ast.SelectorExpr:
		if selection := s.Selections[parent]; selection != nil && selection.Kind() == types.FieldVal {
			return s.placeEscapes(parent)
		}
		return s.addressEscapes(parent)
	case *ast.CallExpr:
		return s.isDeferredPastStorage(parent) || !is(parent.Fun, e) && s.argumentEscapes(parent, indexOf(parent.Args, e))
	case *ast.AssignStmt:
		if e.Pos() < parent.TokPos {
			return false
		}
		target := parent.Lhs[indexOf(parent.Rhs, e)]
		return !s.isMadeFrom(e, target) && s.holderEscapes(target, parent)
	case *ast.ValueSpec:
		return s.holderEscapes(parent.Names[indexOf(parent.Values, e)], parent)
	}
	return true
}

// maxDepth ends the search where a recursive function wraps a value again and again.
const maxDepth = 4

// isMadeFrom reports whether e only slices or appends to the variable target,
// which then holds nothing new.
func (s escapeSearch) isMadeFrom(e, target ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.SliceExpr:
		return s.isMadeFrom(e.X, target)
	case *ast.CallExpr:
		return s.IsBuiltin(e, "append") && s.isMadeFrom(e.Args[0], target)
	}
	return s.UsedVariable(e) != nil && s.UsedVariable(e) == s.UsedVariable(target)
}

// placeEscapes judges storage that lies behind the reference.
func (s escapeSearch) placeEscapes(place ast.Expr) bool {
	address := s.addressInto(place)
	return address != nil && s.addressEscapes(address)
}

// addressEscapes is escapes, but takes x.method too, for its receiver.
func (s escapeSearch) addressEscapes(address ast.Expr) bool {
	selector, ok := address.(*ast.SelectorExpr)
	if !ok {
		return s.escapes(address)
	}
	call, ok := s.Parent(selector).(*ast.CallExpr)
	method, _ := s.Uses[selector.Sel].(*types.Func)
	return !ok || !is(call.Fun, selector) || s.isDeferredPastStorage(call) ||
		method == nil || s.FuncDecl(method) == nil || s.leaks(syntax.ReceiverOf(method.Origin()))
}

// holderEscapes judges a store in target. A variable of the block that the
// statement is in dies no later than anything that the statement can see, but
// for what the statement itself allocates.
func (s escapeSearch) holderEscapes(target ast.Expr, statement ast.Node) bool {
	name, _ := ast.Unparen(target).(*ast.Ident)
	holder, ok := s.ObjectOf(name).(*types.Var)
	if !ok || types.IsInterface(holder.Type()) {
		return true
	}
	block := s.variable(holder).block
	_, inBraces := block.(*ast.BlockStmt)
	diesInTime := inBraces && block == s.parents[statement] && !syntax.Contains(statement, s.allocation)
	return s.Defs[name] == nil && !diesInTime || s.leaks(holder)
}

func (s escapeSearch) argumentEscapes(call *ast.CallExpr, index int) bool {
	if s.Types[call.Fun].IsType() {
		return s.conversionEscapes(call)
	}
	switch callee := syntax.CalleeOf(call, s.Info).(type) {
	case *types.Builtin:
		switch callee.Name() {
		case "len", "cap", "clear":
			return false
		case "copy":
			return s.depth > 0
		case "append":
			if index == 0 {
				return s.escapes(call)
			}
			return !call.Ellipsis.IsValid() || s.depth > 0
		}
	case *types.Func:
		decl := s.FuncDecl(callee)
		if decl == nil || s.isMethodExpression(call.Fun) || decl.Body == nil && s.depth > 0 {
			return true
		}
		signature := callee.Type().(*types.Signature)
		if signature.Variadic() && index >= signature.Params().Len()-1 && !call.Ellipsis.IsValid() {
			return !s.intrinsics[callee].Fmt.Scans
		}
		parameter := signature.Params().At(index)
		return s.intrinsics[callee].keepsArguments ||
			isOrdinaryInterface(parameter.Type()) || s.leaks(parameter)
	}
	return true
}

func (s escapeSearch) conversionEscapes(conversion *ast.CallExpr) bool {
	if assertion, ok := s.Parent(conversion).(*ast.TypeAssertExpr); ok && assertion.Type != nil {
		return s.escapes(assertion)
	} else if ok {
		typeSwitch := s.parents[s.Parent(assertion)].(*ast.TypeSwitchStmt)
		return slices.ContainsFunc(typeSwitch.Body.List, func(clause ast.Stmt) bool {
			holder, ok := s.Implicits[clause].(*types.Var)
			return ok && s.leaks(holder)
		})
	}
	return !syntax.UnderlyingIs[*types.Basic](s.TypeOf(conversion))
}

func (s escapeSearch) isMethodExpression(e ast.Expr) bool {
	selector, _ := ast.Unparen(e).(*ast.SelectorExpr)
	return s.Selections[selector] != nil && s.Selections[selector].Kind() == types.MethodExpr
}

// isDeferredPastStorage reports whether call may run after its block has ended,
// or after what its own statement allocates.
func (s escapeSearch) isDeferredPastStorage(call *ast.CallExpr) bool {
	statement, ok := s.parents[call].(*ast.DeferStmt)
	return ok && (!s.IsInOutermostBlock(statement) || syntax.Contains(statement, s.allocation))
}

func isOrdinaryInterface(t types.Type) bool {
	_, isParameter := types.Unalias(t).(*types.TypeParam)
	return types.IsInterface(t) && !isParameter
}

func indexOf(list []ast.Expr, e ast.Expr) int {
	return slices.IndexFunc(list, func(outer ast.Expr) bool { return is(outer, e) })
}
