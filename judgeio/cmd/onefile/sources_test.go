//go:build go1.22

package main

import (
	"go/version"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestDirectoryOutsideAnyModule(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "a.go"), "package main\nfunc main() { print(seven) }\n")
	writeFile(t, filepath.Join(dir, "b.go"), "package main\nconst seven = 7\n")
	writeFile(t, filepath.Join(dir, "a_test.go"), "package main\nconst seven = 8\n")
	if bundle, stderr, status := onefile(dir); status != 0 || !strings.Contains(bundle, "seven = 7") {
		t.Errorf("%s%s", stderr, bundle)
	}
}

func TestMisspeltImportOutsideAnyModule(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a.go")
	writeFile(t, path, `package main
import _ "github.com/impartial/impartial/bash"
import _ "github.com/impartial/impartial/nimm"
func main() {}`)
	wantRefusal(t, 1, "a.go:3:8: ", path)
}

func TestWindowsSourceGivesTheSameBundle(t *testing.T) {
	t.Parallel()
	const source = "/* a\nb */\npackage main\nimport \"m/lib\"\nfunc main() { print(lib.Text) }"
	const library = "package lib\nconst Text = `a\nb\n` /* c\nd */\n"
	dir, _ := unpack(t, "-- main.go --\n"+source+"\n-- lib/lib.go --\n"+library)
	want, _, _ := onefile(dir)
	for name, text := range map[string]string{"main.go": source, "lib/lib.go": library} {
		writeFile(t, filepath.Join(dir, name), "\uFEFF"+strings.ReplaceAll(text, "\n", "\r\n"))
	}
	if got, stderr, _ := onefile(dir); got != want || got == "" {
		t.Errorf("got %q, want %q; %s", got, want, stderr)
	}
}

const usesBash = `package main
import "github.com/impartial/impartial/bash"
func main() { print(bash.Grundy(23, 9)) }`

func TestModuleThatLacksOurs(t *testing.T) {
	t.Parallel()
	dir, _ := unpack(t, "-- main.go --\n"+usesBash+"\n-- other.go --\npackage main\nimport \"m/lib\"\nconst n = lib.One\n-- lib/lib.go --\npackage lib\nconst One = 1\n")
	for _, goMod := range []string{"module m", "module m\n\ngo 1.22\n"} {
		writeFile(t, filepath.Join(dir, "go.mod"), goMod)
		if bundle, stderr, _ := onefile(dir); !strings.Contains(bundle, "func Grundy(") || !strings.Contains(bundle, "const One") {
			t.Errorf("%s%s", stderr, bundle)
		}
		if readFile(t, filepath.Join(dir, "go.mod")) != goMod {
			t.Error("go.mod has changed")
		}
	}
}

func TestUpToTenErrors(t *testing.T) {
	t.Parallel()
	for line, cause := range map[string]string{"var _ = missing\n": "undefined: missing", "var _ = )\n": "expected operand"} {
		_, stderr, status := onefile(loneFile(t, "package main\nfunc main() {}\n"+strings.Repeat(line, 12)))
		if lines := strings.Split(stderr, "\n"); status != 1 || len(lines) != 11 || !strings.Contains(lines[0], "a.go:3:9: "+cause) || !strings.HasPrefix(lines[9], "onefile: ") {
			t.Errorf("status %d:\n%s", status, stderr)
		}
	}
}

func TestModulesOff(t *testing.T) {
	t.Setenv("GO111MODULE", "off")
	wantRefusal(t, 1, "a.go:2:8: ...GO111MODULE is off", loneFile(t, usesBash))
	wantRefusal(t, 1, "GO111MODULE is off", "-snippet", "bash")
}

func TestInstalledBinaryFindsItsSource(t *testing.T) {
	givenReleases(t)
	program := filepath.Join(t.TempDir(), "onefile.exe")
	mustRun(t, ".", "go", "build", "-trimpath=false", "-o", program)
	if got := mustRun(t, t.TempDir(), program, "-snippet", "bash.Wins"); !strings.Contains(got, "func bashWins(") {
		t.Errorf("in an empty directory: %s", got)
	}
	loose := t.TempDir()
	writeFile(t, filepath.Join(loose, "a.go"), usesBash)
	for _, operand := range []string{"a.go", "."} {
		if got := runAlone(t, mustRun(t, loose, program, operand)); got != "3" {
			t.Errorf("%s, with no go.mod, prints %q", operand, got)
		}
	}
	// The user's own package and ours, from a module that does not require ours.
	dir, _ := unpack(t, "-- lib/lib.go --\npackage lib\nfunc One() int { return 1 }\n")
	writeFile(t, filepath.Join(dir, "go.mod"), "module m\n")
	if got := mustRun(t, dir, program, "-snippet", "m/lib.One", "bash.Wins"); !strings.Contains(got, "func libOne(") || !strings.Contains(got, "func bashWins(") {
		t.Errorf("in another module: %s", got)
	}
}

// build builds onefile with a release, and runs it with the installed Go.
func (r release) build(t *testing.T, flags ...string) func(args ...string) (output string, err error) {
	program := filepath.Join(t.TempDir(), "onefile.exe")
	if output, err := r.do(".", append([]string{"build", "-buildvcs=false", "-o", program}, flags...)...); err != nil {
		t.Fatal(err, output)
	}
	return func(args ...string) (string, error) {
		command := exec.Command(program, args...)
		command.Dir = t.TempDir()
		output, err := command.CombinedOutput()
		return string(output), err
	}
}

func TestBuiltWithTrimpath(t *testing.T) {
	givenReleases(t)
	trimmed := release{command: "go"}.build(t, "-trimpath")
	for _, args := range [][]string{{loneFile(t, usesBash)}, {"-snippet", "bash"}} {
		if output, err := trimmed(args...); err == nil || !strings.Contains(output, "built with -trimpath") {
			t.Errorf("%q: %s", args, output)
		}
	}
}

func TestBuiltWithAnOlderGo(t *testing.T) {
	for _, r := range givenReleases(t) {
		if version.Compare("go"+r.version, "go1.22") < 0 {
			continue
		}
		output, err := r.build(t)(loneFile(t, usesBash))
		if err != nil && (!strings.HasSuffix(output, "install it again\n") || strings.Count(output, "\n") != 1) {
			t.Errorf("built with Go %s: %s", r.version, output)
		}
	}
}
