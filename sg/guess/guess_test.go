//go:build go1.22

package guess

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/impartial/impartial/sg/internal/space"
	"github.com/impartial/impartial/sg/internal/table"
)

func TestBadArgumentsGetOneLine(t *testing.T) {
	odd, n := func(n int) bool { return n%2 == 1 }, Int("n", 0, 50)
	var none func(int) bool
	for _, c := range []struct {
		slow any
		args []Arg
		want string
	}{
		{odd, nil, "no ranges"},
		{odd, []Arg{{}}, `the name "" is no Go identifier`},
		{odd, []Arg{Int("n\n", 0, 50)}, `the name "n\n" is no Go identifier`},
		{odd, []Arg{Int("answer", 0, 50)}, `the name "answer" is used twice`},
		{odd, []Arg{Int("n", 5, 4)}, "n: the range 5 to 4 is empty"},
		{odd, []Arg{List("a", 3, 2, 0, 1)}, "a: 3 to 2 is no range of lengths"},
		{odd, []Arg{List("a", -1, 2, 0, 1)}, "a: -1 to 2 is no range of lengths"},
		{odd, []Arg{List("a", 0, 1001, 0, 1)}, "a: 1001 is longer than the limit of 1000"},
		{odd, []Arg{Text("s", 0, 2, "")}, "s: it has no letters"},
		{odd, []Arg{n, Int("k", 0, 1)}, "slow has 1 parameters, but the ranges describe 2"},
		{odd, []Arg{Text("s", 0, 2, "a")}, "parameter 1 of slow is int, but s is text: want string"},
		{func([]uint8) bool { return true }, []Arg{List("a", 0, 2, 0, 1)}, "want []int or []int64"},
		{7, []Arg{n}, "slow is int, or nil: want a function"},
		{nil, []Arg{n}, "want a function"},
		{none, []Arg{n}, "want a function"},
		{func(int) {}, []Arg{n}, "slow is a func(int): want a result"},
		{func(int) float64 { return 0 }, []Arg{n}, "want a result"},
		{func(int) (int, error) { return 0, nil }, []Arg{n}, "want a result"},
		{func(int) []int { return nil }, []Arg{n}, "slow returns a list"},
		{func(n int) bool { return [3]bool{}[n] }, []Arg{n}, "slow panics for n = 3: runtime error: index out of range"},
		{func(int) bool { panic("two\nlines") }, []Arg{n}, "slow panics for n = 0: two lines"},
		{func(int) (bool, bool) { return true, false }, []Arg{n}, "none in the ranges is a position"},
		{odd, []Arg{Int("n", 1, 19)}, "too few cases: 19"},
		{odd, []Arg{n, Hint("len", odd)}, "a function cannot be named len"},
		{odd, []Arg{n, Hint("h", func() int { return 0 })}, "the hint h has 0 parameters"},
		{odd, []Arg{n, Hint("h", func(int) (int, bool) { return 0, true })}, "the hint h has two results"},
		{odd, []Arg{n, Hint("h", func(n int) int { return 1 / (n - 7) })}, "the hint h panics for n = 7"},
	} {
		source, err := Formula(c.slow, c.args...)
		if message := fmt.Sprint(err); source != "" || !strings.HasPrefix(message, "guess: ") || !strings.Contains(message, c.want) || strings.Contains(message, "\n") {
			t.Errorf("got %q, want %s", message, c.want)
		}
	}
}

func TestCheck(t *testing.T) {
	type heap int64
	sum := func(s string, a ...int) (total uint8, ok bool) {
		for _, x := range a {
			total += uint8(x)
		}
		clear(a) // which fast must not see
		return total, s != "b"
	}
	for want, fast := range map[string]any{
		"<nil>": func(_ string, a []heap) heap { return append(a, 0, 0)[0] + append(a, 0, 0)[1] },
		`guess: for s = "", a = [1 1], slow gives 2 and fast gives 1`:        func(_ string, a []int64) int64 { return slices.Max(append(a, 0)) },
		`guess: for s = "", a = [], slow gives 0 and fast gives no position`: func(string, []int) (int, bool) { return 0, false },
		`guess: fast panics for s = "", a = []: oops`:                        func(string, []int) int { panic("oops") },
		"guess: slow returns a number, but fast returns true or false":       func(string, []int) bool { return true },
		"guess: fast has 0 parameters, but the ranges describe 2":            func() int { return 0 },
	} {
		unused := Hint("h", func(string, []int) int { panic("not called") })
		if got := fmt.Sprint(Check(sum, fast, Text("s", 0, 1, "ba"), unused, List("a", 0, 2, 1, 3))); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func rangesOf(args ...Arg) (ranges space.Space) {
	for _, arg := range args {
		ranges = append(ranges, arg.values)
	}
	return ranges
}

func TestRangesAreListedWholeOrSampledAlike(t *testing.T) {
	if rows, sampled := casesOf(rangesOf(Int("n", -1, 1), List("a", 0, 2, 4, 6), Text("s", 2, 2, "é0é"))); len(rows) != 3*13*4 || sampled {
		t.Errorf("%d cases", len(rows))
	}
	huge := rangesOf(Int("n", math.MinInt, math.MaxInt), List("a", 1, 1000, 5, 1e9))
	rows, _ := casesOf(huge)
	again, _ := casesOf(huge)
	for i, row := range rows {
		if list := row.Values[1].List; table.Key(row.Values) != table.Key(again[i].Values) || len(list) > 1000 || slices.Min(list) < 5 || slices.Max(list) > 1e9 {
			t.Fatalf("case %d is %v, and then %v", i, row, again[i])
		}
	}
	if room := maxValues / 1001; len(rows) > room || len(rows) < room*9/10 {
		t.Errorf("%d cases in the sample", len(rows))
	}
}

func TestRangesGrowUnlessTheyAreFixed(t *testing.T) {
	for _, pair := range [][2]Arg{
		{Int("n", 2, 10), Int("n", 2, 1e9)},
		{Int("n", -3, -1), Int("n", -1e9, -1)},
		{Int("n", math.MinInt, math.MaxInt), Int("n", math.MinInt, math.MaxInt)},
		{Int("n", 5, 5), Int("n", 5, 5)},
		{List("a", 1, 600, 0, 1), List("a", 1, 1000, 0, 1)},
		{List("a", 3, 3, 1, 2), List("a", 3, 3, 1, 1e9)},
		{Text("s", 1, 4, "xyz"), Text("s", 1, 1000, "xyz")},
	} {
		if got := unbounded(rangesOf(pair[0])); fmt.Sprint(got) != fmt.Sprint(rangesOf(pair[1])) {
			t.Errorf("%v grows to %v", pair[0], got)
		}
	}
}

// warningsOf returns what run warns of.
func warningsOf(run func()) string {
	var text strings.Builder
	defer func(usual io.Writer) { warnings = usual }(warnings)
	warnings = &text
	run()
	return text.String()
}

func isRising(a []int) bool {
	return slices.IsSorted(a) && len(slices.Compact(slices.Clone(a))) == len(a)
}

func TestCheckReachesLongPositions(t *testing.T) {
	stopClock(t)
	slow := func(a []int) (bool, bool) { return len(a) > 15, isRising(a) }
	err := Check(slow, func([]int) bool { return false }, List("a", 2, 20, 1, 20))
	if !strings.HasSuffix(fmt.Sprint(err), "slow gives true and fast gives false") {
		t.Errorf("got %v", err)
	}
}

func TestCheckWarnsWhereMostOfARangeIsUntested(t *testing.T) {
	stopClock(t)
	for longest, want := range map[int]string{
		4: "guess: warning: most of a range went untested: it has len(a) up to 10, but the largest position tried has 4\n",
		7: "",
	} {
		slow := func(a []int) (bool, bool) { return true, len(a) <= longest }
		if got := warningsOf(func() { Check(slow, slow, List("a", 1, 10, 0, 1)) }); got != want {
			t.Errorf("with up to %d values: %q", longest, got)
		}
	}
}

func TestASampleEndsWhenItsTimeIsUp(t *testing.T) {
	stopClock(t)
	calls := 0
	slow := func(int) bool {
		calls++
		spend(sampleTime / 4)
		return true
	}
	if got := warningsOf(func() { Check(slow, func(int) bool { return true }, Int("n", 0, 1e9)) }); calls != 5 || got == "" {
		t.Errorf("%d calls, and the warning %q", calls, got)
	}
}

// bodyOf returns what the function answer of a formula does.
func bodyOf(t *testing.T, slow any, args ...Arg) string {
	t.Helper()
	source, err := Formula(slow, args...)
	if err != nil {
		t.Fatal(err)
	}
	_, body, _ := strings.Cut(source, " {\n")
	body, _, _ = strings.Cut(body, "\n}")
	return strings.TrimSpace(body)
}

func TestLargerCasesCorrectAFit(t *testing.T) {
	stopClock(t)
	if got := bodyOf(t, func(n, k int) bool { return n%3 == 0 && k < 4 }, Int("n", 0, 30), Int("k", 0, 3)); got != "return k <= 3 && n%3 == 0" {
		t.Errorf("got %s", got)
	}
}

func TestEachBranchMeetsNewCases(t *testing.T) {
	stopClock(t)
	asked := 0
	slow := func(n, k int) bool {
		if n == 3*k && k > 1000 { // which uniform draws all but never meet
			asked++
		}
		return n == 3*k
	}
	if got := bodyOf(t, slow, Int("n", 0, 60), Int("k", 0, 60)); got != "return 3*k == n" || asked < 30 {
		t.Errorf("%s was tried on %d large cases where it is true", got, asked)
	}
}

func TestCasesGrowForAsLongAsSlowIsCheap(t *testing.T) {
	stopClock(t)
	for _, c := range []struct{ cheapUpTo, least, most int }{
		{cheapUpTo: 1e9, least: 9e8, most: 1e9},
		{cheapUpTo: 1e6, least: 1e6, most: 2e6},
	} {
		largest := 0
		slow := func(n int) bool {
			largest = max(largest, n)
			if n > c.cheapUpTo {
				spend(time.Second)
			}
			return n%3 == 0
		}
		if got := bodyOf(t, slow, Int("n", 0, 50)); got != "return n%3 == 0" || largest < c.least || largest > c.most {
			t.Errorf("where slow is cheap up to %d: %s, tried up to %d", c.cheapUpTo, got, largest)
		}
	}
}

func TestABreakFarBeyondTheRangesIsSeen(t *testing.T) {
	stopClock(t)
	slow := func(n int) bool { return (n%3 == 0) != (n > 1e6) }
	beyond := []*table.Row{{Values: []table.Value{{Number: 3e6}}, Answer: 0}}
	f, err := formula(slow, []Arg{Int("n", 0, 50)}, func(string) {})
	if err == nil && len(f.Refuters(beyond)) > 0 {
		t.Errorf("it fails beyond 1e6:\n%s", f.Source())
	}
}

func TestWhatIsNoPositionRefutesNothing(t *testing.T) {
	stopClock(t)
	slow := func(n int) (bool, bool) { return n%2 == 0 && n%5 != 0, n%5 != 0 }
	if got := bodyOf(t, slow, Int("n", 0, 60)); got != "return n%2 == 0" {
		t.Errorf("got %s", got)
	}
}

func TestTestedCasesAreNotFittedOnes(t *testing.T) {
	stopClock(t)
	f, err := formula(func(n, k int) bool { return n%(k+1) != 0 }, []Arg{Int("n", 0, 40), Int("k", 1, 8)}, func(string) {})
	if err != nil || len(f.Tested) < 1000 {
		t.Fatal(err, f)
	}
	seen := map[string]bool{}
	for _, row := range slices.Concat(f.Fitted, f.Tested) {
		if seen[table.Key(row.Values)] {
			t.Fatalf("%v counts twice", row)
		}
		seen[table.Key(row.Values)] = true
	}
}

var kept []byte

func TestGrowthStopsWhereSlowCannotAnswer(t *testing.T) {
	stopClock(t)
	release := make(chan bool)
	defer close(release)
	for name, c := range map[string]struct {
		beyond   func(n int)
		callTime time.Duration
		largest  int32
		calls    int32
		warning  string
	}{
		"panics":      {func(int) { panic("too large") }, callTime, 70, 1, "the test ended early: slow panics for n = "},
		"hangs":       {func(int) { <-release }, time.Second, 70, 1, "the test ended early: a call took too long"},
		"eats memory": {func(n int) { kept = make([]byte, 1<<(n/3)) }, callTime, 90, 9999, ""},
	} {
		callTime = c.callTime
		var largest, calls atomic.Int32
		slow := func(n, _ int) bool {
			if n > 60 {
				largest.Store(max(largest.Load(), int32(n)))
				calls.Add(1)
				c.beyond(n)
			}
			return n%3 == 0
		}
		var got string
		warned := warningsOf(func() { got = bodyOf(t, slow, Int("n", 0, 60), Int("k", 1, 2)) })
		if got != "return n%3 == 0" || largest.Load() > c.largest || calls.Load() > c.calls || !strings.Contains(warned, c.warning) {
			t.Errorf("where slow %s: %s, up to n = %d, with warnings %q", name, got, largest.Load(), warned)
		}
	}
}

func TestHintsMayBeListsAndTruths(t *testing.T) {
	stopClock(t)
	digits := func(n int) (list []int) {
		for ; n > 0; n /= 10 {
			list = append(list, n%10)
		}
		return list
	}
	lucky := func(n int) bool { return strings.Contains(fmt.Sprint(n), "4") }
	slow := func(n int) bool { return lucky(n) || slices.Max(digits(n))%2 == 0 }
	got := bodyOf(t, slow, Hint("digits", digits), Int("n", 1, 300), Hint("lucky", lucky))
	if got != "return lucky(n) || maxOf(digits(n))%2 == 0" {
		t.Errorf("got %s", got)
	}
}

func TestWinsPanicsOnEndlessPlayAndRecovers(t *testing.T) {
	wins := Wins(func(from []int, add func([]int)) {
		switch n := from[0]; {
		case n < 0:
			add([]int{-3 - n})
		case n > 0:
			add([]int{n - 1})
		}
	})
	for start, want := range map[int]string{-1: "guess: play repeats a position", maxPlay + 9: "guess: play lasts more than 100000 moves"} {
		func() {
			defer func() {
				if got := recover(); got != want {
					t.Errorf("from %d: %v", start, got)
				}
			}()
			wins([]int{start})
		}()
	}
	if !wins([]int{11}) || wins([]int{12}) {
		t.Error("a panic has spoilt the memo")
	}
}
