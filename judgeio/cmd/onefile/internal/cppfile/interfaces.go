//go:build go1.22

package cppfile

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// An interfaceTable tracks which concrete types can reach which interface.
// Whatever depends on a dynamic type is then a switch over just those, and
// methods that no value can reach stay out of the file.
type interfaceTable struct {
	concrete    typeList
	abstract    typeList
	reaches     map[flow]bool // from a concrete type
	passes      []flow        // from another interface
	dispatchers []*dispatcher
	equality    *dispatcher
}

// A flow leads into an interface. Both ends are numbers in a typeList.
type flow struct{ from, to int }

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

func (it *interfaceTable) typeID(t types.Type) int { return it.concrete.number(t) + 1 }

func (it *interfaceTable) pass(from, to types.Type) {
	f := flow{it.abstract.number(from.Underlying()), it.abstract.number(to.Underlying())}
	if !slices.Contains(it.passes, f) {
		it.passes = append(it.passes, f)
	}
}

func (it *interfaceTable) propagate() {
	for more := true; more; {
		more = false
		for _, pass := range it.passes {
			for i, t := range it.concrete {
				if next := (flow{i, pass.to}); it.reaches[flow{i, pass.from}] && !it.reaches[next] && isInstanceOf(t, it.abstract[pass.to]) {
					it.reaches[next], more = true, true
				}
			}
		}
	}
}

// isInstanceOf reports whether a value of a concrete type passes an assertion to t.
func isInstanceOf(concrete, t types.Type) bool {
	if wanted, ok := t.Underlying().(*types.Interface); ok {
		return types.Implements(concrete, wanted)
	}
	return types.Identical(concrete, t)
}

func (u *unit) toInterface(v value, t types.Type) value {
	it := &u.interfaces
	if types.IsInterface(v.typ) {
		it.pass(v.typ, t)
		v.typ = t
		return v
	}
	it.reaches[flow{it.concrete.number(v.typ), it.abstract.number(t.Underlying())}] = true
	pointer := v
	if !isPointer(v.typ) {
		pointer = u.newCopy(v)
	}
	return value{code: apply("Any", fmt.Sprint(it.typeID(v.typ)), pointer.code), typ: t}
}

// held returns the t that x is known to hold.
func (u *unit) held(x value, t types.Type) value {
	switch {
	case types.IsInterface(t):
		return u.toInterface(x, t)
	case isPointer(t):
		return value{code: apply(template("heldBy", u.types.name(elemOf(t))), x.code), typ: t}
	}
	return value{code: "*" + apply(template("heldBy", u.types.name(t)), x.code), typ: t}
}

// holds writes the test of a type assertion, or of a case of a type switch.
func (u *unit) holds(x value, t types.Type) string {
	switch {
	case isNil(t):
		return x.code + ".isNil()"
	case !types.IsInterface(t):
		return fmt.Sprintf("%s.type == %d", x.code, u.interfaces.typeID(t))
	}
	purpose := fmt.Sprint("implements ", u.interfaces.abstract.number(t.Underlying()))
	return apply(u.dispatcher(x.typ, purpose, func(d *dispatcher) {
		d.declare(u, "bool", "implements")
		d.caseFor = func(concrete types.Type) string { return fmt.Sprintf("return %t;", isInstanceOf(concrete, t)) }
		d.otherwise = "return false;"
	}), x.code)
}

func (f *function) assertion(e *ast.TypeAssertExpr, t types.Type) value {
	if concrete := f.concreteWithin(e.X); concrete != nil && types.Identical(f.typeOf(concrete), t) {
		return f.value(concrete)
	}
	x := f.temp(f.value(e.X))
	f.linef("assertType(%s);", f.holds(x, t))
	return f.held(x, t)
}

func (f *function) checkedAssertion(e *ast.TypeAssertExpr) []value {
	x, t := f.temp(f.value(e.X)), f.typeOf(e.Type)
	result, ok := f.mutableTemp(f.zero(t)), f.temp(value{code: f.holds(x, t), typ: boolType})
	f.linef("if (%s) %s = %s;", ok.code, result.code, f.held(x, t).code)
	return []value{result, ok}
}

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
