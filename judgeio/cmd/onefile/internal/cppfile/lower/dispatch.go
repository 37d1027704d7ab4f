//go:build go1.22

package lower

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/link"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
)

// A dispatcher is a C++ function that switches on the type in its first parameter.
type dispatcher struct {
	at           token.Pos
	name, header cxx.Code
	purpose      string
	over         source.TypeList
	caseFor      func(t types.Type) cxx.Code
	cases        map[int]cxx.Code
	otherwise    cxx.Code
}

// self is the first parameter of a dispatcher or a formatter.
var self = cxx.Word("self")

// dispatcher returns the name of the one for a purpose, which setUp describes.
func (u *unit) dispatcher(over types.Type, purpose string, setUp func(*dispatcher)) cxx.Code {
	for _, d := range u.interfaces.dispatchers {
		if d.purpose == purpose && types.Identical(d.over[0], over.Underlying()) {
			return d.name
		}
	}
	d := &dispatcher{at: u.at, purpose: purpose, over: source.TypeList{over.Underlying()}, cases: map[int]cxx.Code{}}
	u.interfaces.dispatchers = append(u.interfaces.dispatchers, d)
	setUp(d)
	return d.name
}

func (d *dispatcher) declare(u *unit, result cxx.Code, wanted string, parameters ...cxx.Code) {
	d.name = u.names.Global(wanted)
	d.header = cxx.Declarator(result, d.name.Call(append([]cxx.Code{cxx.Format("const Any& $1", self)}, parameters...)...))
}

func (u *unit) methodDispatcher(over types.Type, method *types.Func) cxx.Code {
	return u.dispatcher(over, "call "+method.Id(), func(d *dispatcher) {
		signature := method.Type().(*types.Signature)
		args, parameters := u.plainParameters(u.names.NewScope(), source.PartsOf(signature.Params()))
		d.declare(u, u.types.Name(source.ResultOf(signature)), "dispatch_"+method.Name(), parameters...)
		d.caseFor = func(t types.Type) cxx.Code {
			return cxx.Return(u.invoke(u.method(u.held(value{code: self}, t), method, true), codesOf(args)...))
		}
		d.otherwise = cxx.Format(`panic("nil pointer dereference");`)
	})
}

// provideEquality defines the runtime's == on interfaces, once any is compared.
func (u *unit) provideEquality() {
	if u.interfaces.equality == nil && u.types.Compared != nil {
		u.dispatcher(u.types.Compared[0], "==", func(d *dispatcher) {
			d.header = cxx.Format("bool operator==(const Any& self, const Any& other)")
			d.caseFor = func(t types.Type) cxx.Code {
				other := cxx.Word("other")
				sameType := cxx.Infix(self.Dot("type"), "==", other.Dot("type"))
				if !types.Comparable(t) {
					return cxx.Format(`if ($1) panic("comparing uncomparable types"); return false;`, sameType)
				}
				return cxx.Return(cxx.Infix(sameType, "&&", u.equal(u.held(value{code: self}, t), u.held(value{code: other}, t))))
			}
			d.otherwise = cxx.Format("return other.isNil();")
			u.interfaces.equality = d
		})
	}
	if u.interfaces.equality != nil {
		u.interfaces.equality.over = u.types.Compared
	}
}

// extendDispatchers asks for the cases that are missing, and reports whether any were.
func (u *unit) extendDispatchers() bool {
	it := &u.interfaces
	u.provideEquality()
	it.propagate()
	for _, d := range it.dispatchers {
		for i, t := range it.concrete {
			d, i, t := d, i, t
			if d.cases[i].IsEmpty() && slices.ContainsFunc(d.over, func(over types.Type) bool { return it.reaches[flow{i, it.abstract.Number(over)}] }) {
				u.pending = append(u.pending, job{d.at, func() { d.cases[i] = d.caseFor(t) }})
			}
		}
	}
	return u.pending != nil
}

func (it *interfaceTable) definitions() (all []link.Definition) {
	for _, d := range it.dispatchers {
		var body []cxx.Line
		for i := range it.concrete {
			if !d.cases[i].IsEmpty() {
				body = append(body, cxx.Linef("if (self.type == $1) { $2 }", cxx.Int(i+1), d.cases[i]))
			}
		}
		definition := link.Definition{Name: d.name.String(), Header: d.header, Body: append(body, cxx.Linef("$1", d.otherwise))}
		definition.HidesCalls = d == it.equality // it may call itself, as an operator
		all = append(all, definition)
	}
	return all
}
