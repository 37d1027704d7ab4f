//go:build go1.22

package cppfile_test

import (
	"regexp"
	"strings"
	"testing"
)

// TestWhatIsSpared holds the translator to leaving out allocations and checks,
// which no output would show, and to keeping large values off the stack.
func TestWhatIsSpared(t *testing.T) {
	t.Parallel()
	spared := map[string]bool{
		"for _, d := range [][]int{{0, n}, {1: n}} { n += d[n] }": true,
		"s := make([]int, n, 64); s = append(s, 1)":               true,
		"p, q := &[1]int{}, new(int); *q = p[0]":                  true,
		`n = int([]byte("ab")[n]) + int([]rune("é")[n])`:          true,
		"defer println(n); n++":                                   true,
		"func() { n++ }()":                                        true,
		"n = len(make([]int, 65))":                                false,
		"n = len(make([]int, 1<<61))":                             false,
		"n = len([][]int{{40: 1}, {40: 1}})":                      false,
	}
	allocation := regexp.MustCompile(`makeSlice|newCopy|newZero|new |bytesOf|runes_Split`)
	for body, want := range spared {
		if code := translatedBody(t, body); allocation.MatchString(code) == want {
			t.Errorf("%s: want no allocation: %v, got\n%s", body, want, code)
		}
	}
	code := translatedBody(t, `var s string; var a []int; for i, v := range a { a[i] = v }; for i := range s { n += int(s[i]) }`)
	if strings.Contains(code, "[") || strings.Contains(code, "byteAt") {
		t.Errorf("an index is checked in\n%s", code)
	}
}

// No output would show a call through a function value, or a slow path in the way.
func TestWhatIsMadeFast(t *testing.T) {
	t.Parallel()
	long := "func long() bool { k := 0; " + strings.Repeat("k += k * k; ", 30) + "return k > 0 }"
	literals := func(count int) string { return strings.Repeat("each(n, func() { n++ }); ", count) }
	const each = "func each(n int, g func()) { for range n { g() } }"
	for _, c := range []struct {
		body, declaration, word string
		count                   int
	}{
		{literals(2), each, "Direct<", 2},
		{literals(20), each, "Direct<", 8},
		{"var a [99]int; each(n, func() { n = a[0] })", each, "Direct<", 0},
		{"var a [9999]int; each(n, func() { n = a[0] })", each, "Direct<", 0},
		{literals(1), "func each(n int, g func()) { g() }", "template", 0},
		{literals(1), "func each[T any](n T, g func()) { for { g() } }", "template", 0},
		{"if n > 0 { long() }; _ = n > 1 && long()", long, "UNLIKELY", 2},
		{"if n > 0 { long() }", long, "INLINE bool long", 0},
		{"for n > 0 { if n > 1 { long() } }; if n > 0 { short() }", long + "; func short() {}", "UNLIKELY", 0},
	} {
		code := translatedBody(t, c.body, c.declaration)
		if strings.Count(code, c.word) != c.count {
			t.Errorf("%s: want %q %d times in\n%s", c.body, c.word, c.count, code)
		}
	}
}

// A caller that recurses would hold at every level what is inlined into it.
func TestLargeFramesAreNeverInlined(t *testing.T) {
	t.Parallel()
	const declarations = "var a [99]int; var b [9][99]int; func g([99]int) {}; func h(...int) {}"
	for body, want := range map[string]bool{
		"var v [99]int; v[n]++":  true,
		"g(a)":                   true,
		"n = [99]int{}[n]":       true,
		"n = make([]int, 60)[n]": true,
		"n = []int{" + strings.Repeat("n,", 20) + "}[n]": true,
		"h(" + strings.Repeat("n,", 20) + ")":            true,
		"func() { var v [99]int; v[n]++ }()":             true,
		"a[n] = b[n][n] + len(a[n:])":                    false,
		"var v [3]int; v[n]++":                           false,
	} {
		code := translatedBody(t, body, declarations)
		if strings.Contains(code, "NOINLINE") != want {
			t.Errorf("%s: want a large frame: %v, got\n%s", body, want, code)
		}
	}
}

func translatedBody(t *testing.T, body string, declarations ...string) string {
	t.Helper()
	program := "package main; func f(n int) { " + body + " }; func main() { f(1) }; " + strings.Join(declarations, "; ")
	text, err := translate(mustLoad(t, writeFile(t, "a.go", []byte(program))))
	if err != nil {
		t.Fatal(err)
	}
	_, solution, _ := strings.Cut(string(text), "==== The solution")
	solution, _, _ = strings.Cut(solution, "void start(")
	return solution
}

func TestLanguage(t *testing.T) {
	trials := []trial{{stdin: "2 5\n6 7 rest\n"}}
	for _, kind := range strings.Fields("index shrunk array slice divide shift pointer function callback map make assertion interface error") {
		trials = append(trials, trial{args: []string{kind}})
	}
	sameAsGo(t, "./testdata/language", trials)
}
