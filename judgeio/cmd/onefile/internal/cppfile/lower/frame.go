//go:build go1.22

package lower

import (
	"go/ast"
	"go/types"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/ctype"
)

// maxSmallBytes is the size up to which a value is not counted. Compilers split
// most such among registers, and a function has many.
const maxSmallBytes = 64

// reserve notes that the function's frame holds a variable or a temporary of this size.
func (f *function) reserve(bytes int64) {
	if bytes > maxSmallBytes {
		f.facts.FrameBytes += bytes
	}
}

// reserveFor notes the temporary that C++ may make for e, whose type is t. It
// makes none of a place that is only indexed, selected from or pointed to.
func (f *function) reserveFor(e ast.Expr, t types.Type) {
	switch f.program.Parent(e).(type) {
	case *ast.IndexExpr, *ast.SelectorExpr, *ast.SliceExpr, *ast.UnaryExpr:
		if f.program.Types[e].Addressable() {
			return
		}
	}
	f.reserve(ctype.Size(t))
}
