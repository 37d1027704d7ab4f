//go:build go1.22

package main

import (
	"fmt"
	"go/format"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var fileHeader = regexp.MustCompile(`(?m)^-- (.+) --\n`)

// unpack writes the files of a case as the module "m", which requires ours.
// It returns the case's directives, the "key: value" lines above the files.
func unpack(t *testing.T, archive string) (dir string, directives map[string][]string) {
	dir, directives = t.TempDir(), map[string][]string{"module": {"1.22"}}
	texts := fileHeader.Split(archive, -1)
	for i, header := range fileHeader.FindAllStringSubmatch(archive, -1) {
		writeFile(t, filepath.Join(dir, header[1]), texts[i+1])
	}
	for _, line := range strings.Split(texts[0], "\n") {
		key, value, _ := strings.Cut(line, ": ")
		directives[key] = append(directives[key], value)
	}
	checkout, _ := filepath.Abs("../../..")
	const ours = "github.com/impartial/impartial"
	language := directives["module"][len(directives["module"])-1]
	writeFile(t, filepath.Join(dir, "go.mod"), "module m\ngo "+language+"\nrequire "+ours+" v0.0.0\nreplace "+ours+" => "+strconv.Quote(checkout)+"\n")
	return dir, directives
}

// A testCase is a module in testdata. What it prints is in its file "output".
// The directives are
//
//	module: the go line of go.mod      args: flags for onefile
//	keeps: text in the bundle          drops: text that is not
//	once: text that is there once      refused: text in the message, if there must be no bundle
//	needs: the first Go that takes it   says: text on stderr, for a formula
//	quick: not only in a full run      warns: stderr may have a warning
type testCase struct {
	dir        string
	directives map[string][]string
}

func (c testCase) directive(key string) string {
	return strings.Join(c.directives[key], " ")
}

func (c testCase) args(more ...string) []string {
	return slices.Concat(strings.Fields(c.directive("args")), more, []string{c.dir})
}

func eachCase(t *testing.T, folder string, check func(t *testing.T, c testCase)) {
	paths, _ := filepath.Glob("testdata/" + folder + "/*.txt")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			dir, directives := unpack(t, readFile(t, path))
			if module := directives["module"]; version.Compare("go"+module[len(module)-1], runtime.Version()) > 0 {
				t.Skip("needs a newer Go")
			}
			check(t, testCase{dir, directives})
		})
	}
}

func TestRefusals(t *testing.T) {
	eachCase(t, "refused", func(t *testing.T, c testCase) {
		wantRefusal(t, 1, strings.Join(c.directives["refused"], "..."), c.args()...)
	})
}

func TestVersions(t *testing.T) {
	skipIfShort(t)
	eachCase(t, "versions", func(t *testing.T, c testCase) {
		needs := c.directive("needs")
		minor, _ := strconv.Atoi(strings.TrimPrefix(needs, "1."))
		wantRefusal(t, 1, "main.go:...requires go"+needs+" or later", c.args("-go", fmt.Sprint("1.", minor-1))...)
		if _, stderr, status := onefile(c.args("-go", needs)...); status != 0 {
			t.Error(stderr)
		}
	})
}

// TestBundles builds all the bundles with one go command.
func TestBundles(t *testing.T) {
	skipIfShort(t)
	module := t.TempDir()
	writeFile(t, filepath.Join(module, "go.mod"), "module bundles\ngo "+strings.TrimPrefix(version.Lang(runtime.Version()), "go")+"\n")
	t.Run("text", func(t *testing.T) {
		eachCase(t, "bundled", func(t *testing.T, c testCase) {
			dir := filepath.Join(module, filepath.Base(t.Name()))
			writeFile(t, filepath.Join(dir, "main.go"), c.checkText(t))
			writeFile(t, filepath.Join(dir, "output"), readFile(t, filepath.Join(c.dir, "output")))
		})
	})
	if !isFull() { // this compiles them, but does not link, which is slow
		mustRun(t, module, "go", "list", "-export", "./...")
		return
	}
	programs := t.TempDir()
	mustRun(t, module, "go", "build", "-ldflags=-s -w", "-o", programs, "./...")
	entries, _ := os.ReadDir(programs)
	for _, entry := range entries {
		dir := filepath.Join(module, strings.TrimSuffix(entry.Name(), ".exe"))
		if got, want := mustRun(t, dir, filepath.Join(programs, entry.Name())), readFile(t, filepath.Join(dir, "output")); got != want {
			t.Errorf("%s prints\n%s\nwant\n%s\n%s", entry.Name(), got, want, readFile(t, filepath.Join(dir, "main.go")))
		}
	}
}

func (c testCase) checkText(t *testing.T) (bundle string) {
	bundle, stderr, status := onefile(c.args()...)
	if status != 0 || stderr != "" {
		t.Fatalf("status %d: %s", status, stderr)
	}
	if formatted, _ := format.Source([]byte(bundle)); string(formatted) != bundle {
		t.Error("gofmt changes the bundle")
	}
	c.checkDirectives(t, bundle)
	return bundle
}

func (c testCase) checkDirectives(t *testing.T, bundle string) {
	for directive, texts := range c.directives {
		for _, text := range texts {
			if n := strings.Count(bundle, text); directive == "keeps" && n == 0 || directive == "drops" && n > 0 || directive == "once" && n != 1 {
				t.Errorf("not so: %s %q", directive, text)
			}
		}
	}
	if t.Failed() {
		t.Log(bundle)
	}
}

// A release is a go command, and its version as "1.13".
type release struct{ command, version string }

var (
	installed   = release{"go", strings.TrimPrefix(version.Lang(runtime.Version()), "go")}
	oldReleases = []release{{"go1.13.15", "1.13"}, {"go1.18.5", "1.18"}}
)

func givenReleases(t *testing.T) []release {
	needFull(t)
	return append([]release{installed}, oldReleases...)
}

func (r release) do(dir string, args ...string) (output string, err error) {
	command := exec.Command(r.command, args...)
	command.Dir = dir
	text, err := command.CombinedOutput()
	return string(text), err
}

// run runs source as a lone file.
func (r release) run(t *testing.T, source string) (output string, err error) {
	return r.do(filepath.Dir(loneFile(t, source)), "run", "a.go")
}

func TestBundlesOnReleases(t *testing.T) {
	given := givenReleases(t)
	eachCase(t, "bundled", func(t *testing.T, c testCase) {
		want := readFile(t, filepath.Join(c.dir, "output"))
		if got := mustRun(t, c.dir, "go", "run", "."); got != want || want == "" {
			t.Errorf("the original prints\n%s\nwant\n%s", got, want)
		}
		if first, _, _ := onefile(c.args()...); c.checkText(t) != first {
			t.Error("a second run gives other bytes")
		}
		for _, r := range given {
			bundle, stderr, status := onefile(c.args("-go", r.version)...)
			if status != 0 && strings.Contains(stderr, "requires go1.") {
				continue
			}
			if got, _ := r.run(t, bundle); got != want {
				t.Errorf("%son Go %s the bundle prints\n%s\nwant\n%s", stderr, r.version, got, want)
			}
		}
	})
}

// TestVersionsOnReleases wants a refusal exactly where the real Go fails.
func TestVersionsOnReleases(t *testing.T) {
	given := givenReleases(t)
	eachCase(t, "versions", func(t *testing.T, c testCase) {
		for _, r := range given {
			output, err := r.run(t, readFile(t, filepath.Join(c.dir, "main.go")))
			if _, stderr, status := onefile(c.args("-go", r.version)...); (status == 0) != (err == nil) {
				t.Errorf("Go %s says %q, and onefile %q", r.version, output, stderr)
			}
		}
	})
}
