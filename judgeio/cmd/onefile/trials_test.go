//go:build go1.22

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
)

var measurement = regexp.MustCompile(`[\d.]+ (ms|MB)\b`)

// wantReport checks all of stderr, with N for each measurement, and that there
// is a file only on success.
func wantReport(t *testing.T, wantStatus int, lines []string, args ...string) {
	t.Helper()
	output := filepath.Join(t.TempDir(), "submit")
	stdout, stderr, status := onefile(append(args, "-o", output)...)
	pattern := regexp.MustCompile("^" + withGaps(strings.Join(lines, "\n")) + "\n$")
	if status != wantStatus || stdout != "" || !pattern.MatchString(measurement.ReplaceAllString(filepath.ToSlash(stderr), "N $1")) {
		t.Errorf("status %d, stderr\n%swant %d and\n%s", status, stderr, wantStatus, strings.Join(lines, "\n"))
	}
	if written, _ := filepath.Glob(output); (written != nil) != (wantStatus == 0) || written != nil && !load.IsMarked([]byte(readFile(t, output))) {
		t.Errorf("with status %d, the files are %q", status, written)
	}
}

func TestEachRuleReachesTheVerdict(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	dir, _ := unpack(t, `-- main.go --
package main

import ("github.com/impartial/impartial/judgeio"; "m/lib"
	"github.com/impartial/impartial/bash")
func main() { judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
	switch n := in.Int64(); n {
	case 1: out.Println("0.5001")


	case 2: for {}
	case 3: lib.Fill(1 << 28)
	case 4: lib.Fill(-n)
	default: print("debugging"); bash.Wins(n, 1)
	}
}) }
-- lib/lib.go --
package lib
func Fill(n int64) {
	all := make([]byte, n)
	for i := range all { all[i] = 1 }
}
-- t/close.in --
1
-- t/close.ans --
0.5
-- t/far.IN --
1
-- t/far.OUT --
0.6
-- t/large.in --
3
-- t/library.in --
-1
-- t/own.in --
4
-- t/slow.in --
2
`)
	wantReport(t, 1, []string{
		"close.in (N ms, N MB): ok",
		`far.IN (N ms, N MB): wrong answer: line 1 has "0.5001" as word 1, want "0.6"`,
		"large.in (N ms, N MB): memory limit exceeded...",
		"library.in (N ms, N MB): run-time error: exit status 2: panic: bash: negative heap (at .../main.go:13)",
		"own.in (N ms, N MB): run-time error: exit status 2: panic: ...len out of range (at .../lib/lib.go:3)",
		"slow.in (N ms, N MB): time limit exceeded, so it was stopped",
		"worst: N ms on ..., N MB on large.in",
		"onefile: 5 of 6 cases failed, so there is no file",
	}, "-test", dir+"/t", "-time", "200ms", "-memory", "20M", "-tolerance", "1e-3", dir)
}

func TestToleranceOfOneOrMoreIsWarnedOf(t *testing.T) {
	t.Parallel()
	for tolerance, want := range map[string]bool{"1e6": true, "1": true, "0.999": false, "1e-6": false} {
		_, stderr, _ := onefile("-test", t.TempDir(), "-tolerance", tolerance, monks)
		if strings.Contains(stderr, "warning: a -tolerance of 1 or more") != want {
			t.Errorf("%s: want a warning: %v, got %q", tolerance, want, stderr)
		}
	}
}

func TestCheckerDecides(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	// The checker lies beside the solution, and is neither for the judge's Go nor within its limit.
	dir, _ := unpack(t, `-- main.go --
package main
func main() {}
-- check.go --
package main
import ("os"; "github.com/impartial/impartial/bash")
func main() { input, _ := os.ReadFile(os.Args[1]); os.Exit(int(bash.Grundy(int64(len(input)), 4))) }
-- t/in1.txt --
four
-- t/ans1.txt --
not the output
-- t/in2.txt --
`)
	wantReport(t, 0, []string{
		"in1.txt (N ms, N MB): ok",
		"in2.txt (N ms, N MB): no answer, so run for time and memory only",
		"worst: ...",
	}, "-go", "1.13", "-limit", "100", "-test", dir+"/t", "-checker", dir+"/check.go", dir)
}

func TestBuiltChecker(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("the checker is a shell script")
	}
	dir, _ := unpack(t, `-- main.go --
package main
func main() {}
-- check --
#!/bin/sh
. "$1"
-- t/1.in --
exit 0
-- t/1.ans --
not the output
-- t/more/1.in --
echo FAIL >&2; exit 3
-- t/more/1.ans --
-- t/more/2.in --
kill -ABRT $$
-- t/more/2.ans --
`)
	checker := dir + "/check"
	wantRefusal(t, 1, "must be a .go file or a built program: ...check...permission denied", "-test", dir+"/t", "-checker", checker, dir)
	if err := os.Chmod(checker, 0o777); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, 1, "check", "-test", dir+"/t", "-checker", checker, "-o", checker, dir)
	wantReport(t, 1, []string{
		"1.in (N ms, N MB): ok",
		"more/1.in (N ms, N MB): the checker or the answer is at fault, says the checker: FAIL",
		"more/2.in (N ms, N MB): the checker crashed: run-time error: signal: abort...",
		"worst: ...",
		"onefile: 2 of 3 cases failed, so there is no file",
	}, "-test", dir+"/t", "-checker", checker, dir)
}

func TestCheckerThatDoesNotBuild(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	dir, _ := unpack(t, "-- main.go --\npackage main\nfunc main() {}\n-- t/1.in --\n-- t/1.out --\n")
	for checker, cause := range map[string]string{
		loneFile(t, "package main\nfunc main() { missing() }"):                     "a.go:2:15: undefined: missing",
		loneFile(t, "package main\nvar a [1<<50]int\nfunc main() { print(a[0]) }"): "go cannot build the file",
		dir + "/none.go": "none.go",
	} {
		wantRefusal(t, 1, "the checker does not build: ..."+cause, "-test", dir+"/t", "-checker", checker, dir)
	}
	wantRefusal(t, 1, "has no cases", "-test", t.TempDir(), dir)
}
