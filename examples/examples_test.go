// Package examples_test runs every example on its testdata, so a new example
// needs no test code. NAME.in is stdin and NAME.out is stdout. If NAME.err
// exists, it is stderr and the exit status is 1.
package examples_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s (%v)", pattern, err)
	}
	return paths
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// mustRun runs a command in dir and returns its output.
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

// build compiles packages into a new directory.
func build(t *testing.T, packages string) (dir string) {
	t.Helper()
	// The test cache sees only what this process looks at, not what go build reads.
	for _, pattern := range []string{"../*/*.go", "../*/*/*.go", "../*/cmd/*/*.go"} {
		for _, path := range glob(t, pattern) {
			os.Stat(path)
		}
	}
	dir = t.TempDir()
	mustRun(t, ".", "go", "build", "-o", dir, packages)
	return dir
}

func eachExample(t *testing.T, check func(t *testing.T, name string)) {
	for _, path := range glob(t, "*/main.go") {
		name := filepath.Dir(path)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			check(t, name)
		})
	}
}

type result struct {
	Stdout, Stderr string
	Status         int
}

func run(program, input string) result {
	guard, cancel := context.WithTimeout(context.Background(), time.Minute) // against a hang
	defer cancel()
	var stdout, stderr strings.Builder
	command := exec.CommandContext(guard, program)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &stdout, &stderr
	command.Run()
	return result{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

// checkTestdata runs program on the cases of an example, as they are and as
// Windows or a web page would change them.
func checkTestdata(t *testing.T, name, program string) {
	for _, path := range glob(t, filepath.Join(name, "testdata", "*.in")) {
		stem, input := strings.TrimSuffix(path, ".in"), readFile(t, path)
		want := result{Stdout: readFile(t, stem+".out")}
		if stderr, err := os.ReadFile(stem + ".err"); err == nil {
			want.Stderr, want.Status = string(stderr), 1
		}
		for _, text := range []string{
			input,
			"\uFEFF" + strings.ReplaceAll(input, "\n", "\r\n") + "\x1a",
			strings.ReplaceAll(strings.TrimSuffix(input, "\n"), " ", "\u00a0\t\u3000"),
		} {
			if got := run(program, text); got != want {
				t.Errorf("%s as %q:\n got %#v\nwant %#v", path, text, got, want)
			}
		}
	}
}

func TestExamples(t *testing.T) {
	programs := build(t, "./...")
	eachExample(t, func(t *testing.T, name string) {
		checkTestdata(t, name, filepath.Join(programs, name))
		checkDamagedInput(t, name, filepath.Join(programs, name))
	})
}

var (
	tokenPattern   = regexp.MustCompile(`\S+`)
	refusalPattern = regexp.MustCompile(`^judgeio: line \d+: .+\n$`)
)

// checkDamagedInput spoils each of the first tokens of each case in turn. The
// program may answer or refuse, but not crash or hang.
func checkDamagedInput(t *testing.T, name, program string) {
	for _, path := range glob(t, filepath.Join(name, "testdata", "*.in")) {
		input := readFile(t, path)
		for _, token := range tokenPattern.FindAllStringIndex(input, 6) {
			before, after := input[:token[0]], input[token[1]:]
			damaged := []string{before}
			for _, bad := range []string{"-1", "0", "2147483647", "1000000000000000000", "\xff"} {
				damaged = append(damaged, before+bad+after)
			}
			for _, text := range damaged {
				got := run(program, text)
				if answered := got.Status == 0 && got.Stderr == ""; !answered && (got.Status != 1 || !refusalPattern.MatchString(got.Stderr)) {
					t.Errorf("%q: status %d, stderr %.300q", text, got.Status, got.Stderr)
				}
			}
		}
	}
}

func TestAMillionDigitsAreRefused(t *testing.T) {
	got := run(filepath.Join(build(t, "./hdu5973"), "hdu5973"), "1 2\n3 "+strings.Repeat("7", 1e6))
	if want := (result{"0\n", "judgeio: line 2: a heap of more than 20000 digits\n", 1}); got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
}
