//go:build go1.22

package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/trial"
)

const manual = "../../../docs/submitting.md"

func TestManualAndHelpShowTheJudges(t *testing.T) {
	t.Parallel()
	rows := regexp.MustCompile("(?m)^\\| `([a-z]+)` \\| (.+?) \\| (\\d+) \\|").FindAllStringSubmatch(readFile(t, manual), -1)
	help, _, _ := onefile("-h")
	var shown, want []string
	for _, row := range rows {
		shown = append(shown, strings.Join(row[1:], " "))
	}
	for _, j := range judges {
		row := fmt.Sprint(j.name, " ", j.describeGo(), " ", j.limit)
		if want = append(want, row); !strings.Contains(strings.Join(strings.Fields(help), " "), row) {
			t.Errorf("-h lacks %q", row)
		}
	}
	if !slices.Equal(shown, want) {
		t.Errorf("the manual has\n%q\nand the code\n%q", shown, want)
	}
}

func TestOtherFlagsOverrideTheJudge(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"":                              " 65536 false",
		"-judge spoj":                   "go1.12 50000 false",
		"-judge Kattis":                 "go1.24 131072 false",
		"-judge codechef":               "go1.13 50000 true",
		"-judge cses":                   " 128000 false",
		"-judge librarychecker":         "go1.18 1048576 false",
		"-judge lanqiao":                "go1.13 65536 true",
		"-go 1.20 -judge lanqiao":       "go1.20 65536 false",
		"-limit 9 -judge spoj -go 1.14": "go1.14 9 false",
	} {
		opts, err := parseOptions(strings.Fields(args + " ."))
		if got := fmt.Sprint(opts.target, " ", opts.limit, " ", opts.orNewer); err != nil || got != want {
			t.Errorf("%s: got %q (%v), want %q", args, got, err, want)
		}
	}
}

func TestJudgeSetsHowOutputIsCompared(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]trial.Rules{"kattis": {IsLoose: true}, "hdu": {BlanksCount: true}, "luogu": {}} {
		opts, err := parseOptions([]string{"-judge", name, "."})
		if err != nil || opts.rules != want {
			t.Errorf("%s: got %+v, error %v", name, opts.rules, err)
		}
	}
}

func TestLeetCode(t *testing.T) {
	t.Parallel()
	path := loneFile(t, `// Mine.
package nimgame
import "github.com/impartial/impartial/nim"
func canWinNim(n int) bool { return nim.Wins([]int64{int64(n % 4)}) }
func unused() {}`)
	text, stderr, _ := onefile("-judge", "leetcode", path)
	if !strings.HasPrefix(text, load.Mark+"\n\n// Mine.\n") || strings.Contains(text, "\npackage ") || !strings.Contains(stderr, "1.21 is assumed") {
		t.Fatalf("%s%s", stderr, text)
	}
	if got := runAlone(t, "package main\n"+text+"func main() { unused(); println(canWinNim(4), canWinNim(5)) }"); got != "false true\n" {
		t.Errorf("under a main, it prints %q", got)
	}
	wantRefusal(t, 1, "no main...-judge leetcode", path)
	wantRefusal(t, 1, "a.go:2:6: this judge brings its own main", "-judge", "leetcode", loneFile(t, "package main\nfunc main() {}"))
}

func TestAssumedVersionNamesTheFlagThatLiftsIt(t *testing.T) {
	t.Parallel()
	path := loneFile(t, "package main\nfunc f(n int) { for i := range n { _ = i } }")
	if _, stderr, status := onefile("-judge", "leetcode", path); status != 1 || !strings.HasSuffix(stderr, "; add -go 1.22 if leetcode has that\n") {
		t.Errorf("status %d, stderr %q", status, stderr)
	}
	if _, stderr, status := onefile("-judge", "leetcode", "-go", "1.22", path); status != 0 {
		t.Errorf("the hint fails: %s", stderr)
	}
	if _, stderr, status := onefile("-judge", "leetcode", "-go", "1.21", path); status != 1 || strings.Contains(stderr, "add -go") {
		t.Errorf("where the version is known: status %d, stderr %q", status, stderr)
	}
}

func TestManualsCatAndMouse(t *testing.T) {
	t.Parallel()
	_, source, _ := strings.Cut(readFile(t, manual), "// catmouse.go\n")
	source, _, _ = strings.Cut(source, "```")
	text, stderr, _ := onefile("-judge", "leetcode", loneFile(t, source))
	if got := runAlone(t, "package main\n"+text+readFile(t, "testdata/catmouse.txt")); got != "0 1\ntrue true true\n" {
		t.Errorf("%s%s", stderr, got)
	}
}
