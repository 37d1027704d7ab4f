//go:build go1.22

package cppfile

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"
)

// A dispatcher is a C++ function that switches on the type in its first parameter.
type dispatcher struct {
	at           token.Pos
	name, header string
	purpose      string
	over         typeList
	caseFor      func(t types.Type) string
	cases        map[int]string
	otherwise    string
}

// self is the name of a dispatcher's first parameter.
const self = "self"

// dispatcher returns the name of the one for a purpose, which setUp describes.
func (u *unit) dispatcher(over types.Type, purpose string, setUp func(*dispatcher)) string {
	for _, d := range u.interfaces.dispatchers {
		if d.purpose == purpose && types.Identical(d.over[0], over.Underlying()) {
			return d.name
		}
	}
	d := &dispatcher{at: u.at, purpose: purpose, over: typeList{over.Underlying()}, cases: map[int]string{}}
	u.interfaces.dispatchers = append(u.interfaces.dispatchers, d)
	setUp(d)
	return d.name
}

func (d *dispatcher) declare(u *unit, result, wanted string, parameters ...string) {
	d.name = u.names.global(wanted)
	d.header = result + " " + apply(d.name, append([]string{"const Any& " + self}, parameters...)...)
}

func (u *unit) methodDispatcher(over types.Type, method *types.Func) string {
	return u.dispatcher(over, "call "+method.Id(), func(d *dispatcher) {
		signature := method.Type().(*types.Signature)
		args, parameters := u.plainParameters(&scope{table: u.names}, partsOf(signature.Params()))
		d.declare(u, u.types.name(resultOf(signature)), "dispatch_"+method.Name(), parameters...)
		d.caseFor = func(t types.Type) string {
			return "return " + u.invoke(u.method(u.held(value{code: self}, t), method, true), codesOf(args)...) + ";"
		}
		d.otherwise = `panic("nil pointer dereference");`
	})
}

// provideEquality defines the runtime's == on interfaces, once any is compared.
func (u *unit) provideEquality() {
	if u.interfaces.equality == nil && u.types.compared != nil {
		u.dispatcher(u.types.compared[0], "==", func(d *dispatcher) {
			d.header = "bool operator==(const Any& self, const Any& other)"
			d.caseFor = func(t types.Type) string {
				sameType := "self.type == other.type"
				if !types.Comparable(t) {
					return "if (" + sameType + `) panic("comparing uncomparable types"); return false;`
				}
				return "return " + sameType + " && " + u.equal(u.held(value{code: self}, t), u.held(value{code: "other"}, t)) + ";"
			}
			d.otherwise = "return other.isNil();"
			u.interfaces.equality = d
		})
	}
	if u.interfaces.equality != nil {
		u.interfaces.equality.over = u.types.compared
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
			if d.cases[i] == "" && slices.ContainsFunc(d.over, func(over types.Type) bool { return it.reaches[flow{i, it.abstract.number(over)}] }) {
				u.pending = append(u.pending, job{d.at, func() { d.cases[i] = d.caseFor(t) }})
			}
		}
	}
	return u.pending != nil
}

func (it *interfaceTable) definitions() (all []definition) {
	for _, d := range it.dispatchers {
		var body []string
		for i := range it.concrete {
			if d.cases[i] != "" {
				body = append(body, fmt.Sprintf("if (self.type == %d) { %s }", i+1, d.cases[i]))
			}
		}
		all = append(all, definition{name: d.name, header: d.header, body: append(body, d.otherwise)})
	}
	return all
}
