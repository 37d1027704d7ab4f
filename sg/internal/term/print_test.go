//go:build go1.22

package term

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"github.com/impartial/impartial/sg/internal/table"
)

func read(text string) *table.Table {
	t, err := table.Read(strings.NewReader(text))
	must(err)
	return t
}

// of applies the feature whose Go starts with code.
func of(code string, operands ...*Term) *Term {
	for _, f := range Vocabulary {
		if strings.HasPrefix(f.Go, code) && f.Operands[0] == operands[0].Kind && f.Operands[len(f.Operands)-1] == operands[len(operands)-1].Kind {
			return New(f, operands...)
		}
	}
	panic("no feature for " + code)
}

func number(n int64) *Term { return Constant(Number, n) }

func TestBodyReadsAsAPersonsGo(t *testing.T) {
	tab := read("n k a s answer\n0 1 [1] 'UD' true")
	in := Inputs(tab, 1e9)
	n, k, a, s := in[0], in[1], in[2], in[3]
	even, sum, length := of("x%2", n), of("sumOf", a), of("int64(len", a)
	for want, body := range map[string]*Term{
		"return n%(k+1) != 0":                       Not(of("x%y", n, of("x + 1", k))),
		"return n-(k-n) >= k-n-k":                   Not(New(Less, New(Minus, n, New(Minus, k, n)), New(Minus, New(Minus, k, n), k))),
		"return (n-1)|(k-1) > 3":                    New(Less, number(3), of("x | y", of("x - 1", n), of("x - 1", k))),
		"return 2*n == 7*k":                         New(Equal, New(Plus, n, n), New(Times, k, number(7))),
		"return (n%2 == 0) == (n < k)":              New(Alike, even, New(Less, n, k)),
		"return n%2 != 0 || n >= k || n != k":       Not(New(And, even, New(And, New(Less, n, k), New(Equal, n, k)))),
		"return n%2 == 0 && (n < k || !isPrime(k))": New(And, even, New(Or, New(Less, n, k), Not(of("isPrime", k)))),
		"return len(a)%2 == 0":                      of("x%2", length),
		"most := maxOf(a) return sumOf(mapEach(a, func(x int64) int64 { return oneIf((x+1)%k < most) })) < n": New(Less, of("sumOf", of("x < y", of("x % y", of("x + 1", a), k), of("maxOf", a))), n),
		"return sumOf(mapPairs(a, reversed(a), func(x, y int64) int64 { return x*y - x })) < n":               New(Less, of("sumOf", of("x - y", of("x * y", a, of("reversed", a)), a)), n),
		"return int64(len(a)) < k":                             New(Less, length, k),
		"return firstOf(lettersOf(s)) == 'U'":                  New(Equal, Letter('U'), of("firstOf", s)),
		"sum := sumOf(a) return sum%2 == 0 || sum < n":         New(Or, of("x%2", sum), New(Less, sum, n)),
		"if n%2 == 0 { return n < k } return n == k":           If(even, New(Less, n, k), New(Equal, n, k)),
		`return "011"[n%3] == '1'`:                             Lookup(Truth, []int64{0, 1, 1}, New(Modulo, n, number(3))),
		"return [...]int64{0, -1, 4}[n%3] < k":                 New(Less, Lookup(Number, []int64{0, -1, 4}, New(Modulo, n, number(3))), k),
		"if n < k { return true } if n%2 == 0 { return n == k": New(Or, New(Less, n, k), If(even, New(Equal, n, k), of("x%2", k))),
	} {
		_, got, _ := strings.Cut((&Formula{Table: tab, Body: body}).Source(), "s string) bool {")
		if got = strings.Join(strings.Fields(got), " "); !strings.HasPrefix(got, want+" }") {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestWholeFile(t *testing.T) {
	tab := read("n k wins\n1 0 7\n2 2 5\n90 1 5")
	in := Inputs(tab, 1e9)
	f := &Formula{Table: tab, Body: of("bitLength", New(Times, in[0], in[0])), Exceptions: tab.Rows[:2], Guarded: []int{1}}
	f.Fitted, f.Tested = tab.Rows[:2], tab.Rows[2:]
	const want = `package main

import "math/bits"

// wins is a guess, and is not proved.
// Fitted to 2 cases: n up to 2, k up to 2.
// Then tested on 1 other cases: n up to 90, k up to 1.
// Nothing overflows for numbers up to 1e9.
func wins(n, k int64) int64 {
	if k < 0 || k > 2 {
		panic("no formula is known for k < 0 || k > 2")
	}
	if n == 1 && k == 0 {
		return 7
	}
	if n == 2 && k == 2 {
		return 5
	}
	return bitLength(n * n)
}

func bitLength(n int64) int64 {
	return int64(bits.Len64(uint64(n)))
}
`
	if got := f.Source(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if _, ok := f.Answerer()(&table.Row{Values: []table.Value{{Number: 5}, {Number: 3}}}); ok {
		t.Error("there is an answer past the guard")
	}
}

func TestRecursionIsBoundedOverAllItsLevels(t *testing.T) {
	tab := read("n answer\n0 1")
	for factor, want := range map[int64]int{2: 18, 3: 11} { // 3^40 overflows, and 2^39 is 5e11
		f := &Formula{Table: tab, Body: New(Times, Half(tab), number(factor)), Exceptions: tab.Rows}
		if got := f.SafeDigits(); got != want {
			t.Errorf("%d * answer(n/2) is safe up to 1e%d, want 1e%d", factor, got, want)
		}
	}
}

func TestUsersNamesNeverClash(t *testing.T) {
	conf := types.Config{Importer: importer.Default(), GoVersion: "go1.13"}
	for _, header := range []string{
		"len int64 sum gcd answer", "sort bits true gcdOf ascending", "sumOf sum sum2 absolute gcd", "answer panic list x max", "堆 main nil é wins",
	} {
		tab := read(header + "\n[1] 2 3 4 true")
		tab.Params[3].Hint = true
		in := Inputs(tab, 1e9)
		sum, odd := of("sumOf", of("descending", in[0])), of("oddPart", in[3])
		body := If(New(Less, sum, of("gcdOf", in[0])), New(Less, sum, odd), New(Equal, of("int64(len", in[0]), of("gcd(", in[3], in[1])))
		source := (&Formula{Table: tab, Body: body, Guarded: []int{2}}).Source()
		source += "func " + tab.Params[3].Name + "([]int64, int64, int64) int64 { return 1 }\nfunc main() {}"
		fset := token.NewFileSet()
		file, err := parser.ParseFile(fset, "", source, 0)
		if err == nil {
			_, err = conf.Check("main", fset, []*ast.File{file}, nil)
		}
		if err != nil {
			t.Errorf("%v in\n%s", err, source)
		}
	}
}
