//go:build go1.22

package cppfile_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
)

// inFull reports whether to run the slow tests, and those that need more than g++.
func inFull() bool { return os.Getenv("IMPARTIAL_FULL") != "" }

const strict = " -Wall -Wextra -Werror -pedantic-errors -Wno-long-long"

func TestMain(m *testing.M) {
	os.Unsetenv("GOARCH") // int has 64 bits in C++, so it must in the Go beside it
	os.Exit(m.Run())
}

// A toolchain is a command that builds C++, and the form of the file that it gets.
type toolchain struct {
	command  string
	noPragma bool
	noInline bool // forced inlining and the optimiser take most of a build's time
}

var (
	quick      = toolchain{"g++ -std=c++98" + strict, true, true}
	luogu      = toolchain{"g++ -std=c++98 -O2" + strict, true, false}
	bits32     = toolchain{"g++ -std=c++20 -m32" + strict, false, false}
	clang      = toolchain{"clang++ -std=c++17 -Wno-self-assign-overloaded" + strict, true, true}
	mingw      = toolchain{"i686-w64-mingw32-g++ -std=c++98 -static" + strict, false, false}
	sanitizers = toolchain{"g++ -fsanitize=address,undefined -fno-sanitize-recover=all -w", true, true}
)

func skipUnlessFull(t *testing.T) {
	if !inFull() {
		t.Skip("needs IMPARTIAL_FULL")
	}
}

func skipUnlessCppIsBuilt(t testing.TB) {
	if testing.Short() {
		t.Skip("builds programs")
	} else if _, err := exec.LookPath("g++"); err != nil && !inFull() {
		t.Skip("no g++ to build the C++ with")
	}
}

func translate(program *load.Program) ([]byte, error) {
	return cppfile.Options{}.Translate(program, reach.Find(program))
}

func mustLoad(t testing.TB, path string) *load.Program {
	t.Helper()
	sources, err := load.FindSolution(path)
	if err != nil {
		t.Fatal(err)
	}
	program, err := load.Load(sources)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func writeFile(t testing.TB, name string, text []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, text, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func mustRun(t testing.TB, words ...string) {
	t.Helper()
	if output, err := exec.Command(words[0], words[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%.3000s", words, err, output)
	}
}

// build runs a compiler, and returns the program.
func build(t testing.TB, compiler, source string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program.exe")
	mustRun(t, append(strings.Fields(compiler), "-o", program, source)...)
	return program
}

// source returns the path of a program's translation.
func (c toolchain) source(t testing.TB, program *load.Program) string {
	t.Helper()
	text, err := cppfile.Options{NoPragma: c.noPragma}.Translate(program, reach.Find(program))
	if err != nil {
		t.Fatal(err)
	}
	if !isASCII(string(text)) {
		t.Error("the C++ is not ASCII")
	}
	if c.noInline {
		text = bytes.ReplaceAll(text, []byte("__attribute__((always_inline))"), nil)
	}
	return writeFile(t, "main.cpp", text)
}

func (c toolchain) build(t testing.TB, program *load.Program) string {
	t.Helper()
	return build(t, c.command, c.source(t, program))
}

// A trial is one run of a program.
type trial struct {
	args     []string
	stdin    string
	freesAll bool // the sanitizers are to report any leak
}

type outcome struct {
	stdout, stderr string
	status         int
}

func (c trial) run(program string) outcome {
	var stdout, stderr strings.Builder
	command := exec.Command(program, c.args...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(c.stdin), &stdout, &stderr
	command.Env = append(os.Environ(), fmt.Sprint("ASAN_OPTIONS=detect_stack_use_after_return=1:detect_leaks=", c.freesAll),
		"GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.perturb=165") // so that freed memory is garbage
	command.Run()
	return outcome{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

// sameAsGo runs a Go program and its translation, which must agree on output
// and status. A panic's text may differ, but is one line.
func sameAsGo(t *testing.T, path string, trials []trial) {
	t.Helper()
	t.Parallel()
	skipUnlessCppIsBuilt(t)
	program, toolchains := mustLoad(t, path), []toolchain{quick}
	if inFull() {
		toolchains = []toolchain{luogu, bits32, clang, sanitizers}
		mustRun(t, "sh", "testdata/oldgcc.sh", bits32.source(t, program))
	}
	original, wants := build(t, "go build -buildvcs=false -ldflags=-w", path), make([]outcome, len(trials))
	for i, c := range trials {
		wants[i] = c.run(original)
	}
	for _, toolchain := range toolchains {
		translation, failures := toolchain.build(t, program), 0
		for i, c := range trials {
			if difference := differ(c.run(translation), wants[i]); difference != "" {
				t.Errorf("%s, with %q on %.200q: %s", toolchain.command, c.args, c.stdin, difference)
				if failures++; failures == 10 {
					t.FailNow()
				}
			}
		}
	}
}

func differ(got, want outcome) string {
	if want.status == 2 && strings.HasPrefix(got.stderr, "panic: ") && strings.Count(got.stderr, "\n") == 1 {
		want.stderr = got.stderr
	}
	if !isASCII(want.stderr) || strings.Contains(want.stderr, `\u`) { // a token that C++ quotes as bytes
		got.stderr, want.stderr = quotation.ReplaceAllString(got.stderr, ""), quotation.ReplaceAllString(want.stderr, "")
	}
	gotLines, wantLines := got.lines(), want.lines()
	for i := range gotLines {
		if gotLines[i] != wantLines[i] {
			return fmt.Sprintf("line %d is\n%.300q, want\n%.300q\n%.1000s", i+1, gotLines[i], wantLines[i], got.stderr)
		}
	}
	return ""
}

var quotation = regexp.MustCompile(`".*"`)

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(char rune) bool { return char > '~' })
}

// lines ends with one that holds stderr and the status.
func (o outcome) lines() []string {
	return append(strings.Split(o.stdout, "\n"), fmt.Sprintf("\nstatus %d: %s", o.status, o.stderr))
}
