//go:build go1.22

package find

import (
	"fmt"
	"math"
	"math/rand"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// inFull is a function, since the test cache misses a variable that is read before the tests.
func inFull() bool { return os.Getenv("IMPARTIAL_FULL") != "" }

// usePasses keeps a test to the first, quick passes.
func usePasses(t *testing.T, count int) {
	all := passes
	passes = passes[:count]
	t.Cleanup(func() { passes = all })
}

func formulaOf(t *table.Table) (*term.Formula, error) {
	return Problem{Table: t, Begin: func(string) {}}.Solve()
}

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

// randomCases returns a table of a number and a list, without answers. The longest
// lists are reserved, and the rest must still tell a median of every other item from a maximum.
func randomCases(random *rand.Rand, count int, scale int64) *table.Table {
	t := &table.Table{Name: "answer", Params: []table.Param{{Name: "k"}, {Name: "a", Kind: table.List}}}
	for range count {
		list, top := make([]int64, 1+random.Int63n(8*scale)), 1+random.Int63n(12*scale)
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
	if inFull() {
		count = 25
	}
	small, large := randomCases(random, 600, 1), randomCases(random, 600, 4)
	terms := append(term.Inputs(small, term.LargestItem), term.Constant(term.Number, 2), term.Constant(term.Number, 3))
	for count > 0 {
		f := term.Vocabulary[random.Intn(len(term.Vocabulary))]
		if !anything.has(f) {
			continue
		}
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
	usePasses(t, 1)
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

// Each pass meets the noise alone, so that none is spared by the limit on all the work.
func TestNoPassFitsNoise(t *testing.T) {
	if !inFull() {
		t.Skip("needs IMPARTIAL_FULL")
	}
	all, random := passes, rand.New(rand.NewSource(2))
	defer func() { passes = all }()
	lists := randomCases(random, 40, 1)
	for _, row := range lists.Rows {
		row.Answer = random.Int63n(2)
	}
	for i := range all {
		passes = all[i : i+1]
		for _, noisy := range []*table.Table{lists, grid(5, 5, func(_, _ int64) bool { return random.Intn(3) == 0 })} {
			// Verify passes everything, so trust alone must refuse.
			problem := Problem{Table: noisy, Begin: func(string) {}, Verify: passAll, Probe: func(*term.Formula) {}}
			if f, err := problem.Solve(); err == nil {
				t.Errorf("in pass %d, noise has the formula %s", i+1, f.Brief())
			}
		}
	}
}

func passAll(*term.Formula) ([]*table.Row, error) { return nil, nil }

func TestReservedRowsAreNotFitted(t *testing.T) {
	usePasses(t, 1)
	f, err := formulaOf(grid(99, 8, func(n, k int64) bool { return n%(k+1) == 0 }))
	if err != nil {
		t.Fatal(err)
	}
	want := "Fitted to 450 cases: n up to 74, k up to 6. Then tested on 350 other cases: n up to 99, k up to 8."
	if got := strings.Join(f.Account(), " "); !strings.Contains(got, want) {
		t.Errorf("got %s", got)
	}
	// A formula could be made to fit the last rows, but nothing would then test it.
	_, err = formulaOf(grid(99, 8, func(n, k int64) bool { return n%2 == 0 || k == 8 }))
	if want := "Refuted: n%2 == 0. It fitted the smaller cases, but n = 1, k = 8 gives true."; !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("got %v", err)
	}
}

func TestARivalNamesTheRowThatDecides(t *testing.T) {
	usePasses(t, 1)
	f, err := formulaOf(grid(99, 2, func(n, k int64) bool { return (n+k)%2 == 0 }))
	if err != nil || !strings.Contains(f.Doubt, ", k = 3, if that") && !strings.Contains(f.Doubt, ", k = 4, if that") {
		t.Errorf("got %v, %+v", err, f)
	}
	if f, err := formulaOf(grid(99, 20, func(n, k int64) bool { return (n+k)%2 == 0 })); err != nil || f.Doubt != "" {
		t.Errorf("with more values of k: %v, %+v", err, f)
	}
}

func TestAMissGivesALead(t *testing.T) {
	usePasses(t, 1)
	random := rand.New(rand.NewSource(1))
	for want, tab := range map[string]*table.Table{
		"Near miss: n%3 == 0. It is wrong on 31 cases. The smallest: n = 4 gives true; n = 14 gives true;": grid(900, 1, func(n, _ int64) bool {
			return n%3 == 0 != slices.Contains([]int64{4, 14}, n) != (n > 20 && n*n*n%887 < 30)
		}),
		"A part: in the 465 cases where n < k, the answer is n.": grid(29, 30, func(n, k int64) int64 {
			return n + number(n >= k)*(1+random.Int63n(9))
		}),
		"It fits every case, but it is so long that it could fit these cases by chance.": grid(24, 1, func(n, _ int64) bool { return n%11 == 5 }),
		"The answers from n = 0 on, with 1 for true:\n  k = 1: 0 1 0 0\n  k = 2: 1 0 0 1\n": grid(3, 10, func(n, k int64) bool {
			return k < 3 && (n == 2-k || n*k == 6) || k > 2 && random.Intn(2) == 0
		}),
	} {
		if _, err := formulaOf(tab); !strings.HasPrefix(fmt.Sprint(err), "no formula") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestALeadShowsOneCaseIfItIsLong(t *testing.T) {
	s := &search{Problem: Problem{Table: &table.Table{Params: []table.Param{{Name: "a", Kind: table.List}}}}}
	for length, want := range map[int]int{2: 4, 100: 1} {
		row := &table.Row{Values: []table.Value{{List: make([]int64, length)}}}
		if text := s.firstTruths([]*table.Row{row, row, row, row, row}); strings.Count(text, "gives") != want {
			t.Errorf("got %s, want %d cases", text, want)
		}
	}
}

// Each of these needs a pass for one long term, or for maps.
func TestReach(t *testing.T) {
	all := passes
	defer func() { passes = all }()
	check := func(pass int, want string, tab *table.Table) {
		passes = []effort{all[pass]}
		passes[0].work, passes[0].steps, passes[0].enough = all[pass].work/5, all[pass].steps/5, maxWeight-1
		if f, err := formulaOf(tab); err != nil {
			t.Errorf("%s: %v", want, err)
		} else if f.Brief() != want {
			t.Errorf("got %s\nwant %s", f.Brief(), want)
		}
	}
	lists := func(f func(k int64, a []int64) int64, kind term.Kind) *table.Table {
		tab := randomCases(rand.New(rand.NewSource(1)), 900, 1)
		for _, row := range tab.Rows {
			row.Values[0].Number = 1 + row.Values[0].Number%9
			row.Answer, tab.Answer = f(row.Values[0].Number, row.Values[1].List), kind
		}
		return tab
	}
	check(3, "(n / 3) ^ (k / 5)", grid(40, 40, func(n, k int64) int64 { return n/3 ^ k/5 }))
	check(3, "7*k == 4*n", grid(90, 60, func(n, k int64) bool { return 4*n == 7*k }))
	check(3, "if n == k { return 0 }; if timesPhi(distance(n, k)) != smaller(n, k) { return 1 }; return -1", grid(60, 60, func(n, k int64) int64 {
		return number(n != k) * (1 - 2*number(min(n, k) == int64(float64(max(n-k, k-n))*math.Phi)))
	}))
	check(3, "if k < n { return (n - k) * (n + 1) }; return gcd(k+1, n)", grid(30, 30, func(n, k int64) int64 {
		return []int64{term.GCD(n, k+1), (n - k) * (n + 1)}[number(k < n)]
	}))
	check(3, "int64(len(a)) / 2", lists(func(_ int64, a []int64) int64 { return int64(len(a) / 2) }, term.Number))
	check(4, "xorOf(mapEach(a, func(x int64) int64 { return x / k })) != 0", lists(func(k int64, a []int64) (xor int64) {
		for _, x := range a {
			xor ^= x / k
		}
		return number(xor != 0)
	}, term.Truth))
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
	withState := grid(300, 1, halving)
	withState.HasState = true
	if f, err := formulaOf(withState); err == nil {
		t.Errorf("%s calls itself without its state", f.Brief())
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
