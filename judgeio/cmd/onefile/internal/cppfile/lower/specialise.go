//go:build go1.22

package lower

// This is guarded devirtualisation, with the guard at a function's entry. A
// function whose loop calls a function value becomes a template:
//
//	template <class Callee> void each(Int n, const Func<Closure1>& visit) {
//		Callee visit_2(visit);
//		for (Int i = 0; i < n; i++) visit_2.call(i);
//	}
//	void each(Int n, const Func<Closure1>& visit) {
//		if (hasNumber(visit, 1)) return each<Direct<main_func> >(n, visit);
//		return each<Indirect>(n, visit);
//	}
//
// Direct is a local copy of the closure, so the compiler can inline its call and
// keep its members in registers. Indirect makes the virtual call. The candidates
// are the literals of that signature, so no flow of values has to be followed.

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/link"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

const (
	maxCandidates  = 8   // for one signature, since each is one more copy of a function to compile
	maxCopiedBytes = 128 // of a closure's members, which are copied at each entry
)

// specialisations are completed last, when all candidates are known.
type specialisations struct {
	entries    []entryPoint
	candidates []candidate
	indirect   map[string]cxx.Code // by the name of a closure's base
}

// A candidate is the struct of a function literal.
type candidate struct {
	name, base    cxx.Code
	number, lines int
}

// An entryPoint is the function that chooses an instance of its template.
type entryPoint struct {
	*link.Definition
	template cxx.Code
	args     []cxx.Code
	function value // whose closure decides
}

// A loopCallee is the function value that a template is for.
type loopCallee struct {
	variable       *types.Var
	typeName, copy cxx.Code
}

// findLoopCallee returns the last variable from outside body that a loop in it
// calls, or nil. One that may change does not count. A function that already has
// a version for each set of types gets no more.
func (f *function) findLoopCallee(body *ast.BlockStmt) (found *loopCallee) {
	if f.instance != nil || f.forwarding != nil {
		return nil
	}
	contains(body, func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok {
			v := f.program.UsedVariable(call.Fun)
			if v != nil && !f.program.Changes(v) && !syntax.Contains(body, v.Pos()) && f.program.IsInLoop(call) {
				found = &loopCallee{variable: v}
			}
		}
		return false
	})
	return found
}

// copyLoopCallee writes the template's first statement.
func (f *function) copyLoopCallee() {
	c := f.loopCallee
	c.typeName, c.copy = f.out.Declare("Callee"), f.out.Declare(c.variable.Name())
	f.out.Linef("$1 $2($3);", c.typeName, c.copy, f.variables[c.variable].code)
}

// specialised returns the definitions for d, which is f under a C++ name: d itself
// or, if f is a template, the entry point and then the template.
func (f *function) specialised(d *link.Definition, name cxx.Code) []*link.Definition {
	if f.loopCallee == nil {
		return []*link.Definition{d}
	}
	entry := &link.Definition{Name: d.Name, Header: d.Header, After: d.After}
	d.Name, d.After = "", nil
	d.Before = append(d.Before, cxx.Linef("template <class $1>", f.loopCallee.typeName))
	s := &f.unit.specialisations
	s.entries = append(s.entries, entryPoint{entry, name, f.parameterNames, f.variables[f.loopCallee.variable]})
	return []*link.Definition{entry, d}
}

// numbered makes the struct of a literal a candidate, and returns what it derives from.
func (c *closure) numbered(name, base cxx.Code) cxx.Code {
	if !c.isLiteral || c.bytes > maxCopiedBytes {
		return base
	}
	s := &c.call.unit.specialisations
	number := len(s.candidates) + 1
	s.candidates = append(s.candidates, candidate{name, base, number, len(c.call.out.Lines)})
	return cxx.Template("Numbered", base, cxx.Int(number))
}

// completeEntryPoints writes their bodies, and returns what those need declared.
func (u *unit) completeEntryPoints() (declarations []cxx.Line) {
	s := &u.specialisations
	for _, entry := range s.entries {
		call := func(callee cxx.Code) cxx.Code {
			return cxx.Return(cxx.Template(entry.template.String(), callee).Call(entry.args...))
		}
		signature := source.SignatureOf(entry.function.typ)
		base := u.types.ClosureBase(signature)
		candidates := s.shortest(base)
		if s.indirect[base.String()].IsEmpty() {
			s.indirect[base.String()] = u.names.Global("Indirect")
			declarations = append(declarations, u.indirect(s.indirect[base.String()], signature)...)
			for _, c := range candidates {
				declarations = append(declarations, cxx.Linef("struct $1;", c.name))
			}
		}
		for _, c := range candidates {
			entry.Body = append(entry.Body, cxx.Linef("if (hasNumber($1, $2)) $3", entry.function.code, cxx.Int(c.number), call(cxx.Template("Direct", c.name))))
		}
		entry.Body = append(entry.Body, cxx.Linef("$1", call(s.indirect[base.String()])))
	}
	return declarations
}

// shortest returns the candidates with this base that gain most from a direct call.
func (s *specialisations) shortest(base cxx.Code) []candidate {
	found := slices.DeleteFunc(slices.Clone(s.candidates), func(c candidate) bool { return !c.base.Is(base) })
	slices.SortStableFunc(found, func(a, b candidate) int { return a.lines - b.lines })
	return found[:min(len(found), maxCandidates)]
}

// indirect defines the struct that stands for any other closure, or for nil.
func (u *unit) indirect(name cxx.Code, signature *types.Signature) []cxx.Line {
	args, parameters := u.plainParameters(u.names.NewScope(), source.PartsOf(signature.Params()))
	header := cxx.Declarator(u.types.Name(source.ResultOf(signature)), cxx.Call("call", parameters...))
	return []cxx.Line{
		cxx.Linef("struct $1 {", name),
		cxx.Linef("$1 self;", u.types.Parameter(signature)),
		cxx.Linef("INLINE $1($2 self) : self(self) {}", name, u.types.Parameter(signature)),
		cxx.Linef("INLINE $1 { return self->call($2); }", header, cxx.List(codesOf(args)...)),
		cxx.Linef("};"),
	}
}
