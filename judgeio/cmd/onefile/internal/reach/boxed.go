//go:build go1.22

package reach

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// boxes are the types that a value in an interface may have or hold. Only their
// methods can be called without being named.
type boxes struct {
	info  *types.Info
	named map[*types.TypeName]bool
}

// add takes typ and all its parts, since fmt and reflect look inside a value.
func (b boxes) add(typ types.Type) {
	syntax.WalkType(typ, func(part types.Type) bool {
		if named, ok := part.(*types.Named); ok && !b.named[named.Obj()] {
			b.named[named.Obj()] = true
			b.add(named.Origin().Underlying())
		}
		return true
	})
}

// addFrom finds each place in code where a value turns into an interface.
func (b boxes) addFrom(code ast.Node) {
	var enclosing []ast.Node
	ast.Inspect(code, func(node ast.Node) bool {
		if node == nil {
			enclosing = enclosing[:len(enclosing)-1]
			return true
		}
		enclosing = append(enclosing, node)
		b.visitExpression(node)
		b.visitStatement(node, enclosing)
		return true
	})
}

func (b boxes) visitExpression(node ast.Node) {
	switch node := node.(type) {
	case *ast.Ident: // generic code may do anything with a type argument
		arguments := b.info.Instances[node].TypeArgs
		for i := range arguments.Len() {
			b.add(arguments.At(i))
		}
	case *ast.CallExpr:
		b.assign(node.Args, func(i int) types.Type { return b.parameterType(node, i) })
	case *ast.CompositeLit:
		b.visitLiteral(node)
	case *ast.IndexExpr:
		b.convert(b.info.TypeOf(node.Index), keyType(b.info.TypeOf(node.X)))
	case *ast.BinaryExpr:
		b.compare(node.X, node.Y)
	case *ast.TypeAssertExpr: // compiles only if the type has the methods
		b.add(b.info.TypeOf(node.Type))
	}
}

func (b boxes) visitStatement(node ast.Node, enclosing []ast.Node) {
	switch node := node.(type) {
	case *ast.AssignStmt:
		b.assign(node.Rhs, func(i int) types.Type { return b.targetType(node.Lhs[i]) })
	case *ast.ValueSpec:
		b.assign(node.Values, func(i int) types.Type { return b.targetType(node.Names[i]) })
	case *ast.ReturnStmt:
		b.assign(node.Results, func(i int) types.Type { return b.innermostResults(enclosing).At(i).Type() })
	case *ast.SendStmt:
		b.convert(b.info.TypeOf(node.Value), elementType(b.info.TypeOf(node.Chan)))
	case *ast.RangeStmt:
		for _, target := range []ast.Expr{node.Key, node.Value} {
			if target != nil && node.Tok == token.ASSIGN {
				b.convert(b.info.TypeOf(node.X), b.targetType(target))
			}
		}
	case *ast.CaseClause:
		for _, value := range node.List {
			if stmt, ok := enclosing[len(enclosing)-3].(*ast.SwitchStmt); !ok {
				b.add(b.info.TypeOf(value))
			} else if stmt.Tag != nil {
				b.compare(stmt.Tag, value)
			}
		}
	}
}

func (b boxes) visitLiteral(literal *ast.CompositeLit) {
	typ := b.info.TypeOf(literal)
	if pointer, ok := typ.Underlying().(*types.Pointer); ok { // &T was left out
		typ = pointer.Elem()
	}
	fields, isStruct := typ.Underlying().(*types.Struct)
	for i, element := range literal.Elts {
		target := elementType(typ)
		if pair, ok := element.(*ast.KeyValueExpr); ok && isStruct {
			element, target = pair.Value, b.info.TypeOf(pair.Key)
		} else if ok {
			element = pair.Value
			b.convert(b.info.TypeOf(pair.Key), keyType(typ))
		} else if isStruct {
			target = fields.Field(i).Type()
		}
		b.convert(b.info.TypeOf(element), target)
	}
}

// convert notes that a value goes to a place of type to, or nil if that is not known.
func (b boxes) convert(from, to types.Type) {
	if to == nil || types.IsInterface(to) {
		b.add(from)
	}
}

func (b boxes) compare(x, y ast.Expr) {
	b.convert(b.info.TypeOf(x), b.info.TypeOf(y))
	b.convert(b.info.TypeOf(y), b.info.TypeOf(x))
}

// assign converts values, or the several results of one, to their targets.
func (b boxes) assign(values []ast.Expr, target func(i int) types.Type) {
	for i, value := range values {
		if results, ok := b.info.TypeOf(value).(*types.Tuple); ok {
			for j := range results.Len() {
				b.convert(results.At(j).Type(), target(j))
			}
		} else {
			b.convert(b.info.TypeOf(value), target(i))
		}
	}
}

// concrete stands for any type that is no interface.
var concrete = types.Typ[types.Int]

func (b boxes) targetType(target ast.Expr) types.Type {
	return cmp.Or[types.Type](b.info.TypeOf(target), concrete) // a blank has none
}

func (b boxes) parameterType(call *ast.CallExpr, i int) types.Type {
	callee := b.info.Types[call.Fun]
	if callee.IsType() {
		return callee.Type
	}
	signature, ok := callee.Type.Underlying().(*types.Signature)
	if !ok {
		return nil
	}
	last := signature.Params().Len() - 1
	if signature.Variadic() && i >= last && !call.Ellipsis.IsValid() {
		return elementType(signature.Params().At(last).Type())
	}
	return signature.Params().At(i).Type()
}

func (b boxes) innermostResults(enclosing []ast.Node) *types.Tuple {
	for i := len(enclosing) - 1; ; i-- {
		switch function := enclosing[i].(type) {
		case *ast.FuncLit:
			return b.info.TypeOf(function).(*types.Signature).Results()
		case *ast.FuncDecl:
			return b.info.TypeOf(function.Name).(*types.Signature).Results()
		}
	}
}

// elementType returns nil for a type parameter, as keyType does.
func elementType(container types.Type) types.Type {
	if typ, ok := container.Underlying().(interface{ Elem() types.Type }); ok {
		return typ.Elem()
	}
	return nil
}

func keyType(container types.Type) types.Type {
	switch typ := container.Underlying().(type) {
	case *types.Map:
		return typ.Key()
	case *types.Interface:
		return nil
	}
	return concrete
}
