package examples_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The sample has plain input, big numbers, and a generic solver with interaction.
var bundleSample = map[string]bool{"monks": true, "hdu5973": true, "abc278g": true}

var genericSolver = regexp.MustCompile(`sg\.New(Game|Search|Minimax|Partisan)\b`)

// submission runs onefile, which may report a formula but must warn of nothing.
func submission(t *testing.T, args ...string) string {
	t.Helper()
	got := mustRun(t, ".", args...)
	if strings.Contains(got.Stderr, "onefile: ") {
		t.Errorf("%v says:\n%s", args, got.Stderr)
	}
	return got.Stdout
}

func TestBundlesPassTheirTestdata(t *testing.T) {
	onefile := filepath.Join(build(t, "../judgeio/cmd/onefile"), "onefile")
	eachExample(t, func(t *testing.T, name string) {
		if !inFull() && !bundleSample[name] {
			t.Skip("needs IMPARTIAL_FULL")
		}
		// SPOJ has the oldest Go of all the judges, and the lowest limit.
		args := []string{onefile, "-judge", "spoj", name}
		if source := readFile(t, filepath.Join(name, "main.go")); strings.HasPrefix(source, "// Lanqiao") {
			args = append(args, "-go", "1.13") // all of these must do without generics
		} else if genericSolver.MatchString(source) {
			args = append(args, "-go", "1.18")
		}
		checkTestdata(t, name, compileAlone(t, submission(t, args...)))
	})
}
