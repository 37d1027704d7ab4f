// Package examples_test runs every example on its testdata, so a new example
// needs no test code. NAME.in is stdin and NAME.out is stdout. If NAME.err
// exists, it is stderr and the exit status is 1.
package examples_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// inFull reports whether to run the slow tests, and those that need more than Go.
func inFull() bool { return os.Getenv("IMPARTIAL_FULL") != "" }

// built holds the programs that tests share.
var built string

func TestMain(m *testing.M) {
	var err error
	if built, err = os.MkdirTemp("", "examples"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(built)
	m.Run()
}

func glob(t testing.TB, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s (%v)", pattern, err)
	}
	return paths
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// mustRun runs a command in dir, which has to succeed.
func mustRun(t testing.TB, dir string, args ...string) result {
	t.Helper()
	command := exec.Command(args[0], args[1:]...)
	var stderr strings.Builder
	command.Dir, command.Stderr = dir, &stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%s", args, err, output, &stderr)
	}
	return result{Stdout: string(output), Stderr: stderr.String()}
}

// build compiles a command, and returns the directory that holds it. The go
// command does not link again what is there already.
func build(t testing.TB, args ...string) (dir string) {
	t.Helper()
	if testing.Short() {
		t.Skip("builds programs")
	}
	// The test cache sees only what this process looks at, not what go build reads.
	for _, path := range glob(t, "../[a-z]*") {
		filepath.Walk(path, func(string, os.FileInfo, error) error { return nil })
	}
	mustRun(t, ".", append([]string{"go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", built}, args...)...)
	return built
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
	programs := buildExamples(t)
	t.Run("caps", func(t *testing.T) { checkCaps(t, programs) })
	t.Run("abc278g against a random judge", func(t *testing.T) { checkABC278G(t, filepath.Join(programs, "abc278g"), 24) })
	eachExample(t, func(t *testing.T, name string) {
		checkTestdata(t, name, filepath.Join(programs, name))
		checkDamagedInput(t, name, filepath.Join(programs, name))
	})
}
