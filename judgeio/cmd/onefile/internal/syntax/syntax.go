//go:build go1.22

// Package syntax answers small questions about Go code, for all phases.
package syntax

import (
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"regexp"
	"slices"
)

// DeclaredNames returns the names that a declaration or a spec declares.
func DeclaredNames(node ast.Node) (names []*ast.Ident) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return []*ast.Ident{node.Name}
	case *ast.TypeSpec:
		return []*ast.Ident{node.Name}
	case *ast.ValueSpec:
		return node.Names
	case *ast.GenDecl:
		for _, spec := range node.Specs {
			names = append(names, DeclaredNames(spec)...)
		}
	}
	return names
}

// CommentsOf returns the comment above a declaration and the one after it.
func CommentsOf(node ast.Node) (doc, trailing *ast.CommentGroup) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return node.Doc, nil
	case *ast.TypeSpec:
		return node.Doc, node.Comment
	case *ast.ValueSpec:
		return node.Doc, node.Comment
	case *ast.GenDecl:
		if !node.Lparen.IsValid() {
			_, trailing = CommentsOf(node.Specs[0])
		}
		return node.Doc, trailing
	}
	return nil, nil
}

var noticePattern = regexp.MustCompile(`(?i)copyright|©|\(c\) \d|\blicen[cs]e|版权`)

// IsNotice reports whether a comment speaks of copyright or a licence.
func IsNotice(comment *ast.CommentGroup) bool { return noticePattern.MatchString(comment.Text()) }

// Extent returns the range of a declaration with its comments.
func Extent(node ast.Node) (from, to token.Pos) {
	from, to = node.Pos(), node.End()
	doc, trailing := CommentsOf(node)
	if doc != nil {
		from = doc.Pos()
	}
	if trailing != nil {
		to = trailing.End()
	}
	return from, to
}

// Contains reports whether pos lies within node.
func Contains(node ast.Node, pos token.Pos) bool {
	return node.Pos() <= pos && pos < node.End()
}

// IsInitFunction reports whether node is a func init.
func IsInitFunction(node ast.Node) bool {
	function, ok := node.(*ast.FuncDecl)
	return ok && function.Recv == nil && function.Name.Name == "init"
}

// Origin maps a member of an instantiated type back to the declared one.
func Origin(object types.Object) types.Object {
	switch object := object.(type) {
	case *types.Func:
		return object.Origin()
	case *types.Var:
		return object.Origin()
	}
	return object
}

// IsTopLevel reports whether object is declared in a package's scope.
func IsTopLevel(object types.Object) bool {
	return object != nil && object.Pkg() != nil && object.Parent() == object.Pkg().Scope()
}

// ReceiverOf returns the receiver of a method, and nil for any other object.
func ReceiverOf(object types.Object) *types.Var {
	if function, ok := object.(*types.Func); ok {
		return function.Type().(*types.Signature).Recv()
	}
	return nil
}

// ReceiverName returns the type that a method is declared on.
func ReceiverName(method *types.Func) *types.TypeName {
	return BaseName(ReceiverOf(method).Type())
}

// BaseName returns the T of a type T or *T, and nil if it has no name.
func BaseName(typ types.Type) *types.TypeName {
	if pointer, ok := types.Unalias(typ).(*types.Pointer); ok {
		typ = pointer.Elem()
	}
	if named, ok := types.Unalias(typ).(*types.Named); ok {
		return named.Obj()
	}
	return nil
}

// UnderlyingIs reports whether typ is, under its name, a T.
func UnderlyingIs[T types.Type](typ types.Type) bool {
	_, ok := typ.Underlying().(T)
	return ok
}

// CalleeOf returns the function or builtin that a call names, if it names one.
func CalleeOf(call *ast.CallExpr, info *types.Info) types.Object {
	for expr := call.Fun; ; {
		switch inner := ast.Unparen(expr).(type) {
		case *ast.IndexExpr:
			expr = inner.X
		case *ast.IndexListExpr:
			expr = inner.X
		case *ast.SelectorExpr:
			expr = inner.Sel
		case *ast.Ident:
			return Origin(info.Uses[inner])
		default:
			return nil
		}
	}
}

// GlobalName returns "os.Exit" for a use of that name, and "" for a node that
// names nothing at the top level of a package.
func GlobalName(node ast.Node, info *types.Info) string {
	name, _ := node.(*ast.Ident)
	object := info.Uses[name]
	if object == nil || object.Pkg() == nil || object.Parent() != object.Pkg().Scope() {
		return ""
	}
	return object.Pkg().Path() + "." + object.Name()
}

// IsEmbeddedField reports whether object is a field that is named by its type.
func IsEmbeddedField(object types.Object) bool {
	field, ok := object.(*types.Var)
	return ok && field.Embedded()
}

// ExportedNames returns the names that pkg exports, sorted.
func ExportedNames(pkg *types.Package) []string {
	return slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool { return !ast.IsExported(name) })
}

// IsMember reports whether object is a field or a method.
func IsMember(object types.Object) bool {
	field, ok := object.(*types.Var)
	return ok && field.IsField() || ReceiverOf(object) != nil
}

// VariableSpec returns node if it declares variables, else nil.
func VariableSpec(node ast.Node, info *types.Info) *ast.ValueSpec {
	if spec, ok := node.(*ast.ValueSpec); ok {
		if _, ok := info.Defs[spec.Names[0]].(*types.Var); ok {
			return spec
		}
	}
	return nil
}

// SharesLoopVariables reports whether, in a language such as "go1.18", all
// iterations of a loop have the same variables.
func SharesLoopVariables(language string) bool {
	return version.Compare(language, "go1.22") < 0
}

// WalkType visits typ, and while visit returns true, the types that it is
// written with. Those of a named type are only its type arguments.
func WalkType(typ types.Type, visit func(types.Type) bool) {
	if typ = types.Unalias(typ); typ == nil || !visit(typ) {
		return
	}
	each := func(count int, part func(i int) types.Type) {
		for i := range count {
			WalkType(part(i), visit)
		}
	}
	switch typ := typ.(type) {
	case *types.Named:
		each(typ.TypeArgs().Len(), typ.TypeArgs().At)
	case *types.Map:
		WalkType(typ.Key(), visit)
		WalkType(typ.Elem(), visit)
	case interface{ Elem() types.Type }:
		WalkType(typ.Elem(), visit)
	case *types.Signature:
		WalkType(typ.Params(), visit)
		WalkType(typ.Results(), visit)
	case *types.Tuple:
		each(typ.Len(), func(i int) types.Type { return typ.At(i).Type() })
	case *types.Struct:
		each(typ.NumFields(), func(i int) types.Type { return typ.Field(i).Type() })
	case *types.Union:
		each(typ.Len(), func(i int) types.Type { return typ.Term(i).Type() })
	case *types.Interface:
		each(typ.NumEmbeddeds(), typ.EmbeddedType)
		each(typ.NumExplicitMethods(), func(i int) types.Type { return typ.ExplicitMethod(i).Type() })
	}
}
