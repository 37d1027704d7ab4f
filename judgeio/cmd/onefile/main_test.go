//go:build go1.22

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const monks = "../../../examples/monks"

// isFull reports whether to run the slow tests, and those that need more than Go.
func isFull() bool { return os.Getenv("IMPARTIAL_FULL") != "" }

func needFull(t *testing.T) {
	t.Helper()
	if skipIfShort(t); !isFull() {
		t.Skip("needs IMPARTIAL_FULL=1")
	}
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("builds programs, or is slow")
	}
}

// TestMain spares the go commands of the tests a third of their time.
func TestMain(m *testing.M) {
	os.Setenv("GOGC", "400")
	os.Exit(m.Run())
}

func onefile(args ...string) (stdout, stderr string, status int) {
	return onefileWithInput("", args...)
}

func onefileWithInput(stdin string, args ...string) (stdout, stderr string, status int) {
	var out, messages strings.Builder
	status = run(args, &console{stdin: strings.NewReader(stdin), stdout: &out, stderr: &messages})
	return out.String(), messages.String(), status
}

// loneFile saves source outside any module.
func loneFile(t testing.TB, source string) (path string) {
	path = filepath.Join(t.TempDir(), "a.go")
	writeFile(t, path, source)
	return path
}

func writeFile(t testing.TB, path, text string) {
	t.Helper()
	os.MkdirAll(filepath.Dir(path), 0o777)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustRun(t testing.TB, dir string, args ...string) string {
	t.Helper()
	command := exec.Command(args[0], args[1:]...)
	command.Dir = dir
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, output)
	}
	return string(output)
}

// runAlone runs one file outside any module.
func runAlone(t *testing.T, source string) string {
	t.Helper()
	skipIfShort(t)
	return mustRun(t, filepath.Dir(loneFile(t, source)), "go", "run", "a.go")
}

// wantRefusal checks that onefile prints one line that has cause, and no code.
func wantRefusal(t *testing.T, wantStatus int, cause string, args ...string) {
	t.Helper()
	stdout, stderr, status := onefile(args...)
	pattern := regexp.MustCompile(withGaps(cause))
	if status != wantStatus || stdout != "" || strings.Count(stderr, "\n") != 1 || !pattern.MatchString(filepath.ToSlash(stderr)) {
		t.Errorf("onefile %q: status %d, %d bytes, stderr %q; want status %d and %q", args, status, len(stdout), stderr, wantStatus, cause)
	}
}

// withGaps returns a pattern for text, in which "..." stands for anything on one line.
func withGaps(text string) string { return strings.ReplaceAll(regexp.QuoteMeta(text), `\.\.\.`, ".*") }

func TestAPanicIsOneLine(t *testing.T) {
	var stderr strings.Builder
	status := run([]string{"-h"}, &console{stderr: &stderr}) // with no stdout
	if got := stderr.String(); status != 1 || !strings.HasPrefix(got, "onefile: internal error") || strings.Count(got, "\n") != 1 {
		t.Errorf("status %d, stderr %q", status, got)
	}
}
