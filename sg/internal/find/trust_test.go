//go:build go1.22

package find

import (
	"slices"
	"strings"
	"testing"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// of applies the feature whose Go starts with code.
func of(code string, operands ...*term.Term) *term.Term {
	i := slices.IndexFunc(term.Vocabulary, func(f *term.Feature) bool { return strings.HasPrefix(f.Go, code) })
	return term.New(term.Vocabulary[i], operands...)
}

func constant(n int64) *term.Term { return term.Constant(term.Number, n) }

// Each formula fits its table. Those that a check refuses differ in one point from
// a neighbour that is trusted.
func TestJudge(t *testing.T) {
	const trusted, guarded = "trusted", "guarded"
	in := term.Inputs(grid(1, 2, func(_, _ int64) bool { return true }), term.LargestItem)
	n, k := in[0], in[1]
	even, is := of("x%2", n), func(x *term.Term, value int64) *term.Term { return of("x == y", x, constant(value)) }
	twoTests := term.New(term.Alike, of("x%y", of("x + 1", n), constant(3)), of("x%2", of("onesCount", n)))
	mostEvens := of("x && y", even, term.Not(is(of("x % y", n, constant(32)), 8)))
	patched := of("x == y", of("x % y", n, constant(4)), of("x / y", of("x * y", k, n), constant(119)))
	for _, c := range []struct {
		name      string
		ns, ks    int64
		body      *term.Term
		exception []int64
		want      string
	}{
		{"many rare answers", 400, 1, of("isSquare", of("x + 1", n)), nil, trusted},
		{"few rare answers", 24, 1, is(of("x % y", n, constant(11)), 5), nil, "description length"},

		{"a part that decides many rows", 4000, 1, of("x && y", of("isSquare", n), of("x%y", n, constant(3))), nil, trusted},
		{"a part that decides hardly any", 4000, 1, of("x && y", of("isPowerOfTwo", n), is(of("x % y", n, constant(7)), 2)), nil, "evidence"},

		{"a part that corrects many rows", 400, 1, mostEvens, nil, trusted},
		{"a part that corrects four", 110, 1, mostEvens, nil, "exception list"},

		{"parts that share plenty of evidence", 99, 1, twoTests, nil, trusted},
		{"parts that share too little", 44, 1, twoTests, nil, "description length"},

		{"many facts", 30, 20, of("x && y", even, of("isPrime", of("x + 1", k))), nil, trusted},
		{"few facts in many rows", 28, 4, of("x && y", even, of("isPrime", of("x + 1", k))), nil, "facts"},

		{"a case for a small k", 25, 4, term.If(is(k, 1), even, of("x%y", n, constant(3))), nil, trusted},
		{"a case for the last k", 25, 4, term.If(is(k, 4), even, of("x%y", n, constant(3))), nil, "settled"},
		{"the same beside a wide n", 60, 4, term.If(is(k, 4), even, of("x%y", n, constant(3))), nil, guarded},

		{"a case for the last n too", 60, 4, term.If(of("x < y", of("x + y", n, k), constant(55)), even, is(k, 4)), nil, "settled"},

		{"a divisor that is never 0", 40, 9, of("x%y", n, k), nil, trusted},
		{"a divisor that is not 0 by luck", 40, 9, of("x%y", n, of("x - y", constant(12), k)), nil, "safety"},

		{"an early threshold", 400, 1, of("x < y", n, constant(30)), nil, trusted},
		{"a late threshold", 400, 1, of("x < y", n, constant(150)), nil, "threshold"},

		{"a small exception", 50, 50, even, []int64{6, 1}, trusted},
		{"an exception at a large k", 100, 8, even, []int64{1, 7}, "settled"},

		{"a patch inside a term that decides many rows", 60, 20, patched, nil, trusted},
		{"one that decides a single row", 60, 2, patched, nil, "near miss"},
	} {
		tab := answerWith(grid(c.ns, c.ks, func(_, _ int64) bool { return true }), c.body)
		f, rows := &term.Formula{Table: tab, Body: c.body}, tab.Rows
		if c.exception != nil {
			i := int(c.exception[0]*c.ks + c.exception[1] - 1)
			rows[i].Answer ^= 1
			f.Exceptions, rows = []*table.Row{rows[i]}, slices.Delete(slices.Clone(rows), i, i+1)
		}
		s, got := &search{Problem: Problem{Table: tab}, counterexamples: map[*table.Value]bool{}}, guarded
		s.see(tab.Rows)
		s.atoms = atomsOf(tab, s.rows)
		s.judge(candidate{f, rows})
		if s.best != nil {
			got = trusted
		} else if s.guarded == nil {
			got = s.lead.doubt.name
		}
		if got != c.want {
			t.Errorf("%s: %s, want %s", c.name, got, c.want)
		}
	}
}

func TestPermutationsCountOnceUnlessOrderMatters(t *testing.T) {
	for text, want := range map[string]int{
		"a f\n[1 2] 5\n[2 1] 5\n[1 2 2] 6\n[2 1 1] 7":        3,
		"a f\n[1 2] 5\n[2 1] 5\n[1 2 2] 6\n[2 1 2] 7":        4,
		"a b f\n[1 2] [3 4] 5\n[2 1] [4 3] 5\n[2 1] [3 4] 6": 2,
	} {
		tab, err := table.Read(strings.NewReader(text))
		if err != nil || len(withoutPermutations(tab.Rows)) != want {
			t.Errorf("%q: %v, or not %d rows", text, err, want)
		}
	}
}
