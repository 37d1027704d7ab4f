package sg_test

import (
	"go/build"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func outputOf(t *testing.T, command ...string) string {
	t.Helper()
	output, err := exec.Command(command[0], command[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output)
	}
	return string(output)
}

// A call for each move would halve the speed. Each Add is at the edge of the
// compiler's budget, which differs between releases.
func TestWhatMustInline(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the compiler")
	}
	goCommands := []string{"go"}
	if fullTests() {
		goCommands = append(goCommands, "go1.13.15", "go1.18.5")
	}
	for _, goCommand := range goCommands {
		names := []string{"(*DenseTurn).Add", "(*DenseGains).Add", "SpanGains.Add", "(*mexCollector).add"}
		if goCommand == "go" && strings.Contains(strings.Join(build.Default.ReleaseTags, " "), "go1.26") {
			names = append(names, "SpanMargin", "Table", "Table2", "Table3", "(*tableMex).adder", "Sieve", "Retrograde")
		}
		report := outputOf(t, goCommand, "build", "-gcflags=-m", "densesearch.go", "denseminimax.go", "densespan.go",
			"outcome.go", "mex.go", "heaptable.go", "heapgrid.go", "heapsieve.go", "graphretrograde.go")
		for _, name := range names {
			if !regexp.MustCompile(`can inline ` + regexp.QuoteMeta(name) + `\s`).MatchString(report) {
				t.Errorf("%s cannot inline %s", goCommand, name)
			}
		}
	}
}

func TestDenseSubmissions(t *testing.T) {
	if !fullTests() {
		t.Skip("builds onefile and C++; set IMPARTIAL_FULL")
	}
	dir := t.TempDir()
	onefile, source, program := filepath.Join(dir, "onefile"), filepath.Join(dir, "a.cpp"), filepath.Join(dir, "a")
	outputOf(t, "go", "build", "-o", onefile, "../judgeio/cmd/onefile")
	if size := len(outputOf(t, onefile, "testdata/squares.go")); size >= 6500 {
		t.Errorf("a solution with all of DenseSearch has %d bytes", size)
	}
	outputOf(t, onefile, "-cpp", "-o", source, "testdata/longplay.go")
	outputOf(t, "g++", "-O0", "-o", program, source)
	wantEqual(t, "C++ on a stack of 1 MB", outputOf(t, "sh", "-c", `ulimit -s 1024 && exec "$0"`, program), "true 6000002\n")
}
