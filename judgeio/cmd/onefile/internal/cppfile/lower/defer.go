//go:build go1.22

package lower

import (
	"go/ast"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
)

func (f *function) deferStatement(s *ast.DeferStmt) {
	f.facts.HidesCalls = true
	c, header := f.deferredClosure(s.Call)
	if !f.deferSuitsStack(s) {
		f.out.Linef("defer($1);", c.allocate(c.finish(cxx.Word("Deferred"), header)))
		return
	}
	variable := f.declareClosure(c, c.finish(cxx.Word("LocalDeferred"), header))
	f.localDefers = append(f.localDefers, variable)
	f.out.Linef("defer(&$1);", variable)
}

// deferredClosure evaluates the operands of a call now, and leaves the call to a closure.
func (f *function) deferredClosure(call *ast.CallExpr) (c *closure, header cxx.Code) {
	if literal, ok := call.Fun.(*ast.FuncLit); ok && literal.Type.Params.NumFields()+literal.Type.Results.NumFields() == 0 {
		return f.translateLiteral(literal)
	}
	f.sequence(operandsOf(call)...)
	c = f.newClosure()
	target, isStatic := f.staticCallee(call.Fun, false)
	if target = c.holdReceiver(target); !isStatic && !f.program.Types[call.Fun].IsBuiltin() {
		c.call.pinned[ast.Unparen(call.Fun)] = c.hold(f.value(call.Fun), "function")
	}
	for _, arg := range call.Args {
		c.call.pinned[ast.Unparen(arg)] = c.hold(f.value(arg), "arg")
	}
	if isStatic {
		c.call.out.Do(c.call.staticCall(target, call))
	} else {
		c.call.out.Do(c.call.value(call).code)
	}
	return c, cxx.Format("void call()")
}

// runDeferred calls directly what is known to be deferred, since a solver may
// defer once for each position.
func (f *function) runDeferred() {
	if !f.deferMark.IsEmpty() {
		f.out.Linef("runDeferred($1);", f.deferMark)
		return
	}
	for i := len(f.localDefers) - 1; i >= 0; i-- {
		f.out.Linef("lastDeferred = $1.olderCall;", f.localDefers[i])
		f.out.Linef("$1.call();", f.localDefers[i])
	}
}

// mayHaveDeferred reports whether a return at this point may have calls to run.
func (f *function) mayHaveDeferred() bool {
	return !f.deferMark.IsEmpty() || len(f.localDefers) > 0
}

func (f *function) defersOnHeap(body *ast.BlockStmt) bool {
	return contains(body, func(node ast.Node) bool {
		s, ok := node.(*ast.DeferStmt)
		return ok && !f.deferSuitsStack(s)
	})
}
