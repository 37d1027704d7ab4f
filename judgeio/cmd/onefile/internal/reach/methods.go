//go:build go1.22

package reach

import (
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// interfaceMethods holds the methods that may be called without being named:
// their signatures by name, with nil for any signature.
type interfaceMethods map[string][]types.Type

// The standard library calls these through interfaces that it does not export.
var hiddenInterfaceMethods = []string{"Error", "Unwrap", "Is", "As", "Timeout", "Temporary", "IsBoolFlag", "IsZero", "Flush", "CloseWrite"}

func standardInterfaceMethods(p *load.Program) interfaceMethods {
	methods := interfaceMethods{}
	for _, name := range hiddenInterfaceMethods {
		methods[name] = []types.Type{nil}
	}
	for _, path := range p.StandardPaths {
		pkg, _ := p.Standard.Import(path) // Load has read it
		for _, name := range syntax.ExportedNames(pkg) {
			typ := pkg.Scope().Lookup(name).Type()
			methods.add(typ, !isGeneric(typ))
		}
	}
	return methods
}

// add records the methods of typ, if it is an interface.
func (m interfaceMethods) add(typ types.Type, withSignatures bool) {
	methods, ok := typ.Underlying().(*types.Interface)
	for i := 0; ok && i < methods.NumMethods(); i++ {
		var signature types.Type
		if withSignatures {
			signature = methods.Method(i).Type()
		}
		name := methods.Method(i).Name()
		m[name] = append(m[name], signature)
	}
}

// mayCall reports whether dropping method could change what an interface does.
// Where types are embedded, even one with another signature can: it may hide
// the method that fits.
func (m interfaceMethods) mayCall(method *types.Func, embedding bool) bool {
	return slices.ContainsFunc(m[method.Name()], func(signature types.Type) bool {
		return signature == nil || embedding || isGeneric(syntax.ReceiverName(method).Type()) || types.Identical(signature, method.Type())
	})
}

func isGeneric(typ types.Type) bool {
	named, ok := typ.(*types.Named)
	return ok && named.TypeParams().Len() > 0
}

func findsMethodsByReflection(object types.Object) bool {
	if object == nil || object.Pkg() == nil {
		return false
	}
	switch object.Pkg().Path() {
	case "reflect":
		return slices.Contains([]string{"Method", "Methods", "MethodByName", "NumMethod"}, object.Name())
	case "text/template", "html/template", "net/rpc":
		return true
	}
	return false
}
