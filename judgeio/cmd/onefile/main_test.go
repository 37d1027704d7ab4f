//go:build go1.22

package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const monks = "../../../examples/monks"

var releases = flag.String("releases", "", "go commands, with commas between: build each case with each, and run the slow tests")

func onefile(args ...string) (stdout, stderr string, status int) {
	return onefileWithInput("", args...)
}

func onefileWithInput(stdin string, args ...string) (stdout, stderr string, status int) {
	var out, messages strings.Builder
	status = run(args, &console{stdin: strings.NewReader(stdin), stdout: &out, stderr: &messages})
	return out.String(), messages.String(), status
}

// loneFile saves source outside any module.
func loneFile(t *testing.T, source string) (path string) {
	path = filepath.Join(t.TempDir(), "a.go")
	writeFile(t, path, source)
	return path
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	os.MkdirAll(filepath.Dir(path), 0o777)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustRun(t *testing.T, dir string, args ...string) string {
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
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "main.go"), source)
	return mustRun(t, dir, "go", "run", "main.go")
}

// wantRefusal checks that onefile prints one line that has cause, and no code.
// In cause, "..." stands for any text.
func wantRefusal(t *testing.T, wantStatus int, cause string, args ...string) {
	t.Helper()
	stdout, stderr, status := onefile(args...)
	pattern := regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(cause), `\.\.\.`, ".*"))
	if status != wantStatus || stdout != "" || strings.Count(stderr, "\n") != 1 || !pattern.MatchString(filepath.ToSlash(stderr)) {
		t.Errorf("onefile %q: status %d, %d bytes, stderr %q; want status %d and %q", args, status, len(stdout), stderr, wantStatus, cause)
	}
}

func TestAPanicIsOneLine(t *testing.T) {
	var stderr strings.Builder
	status := run([]string{"-h"}, &console{stderr: &stderr}) // with no stdout
	if got := stderr.String(); status != 1 || !strings.HasPrefix(got, "onefile: internal error") || strings.Count(got, "\n") != 1 {
		t.Errorf("status %d, stderr %q", status, got)
	}
}
