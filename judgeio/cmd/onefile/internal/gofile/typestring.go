//go:build go1.22

package gofile

import (
	"cmp"
	"fmt"
	"go/types"
	"strconv"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// typeString writes a type as source. It asks name for the name of each type,
// field and method in it.
func typeString(typ types.Type, name func(types.Object) string) string {
	return typePrinter(name).print(typ)
}

// needsOf returns the names that it takes to write typ at a place.
func needsOf(typ types.Type, at place) (needs []need) {
	typeString(typ, func(object types.Object) string {
		if !syntax.IsMember(object) {
			needs = append(needs, need{object, at})
		}
		return ""
	})
	return needs
}

type typePrinter func(types.Object) string

func (name typePrinter) print(typ types.Type) string {
	switch typ := typ.(type) {
	case *types.Basic:
		return name(cmp.Or(types.Universe.Lookup(typ.Name()), types.Unsafe.Scope().Lookup("Pointer")))
	case *types.Alias: // os.FileInfo is older than the type that it stands for
		return name(typ.Obj()) + name.typeArguments(typ)
	case *types.Named:
		return name(typ.Obj()) + name.typeArguments(typ)
	case *types.TypeParam:
		return name(typ.Obj())
	case *types.Pointer:
		return "*" + name.print(typ.Elem())
	case *types.Slice:
		return "[]" + name.print(typ.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", typ.Len(), name.print(typ.Elem()))
	case *types.Map:
		return "map[" + name.print(typ.Key()) + "]" + name.print(typ.Elem())
	case *types.Chan:
		return name.channel(typ)
	case *types.Signature:
		return "func" + name.signature(typ)
	case *types.Struct:
		return "struct{" + join(typ.NumFields(), "; ", func(i int) string { return name.field(typ.Field(i), typ.Tag(i)) }) + "}"
	case *types.Interface:
		return "interface{" + join(typ.NumExplicitMethods()+typ.NumEmbeddeds(), "; ", func(i int) string { return name.element(typ, i) }) + "}"
	}
	panic(fmt.Sprintf("no variable has the type %v", typ))
}

func (name typePrinter) typeArguments(typ types.Type) string {
	generic, ok := typ.(interface{ TypeArgs() *types.TypeList }) // an alias is one from Go 1.23 on
	if !ok || generic.TypeArgs().Len() == 0 {
		return ""
	}
	return "[" + join(generic.TypeArgs().Len(), ", ", func(i int) string { return name.print(generic.TypeArgs().At(i)) }) + "]"
}

func (name typePrinter) channel(typ *types.Chan) string {
	element := name.print(typ.Elem())
	switch {
	case typ.Dir() == types.SendOnly:
		return "chan<- " + element
	case typ.Dir() == types.RecvOnly:
		return "<-chan " + element
	case strings.HasPrefix(element, "<-"):
		return "chan (" + element + ")"
	}
	return "chan " + element
}

// signature leaves it to gofmt to drop needless parentheses around the results.
func (name typePrinter) signature(typ *types.Signature) string {
	list := func(variables *types.Tuple, variadic bool) string {
		return "(" + join(variables.Len(), ", ", func(i int) string {
			text := name.print(variables.At(i).Type())
			if variadic && i == variables.Len()-1 {
				text = "..." + strings.TrimPrefix(text, "[]")
			}
			return variables.At(i).Name() + " " + text
		}) + ")"
	}
	return list(typ.Params(), typ.Variadic()) + list(typ.Results(), false)
}

func (name typePrinter) field(field *types.Var, tag string) string {
	text := name.print(field.Type())
	if !field.Embedded() {
		text = name(field) + " " + text
	}
	if tag != "" {
		text += " " + strconv.Quote(tag)
	}
	return text
}

// element prints an interface's methods first, then what it embeds.
func (name typePrinter) element(typ *types.Interface, i int) string {
	if i >= typ.NumExplicitMethods() {
		return name.print(typ.EmbeddedType(i - typ.NumExplicitMethods()))
	}
	method := typ.ExplicitMethod(i)
	return name(method) + name.signature(method.Type().(*types.Signature))
}

func join(count int, separator string, part func(i int) string) string {
	parts := make([]string, count)
	for i := range parts {
		parts[i] = part(i)
	}
	return strings.Join(parts, separator)
}
