//go:build go1.22

package find

import (
	"math/rand"
	"os"
	"strings"
	"testing"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

var full = os.Getenv("IMPARTIAL_FULL") != ""

// usePasses keeps a test to the first, quick passes.
func usePasses(t *testing.T, count int) {
	all := passes
	passes = passes[:count]
	t.Cleanup(func() { passes = all })
}

func formulaOf(t *table.Table) (*term.Formula, error) { return FromTable(t, func(string) {}) }

func number(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// grid tabulates f for n from 0 to ns, and k from 1 to ks. With one k it has no k.
func grid[Answer bool | int64](ns, ks int64, f func(n, k int64) Answer) *table.Table {
	t := &table.Table{Name: "answer", Params: []table.Param{{Name: "n"}, {Name: "k"}}[:min(ks, 2)]}
	for n := range ns + 1 {
		for k := int64(1); k <= ks; k++ {
			row := &table.Row{Values: []table.Value{{Number: n}, {Number: k}}[:len(t.Params)]}
			switch answer := any(f(n, k)).(type) {
			case bool:
				row.Answer, t.Answer = number(answer), table.Truth
			case int64:
				row.Answer = answer
			}
			t.Rows = append(t.Rows, row)
		}
	}
	return t
}

// randomCases returns a table of a number and a list, without answers.
func randomCases(random *rand.Rand, count int, scale int64) *table.Table {
	t := &table.Table{Name: "answer", Params: []table.Param{{Name: "k"}, {Name: "a", Kind: table.List}}}
	for range count {
		list, top := make([]int64, 1+random.Int63n(6*scale)), 1+random.Int63n(12*scale)
		for i := range list {
			list[i] = 1 + random.Int63n(top)
		}
		t.Rows = append(t.Rows, &table.Row{Values: []table.Value{{Number: 1 + random.Int63n(1+random.Int63n(200*scale))}, {List: list}}})
	}
	return t
}

func answerWith(t *table.Table, secret *term.Term) *table.Table {
	t.Answer = secret.Kind
	for i, answer := range secret.Eval(t.Rows).Numbers {
		t.Rows[i].Answer = answer
	}
	return t
}

func TestRandomFormulasAreRecovered(t *testing.T) {
	usePasses(t, 4)
	random, count := rand.New(rand.NewSource(1)), 12
	if full {
		count = 25
	}
	small, large := randomCases(random, 600, 1), randomCases(random, 600, 4)
	terms := append(term.Inputs(small, term.LargestItem), term.Constant(term.Number, 2), term.Constant(term.Number, 3))
	for count > 0 {
		f := term.Vocabulary[random.Intn(len(term.Vocabulary))]
		x, y := terms[random.Intn(len(terms))], terms[random.Intn(len(terms))]
		if len(f.Operands) == 1 {
			y = x
		}
		if x.Kind != f.Operands[0] || y.Kind != f.Operands[len(f.Operands)-1] || x.IsConstant() || !f.Admits(x.Interval, y.Interval) {
			continue
		}
		secret := term.New(f, []*term.Term{x, y}[:len(f.Operands)]...)
		if secret.Cost < 7 {
			terms = append(terms, secret)
		}
		if secret.Cost < 7 || secret.Cost > 9 || secret.Kind == term.List || commonest(answerWith(small, secret).Rows) > 500 {
			continue
		}
		count--
		if found, err := formulaOf(small); err != nil || len(found.Refuters(answerWith(large, secret).Rows)) > 0 {
			t.Errorf("%v, or a wrong formula, for\n%s", err, (&term.Formula{Table: small, Body: secret}).Source())
		}
	}
}

func TestNoiseIsRefused(t *testing.T) {
	usePasses(t, map[bool]int{false: 1, true: 2}[full])
	random := rand.New(rand.NewSource(1))
	noise := func(oneIn int) func(_, _ int64) bool {
		return func(_, _ int64) bool { return random.Intn(oneIn) == 0 }
	}
	lists := randomCases(random, 24, 1)
	for _, row := range lists.Rows {
		row.Answer = random.Int63n(2)
	}
	tables := []*table.Table{
		lists, grid(20, 1, noise(2)), grid(30, 1, noise(4)), grid(4, 4, noise(2)), grid(200, 1, noise(50)), grid(15, 15, noise(60)),
		grid(24, 1, func(_, _ int64) int64 { return random.Int63n(3) }),
	}
	for _, noisy := range tables {
		if f, err := formulaOf(noisy); err == nil {
			t.Errorf("noise has the formula\n%s", f.Source())
		} else if !strings.HasPrefix(err.Error(), "no formula") {
			t.Errorf("the error is %v", err)
		}
	}
}

// Each of these needs another part of the search, and only the first pass.
func TestStructures(t *testing.T) {
	usePasses(t, 1)
	var halving func(n, _ int64) int64
	halving = func(n, _ int64) int64 {
		if n == 0 {
			return 0
		}
		return n - halving(n/2, 0)
	}
	truths := map[string]func(n, k int64) bool{
		"return 3*k != n":                    func(n, k int64) bool { return n != 3*k },
		"return k%3 == 0 || n%2 == 0":        func(n, k int64) bool { return n%2 == 0 || k%3 == 0 },
		"return (n < k) == (n%3 == 0)":       func(n, k int64) bool { return (n < k) == (n%3 == 0) },
		`return "10110000101"[n%11] == '1'`:  func(n, _ int64) bool { return 0b10100001101>>(n%11)&1 == 1 },
		"if n == 2 && k == 3 { return true ": func(n, k int64) bool { return n%2 == 1 || n == 2 && k == 3 },
	}
	numbers := map[string]func(n, k int64) int64{
		"return n - answer(n/2)":             halving,
		"if n%3 == 0 { return 7 } return -1": func(n, _ int64) int64 { return 8*number(n%3 == 0) - 1 },
		"return n/7 + 1000":                  func(n, _ int64) int64 { return n/7 + 1000 },
	}
	check := func(want string, small, large *table.Table) {
		f, err := formulaOf(small)
		if err != nil {
			t.Errorf("%s: %v", want, err)
		} else if got := strings.Join(strings.Fields(f.Source()), " "); !strings.Contains(got, want) || len(f.Refuters(large.Rows)) > 0 {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
	for want, f := range truths {
		check(want, grid(60, 15, f), grid(150, 40, f))
	}
	for want, f := range numbers {
		check(want, grid(300, 1, f), grid(3000, 1, f))
	}
}

func TestPatternsMustRunLongEnough(t *testing.T) {
	usePasses(t, 1)
	period := func(n, _ int64) int64 { return []int64{5, 0, 7, 7, 1, 0, 6, 2, 5, 1, 1, 4, 3}[n%13] }
	exceptions := func(n, _ int64) bool { return n%2 == 0 && n != 6 && n != 26 }
	for name, pair := range map[string][2]*table.Table{
		"a period":   {grid(50, 8, period), grid(60, 8, period)},
		"exceptions": {grid(80, 1, exceptions), grid(120, 1, exceptions)},
	} {
		_, short := formulaOf(pair[0])
		if _, long := formulaOf(pair[1]); short == nil || long != nil {
			t.Errorf("%s: the short table gives %v, and the long one %v", name, short, long)
		}
	}
}

func TestRowsThatTheSearchDoesNotSeeStillCount(t *testing.T) {
	usePasses(t, 1)
	defer func(usual int) { maxSearchedRows = usual }(maxSearchedRows)
	maxSearchedRows = 100
	tab := grid(2000, 1, func(n, _ int64) bool { return n%2 == 0 })
	if _, err := formulaOf(tab); err != nil {
		t.Fatal(err)
	}
	tab.Rows[1500].Answer = 0
	if f, err := formulaOf(tab); err == nil {
		t.Errorf("one row refutes\n%s", f.Source())
	}
}
