//go:build go1.22

package lower

import (
	"fmt"
	"go/types"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/link"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
)

func (u *unit) dynamicFormatter(t types.Type, s spec) cxx.Code {
	return u.dispatcher(t, fmt.Sprint("format ", s.verb, s.usesMethods), func(d *dispatcher) {
		d.declare(u, cxx.Word("String"), "formatAny")
		d.caseFor = func(t types.Type) cxx.Code { return cxx.Return(u.formatted(u.held(value{code: self}, t), s)) }
		d.otherwise = cxx.Return(cxx.Call("String", cxx.Quote("%!"+string(s.char)+"(<nil>)")))
		if s.char == 'v' {
			d.otherwise = cxx.Return(u.padded(cxx.Call("String", cxx.Quote("<nil>")), s))
		}
	})
}

type formatterKey struct {
	typeID      int
	verb        string
	usesMethods bool
}

// formatter defines a function that formats a t, once. Its parameter is self,
// and body adds to its variable text.
func (u *unit) formatter(t types.Type, s spec, body func(out *cxx.Block, self value)) cxx.Code {
	key := formatterKey{u.interfaces.typeID(t), s.verb.String(), s.usesMethods}
	name, known := u.formatters[key]
	if !known {
		name = u.names.Global("formatParts")
		u.formatters[key] = name
		header := cxx.Format("String $1($2 $3)", name, u.types.Parameter(t), self)
		var out cxx.Block
		out.Linef("String text;")
		body(&out, value{code: self, typ: t})
		out.Linef("return text;")
		definition := &link.Definition{Name: name.String(), Header: header, Body: out.Lines}
		if !source.IsStruct(t) {
			definition.Loops = 1 // over the items
		}
		u.definitions = append(u.definitions, definition)
	}
	return name
}

// listFormatter leaves out the brackets.
func (u *unit) listFormatter(t types.Type, s spec) cxx.Code {
	return u.formatter(t, s, func(out *cxx.Block, list value) {
		out.Linef("for (Int i = 0; i < $1; i++) {", lengthOf(list))
		out.Linef(`if (i > 0) extend(text, " ");`)
		out.Linef("extend(text, $1);", u.formatted(item(list, cxx.Word("i"), false), s))
		out.Linef("}")
	})
}

func (u *unit) mapFormatter(t types.Type, s spec) cxx.Code {
	return u.formatter(t, s, func(out *cxx.Block, m value) {
		keys := value{code: cxx.Word("keys"), typ: types.NewSlice(source.KeyOf(t))}
		sorted := u.invoke(u.helper(formatPackage, "SortedKeys", source.KeyOf(t).Underlying(), source.ElemOf(t)), m.code)
		key := item(keys, cxx.Word("i"), false)
		out.Linef("$1 keys = $2;", u.types.Name(keys.typ), sorted)
		out.Linef(`text = "map[";`)
		out.Linef("for (Int i = 0; i < len(keys); i++) {")
		out.Linef(`if (i > 0) extend(text, " ");`)
		out.Linef(`extend(text, $1 + ":");`, u.formatted(key, s))
		out.Linef("extend(text, $1);", u.formatted(entry(m, key), s))
		out.Linef("}")
		out.Linef(`extend(text, "]");`)
	})
}

func (u *unit) structFormatter(t types.Type, s spec) cxx.Code {
	return u.formatter(t, s, func(out *cxx.Block, v value) {
		out.Linef(`text = "{";`)
		shape := t.Underlying().(*types.Struct)
		for i := 0; i < shape.NumFields(); i++ {
			if i > 0 {
				out.Linef(`extend(text, " ");`)
			}
			field := shape.Field(i)
			if field.Embedded() && !field.Exported() || field.Name() == "_" {
				source.Refuse("printing a struct with the field %s", field.Name())
			}
			out.Linef("extend(text, $1);", u.formatted(u.field(v, i), spec{verb: s.verb, usesMethods: s.usesMethods && field.Exported()}))
		}
		out.Linef(`extend(text, "}");`)
	})
}
