//go:build go1.22

package oldgo

import (
	"fmt"
	"go/ast"
	"go/types"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// inference finds a type argument that only a later Go can infer: from untyped
// constants of several kinds, from the methods of a constraint, or against the
// order of the arguments.
func (c *checker) inference(call *ast.CallExpr) {
	function, ok := syntax.CalleeOf(call, c.file.Info).(*types.Func)
	if !ok {
		return
	}
	signature := function.Type().(*types.Signature)
	parameters := signature.TypeParams()
	for i := countTypeArguments(call); i < parameters.Len(); i++ {
		c.argumentOrder(parameters.At(i), signature, call)
		if followsFromTerms(parameters.At(i), parameters) {
			continue
		}
		switch kinds, typed := c.argumentsFor(parameters.At(i), signature, call); {
		case typed:
		case len(kinds) == 0:
			c.require(call.Pos(), fmt.Sprintf("inferring %v from the methods of a constraint", parameters.At(i)), "go1.21")
		case len(kinds) > 1:
			c.require(call.Pos(), fmt.Sprintf("inferring %v from constants of different kinds", parameters.At(i)), "go1.21")
		}
	}
}

// inferenceWithoutCall finds a function value f[T] that leaves type arguments open.
func (c *checker) inferenceWithoutCall(value ast.Expr) {
	call := &ast.CallExpr{Fun: value}
	function, ok := syntax.CalleeOf(call, c.file.Info).(*types.Func)
	if !ok {
		return
	}
	parameters := function.Type().(*types.Signature).TypeParams()
	for i := countTypeArguments(call); i < parameters.Len(); i++ {
		if !followsFromTerms(parameters.At(i), parameters) {
			c.require(value.Pos(), fmt.Sprintf("inferring %v for a function that is not called", parameters.At(i)), "go1.21")
		}
	}
}

// argumentOrder finds an argument that overrules the first one's type, which Go
// 1.18 would keep. A named type may do so from 1.19, a one-way channel from 1.21.
func (c *checker) argumentOrder(parameter *types.TypeParam, signature *types.Signature, call *ast.CallExpr) {
	instance := c.file.Info.TypeOf(call.Fun).(*types.Signature)
	for i, argument := range call.Args {
		i = min(i, signature.Params().Len()-1)
		declared, inferred := signature.Params().At(i).Type(), instance.Params().At(i).Type()
		if signature.Variadic() && i == signature.Params().Len()-1 && !call.Ellipsis.IsValid() {
			declared, inferred = declared.(*types.Slice).Elem(), inferred.(*types.Slice).Elem()
		}
		given := c.file.Info.Types[argument]
		if !mentions(declared, parameter) || given.IsNil() {
			continue
		}
		if _, givesAll := given.Type.(*types.Tuple); declared == parameter && !givesAll && !types.Identical(given.Type, inferred) {
			what := fmt.Sprintf("inferring %v from a later argument than the first", parameter)
			if !types.Identical(given.Type.Underlying(), inferred.Underlying()) {
				c.require(call.Pos(), what, "go1.21")
			} else {
				c.require(call.Pos(), what, "go1.19")
			}
		}
		return
	}
}

func countTypeArguments(call *ast.CallExpr) int {
	switch callee := ast.Unparen(call.Fun).(type) {
	case *ast.IndexExpr:
		return 1
	case *ast.IndexListExpr:
		return len(callee.Indices)
	}
	return 0
}

// followsFromTerms reports whether the types in a constraint can settle
// parameter, as ~[]E settles E and *T settles the P of [P *T].
func followsFromTerms(parameter *types.TypeParam, all *types.TypeParamList) bool {
	for i := range all.Len() {
		for _, term := range termsOf(all.At(i).Constraint()) {
			if _, isUnion := term.(*types.Union); mentions(term, parameter) || all.At(i) == parameter && !isUnion {
				return true
			}
		}
	}
	return false
}

// termsOf returns the elements of a constraint that are not methods.
func termsOf(bound types.Type) (terms []types.Type) {
	elements, ok := bound.Underlying().(*types.Interface)
	if !ok {
		return []types.Type{bound}
	}
	for i := range elements.NumEmbeddeds() {
		terms = append(terms, termsOf(elements.EmbeddedType(i))...)
	}
	return terms
}

func mentions(typ types.Type, parameter *types.TypeParam) (found bool) {
	syntax.WalkType(typ, func(part types.Type) bool {
		found = found || part == parameter
		return !found
	})
	return found
}

// argumentsFor looks at the arguments that say something about parameter. It
// returns the kinds of the untyped ones, and whether any has a type.
func (c *checker) argumentsFor(parameter *types.TypeParam, signature *types.Signature, call *ast.CallExpr) (kinds map[types.Type]bool, typed bool) {
	kinds = map[types.Type]bool{}
	last := signature.Params().Len() - 1
	for i, argument := range call.Args {
		if _, givesAll := c.file.Info.TypeOf(argument).(*types.Tuple); givesAll {
			return nil, mentions(signature.Params(), parameter)
		}
		if !mentions(signature.Params().At(min(i, last)).Type(), parameter) {
			continue
		}
		if c.file.Info.Types[argument].Value == nil {
			return nil, true
		}
		// The file's Info has the type that the constant was converted to.
		alone := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		types.CheckExpr(c.program.Fset, c.file.Types, argument.Pos(), argument, alone)
		typ := alone.TypeOf(argument)
		if types.Default(typ) == typ {
			return nil, true
		}
		kinds[typ] = true
	}
	return kinds, false
}
