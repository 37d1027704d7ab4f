//go:build go1.22

package gofile

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"sort"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
)

// An edit replaces a range of source with prefix+text. If text is a name,
// origin is the identifier that it stands for. With write, it is replaced by
// what that writes, which may copy parts of the range.
type edit struct {
	from, to     token.Pos
	prefix, text string
	origin       token.Pos
	write        func(*output)
}

// An output is the bundle before gofmt, with the origin of each of its parts.
type output struct {
	text  []byte
	spans []span
	edits []edit
}

// A span is a part of the output that came from origin in the source.
type span struct {
	start, end int
	origin     token.Pos
}

func newOutput(edits []edit) *output {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(b.to, a.to)) })
	return &output{edits: edits}
}

// printf writes generated code.
func (o *output) printf(format string, values ...any) {
	o.text = fmt.Appendf(o.text, format, values...)
}

func (o *output) write(text []byte, origin token.Pos) {
	if origin.IsValid() && len(text) > 0 {
		o.spans = append(o.spans, span{len(o.text), len(o.text) + len(text), origin})
	}
	o.text = append(o.text, text...)
}

// copy writes a range of source with its edits. Of two nested edits, the outer wins.
func (o *output) copy(file *load.File, from, to token.Pos) {
	source := func(end token.Pos) []byte { return file.Text[from-file.FileStart : end-file.FileStart] }
	first := sort.Search(len(o.edits), func(i int) bool { return o.edits[i].from >= from })
	for _, e := range o.edits[first:] {
		if e.from >= to {
			break
		}
		if e.from >= from {
			o.write(source(e.from), from)
			o.printf("%s", e.prefix)
			o.write([]byte(e.text), e.origin)
			if e.write != nil {
				e.write(o)
			}
			from = min(e.to, to)
		}
	}
	o.write(source(to), from)
}

func (o *output) copyNode(file *load.File, node ast.Node) {
	o.copy(file, node.Pos(), node.End())
}

// originOf returns where the byte at offset came from, if it was copied. If
// not, near is the last place that was.
func (o *output) originOf(offset int) (exact, near token.Pos) {
	i := sort.Search(len(o.spans), func(i int) bool { return o.spans[i].start > offset }) - 1
	if i < 0 {
		return token.NoPos, token.NoPos
	}
	if s := o.spans[i]; offset < s.end {
		exact = s.origin + token.Pos(offset-s.start)
	}
	return exact, cmp.Or(exact, o.spans[i].origin)
}
