//go:build go1.22

package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// program returns a solution whose first declaration is on line 3.
func program(imports, declarations string) string {
	return "package main\n" + imports + "\n" + declarations + "\n"
}

const takeOneOrTwo = "func wins(n int) bool { return n >= 1 && !wins(n-1) || n >= 2 && !wins(n-2) }\n"

func TestBadDirectivesGetOneLine(t *testing.T) {
	skipIfShort(t)
	const lists = "func wins(a []int, s string, k int) bool { return false }\n"
	for _, c := range []struct{ directive, code, want string }{
		{"0 <= n <= ", takeOneOrTwo, "a.go:3:1: the directive ends in the middle of a term"},
		{"0 <= n <= 9 n > 1", takeOneOrTwo, "a.go:3:29: the directive does not parse: expected ','"},
		{"0 <= n <= 9 }; func() {", takeOneOrTwo, "a.go:3:...does not parse"},
		{"0 <= n <= 9; println()", takeOneOrTwo, "a.go:3:1: want terms with commas"},
		{"0 <= m <= 9", takeOneOrTwo, "a.go:3:22: undefined: m"},
		{"0 <= n <= 9, n + 1", takeOneOrTwo, "a.go:3:...non-boolean condition"},
		{"0 <= n <= 9, hint(f)", takeOneOrTwo, "a.go:3:...undefined: f"},
		{`0 <= n <= 9, hint("x")`, takeOneOrTwo, "a.go:3:35: this hint has type string"},
		{"0 <= n <= 1e19", takeOneOrTwo, "a.go:3:27: 1e19"},
		{"0 <= n <= 10^9", takeOneOrTwo, "a.go:3:22: in Go ^ is xor"},
		{"", takeOneOrTwo, "a.go:3:1: n needs a lower and an upper limit"},
		{"n <= 9", takeOneOrTwo, "a.go:3:1: n needs a lower and an upper limit"},
		{"9 <= n < 9", takeOneOrTwo, "a.go:3:1: the limits of n are empty: from 9 to 8"},
		{"n == 9", takeOneOrTwo, "a.go:3:1: wins has no parameter that varies"},
		{"1 <= a[i] <= k <= 9", lists, "a.go:3:1: len(a) needs"},
		{"1 <= a[i] <= k <= 9, len(a) == 2, len(s) == len(a)", lists, "a.go:3:1: s needs its letters"},
		{"letters(s, k)", lists, "a.go:3:17: want a string parameter and its letters"},
		{"distinct(k)", lists, "a.go:3:17: distinct takes one parameter that is a slice"},
		{"0 <= x <= 9", "func wins(x float64) bool { return false }\n", "a.go:4:11: x has type float64: want int"},
		{"0 <= n <= 9", "func wins(n int) string { return `` }\n", "a.go:4:1: wins must return one bool or integer"},
		{"0 <= n <= 9", "func wins[T any](n int) bool { return false }\n", "a.go:4:1: //onefile:guess needs a plain function"},
		{"0 <= n <= 9", "\n" + takeOneOrTwo, "a.go:3:1: //onefile:guess must stand right above a top-level func"},
		{"0 <= n <= 9", "func wins(n int) bool { return n > k }\nvar k int\nfunc read() { k = 7 }\n", "a.go:6:15: this may change k, which the rules use"},
		{"0 <= n <= 9", "func wins(n int) bool { best[0] = n; return true }\nvar best [1]int\nfunc move() int { return best[0] }\n", "a.go:4:25: the rules may change best, which other code uses"},
	} {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			wantRefusal(t, 1, c.want, loneFile(t, program("", "//onefile:guess "+c.directive+"\n"+c.code+"func main() {}")))
		})
	}
}

func TestAMistypedDirectiveGetsAWarning(t *testing.T) {
	skipIfShort(t)
	for comment, warns := range map[string]bool{
		"// onefile:guess 0 <= n <= 9": true, "//onefile: guess": true, "//Onefile:guess": true, "//onefile:gues": true, "/*onefile:guess*/": true, "//go:guess": true,
		"// onefile makes one file": false, "// We guess: it is odd.": false,
	} {
		stdout, stderr, status := onefile(loneFile(t, program("", comment+"\n"+takeOneOrTwo+"func main() {}")))
		if status != 0 || !strings.Contains(stdout, "!wins(n-1)") || strings.Contains(stderr, "a.go:3:1: this is no directive") != warns {
			t.Errorf("%s: status %d, %q", comment, status, stderr)
		}
	}
}

func TestFaultyRulesGetOneLine(t *testing.T) {
	needFull(t)
	for name, c := range map[string]struct{ imports, terms, body, want string }{
		"no case":    {"", ", n < n", "return true", "a.go:3:1: no small case meets the conditions"},
		"a panic":    {"", "", "\nreturn 7/(n-5) > 0", "a.go:5:...for n = 5, the rules panic: runtime error: integer divide by zero"},
		"in a term":  {"", ", 7/(n-5) > -9", "return true", "a.go:3:...for n = 5, the conditions panic"},
		"a cycle":    {"", "", "return n > 3 && !wins(n^1)", "a.go:3:1: for n = 4, the rules repeat a position...sg.Search"},
		"a loop":     {"", "", "for n == 77 {}; return true", "a.go:3:1: for n = 77, the rules do not finish"},
		"a goto":     {"", "", "again: goto again", "for n = 0, the rules do not finish"},
		"a recover":  {"", "", "defer func() { recover() }(); for {}", "for n = 0, the rules do not finish"},
		"recursion":  {"", "", "return !wins(n+1)", "for n = 0, the rules recurse without end"},
		"a make":     {"", "", "return len(make([]int, 1<<40+n)) > 0", "for n = 0, the rules do not finish"},
		"an append":  {"", "", "for a := []int{n}; ; a = append(a, a...) {}", "for n = 0, the rules do not finish"},
		"memory":     {`import "bytes"`, "", "for a := [][]byte{}; ; { a = append(a, bytes.Repeat([]byte{1}, 1e6)) }", "for n = 0, the rules take more than 1400 MB"},
		"doubling":   {"", "", "for s := `x`; ; s += s {}", "a.go:...the rules"},
		"an exit":    {`import "os"`, "", "os.Exit(0); return true", "a.go:3:1: the rules end the program"},
		"input":      {`import "fmt"`, "", "fmt.Scan(&n); return true", "a.go:3:1: the rules...read the input"},
		"a crash":    {"", "", "go func() { panic(`far`) }(); select {}", "a.go:4:...crash: panic: far"},
		"odd output": {"", "", `panic("two\nlines */")`, "the rules panic: two lines */"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantRefusal(t, 1, c.want, loneFile(t, program(c.imports, "//onefile:guess 0 <= n <= 1e9"+c.terms+"\nfunc wins(n int) bool { "+c.body+" }\nfunc main() {}")))
		})
	}
}

func TestAMissHasNoFileButALead(t *testing.T) {
	needFull(t)
	t.Parallel()
	source := program("", "//onefile:guess 0 <= n <= 1e6\nfunc wins(n int) bool { return n > 20000 && n*n*n%1009 < 500 }\nfunc main() {}")
	output := filepath.Join(t.TempDir(), "out.go")
	stdout, stderr, status := onefile("-o", output, loneFile(t, source))
	for _, want := range []string{"a.go:3:1: no formula", "Refuted: ", "The answers from n = 0 on", "small enough to search...sg.NewDenseSearch"} {
		if !regexp.MustCompile(withGaps(want)).MatchString(stderr) {
			t.Errorf("no %q in %s", want, stderr)
		}
	}
	if written, _ := filepath.Glob(output); status != 1 || stdout != "" || written != nil {
		t.Errorf("status %d, stdout %q, file %v", status, stdout, written)
	}
}

func TestDirectives(t *testing.T) {
	skipIfShort(t)
	eachCase(t, "guessed", func(t *testing.T, c testCase) {
		if c.directive("quick") == "" {
			needFull(t)
		}
		output := filepath.Join(t.TempDir(), "out")
		stdout, stderr, status := onefile(c.args("-run", "-o", output)...)
		if want := readFile(t, filepath.Join(c.dir, "output")); status != 0 || stdout != want {
			t.Fatalf("status %d, output\n%s\nwant\n%s\n%s", status, stdout, want, stderr)
		}
		file := readFile(t, output)
		c.checkDirectives(t, file)
		for _, want := range c.directives["says"] {
			if !regexp.MustCompile(withGaps(want)).MatchString(stderr) {
				t.Errorf("no %q in\n%s", want, stderr)
			}
		}
		if c.directive("warns") == "" && strings.Contains(stderr, "warning") {
			t.Error(stderr)
		}
		if isFull() && c.directive("quick") != "" {
			if again, _, _ := onefile(c.args()...); again != file {
				t.Errorf("a second run gives another file:\n%s", again)
			}
		}
	})
}

func TestAProgramThatImportsGuessGetsTheRemedy(t *testing.T) {
	skipIfShort(t)
	source := program(`import "github.com/impartial/impartial/sg/guess"`, "func main() { guess.Formula(nil) }")
	wantRefusal(t, 1, "write //onefile:guess above the rules, or run this program with go run -C ...a.go", "-run", loneFile(t, source))
}
