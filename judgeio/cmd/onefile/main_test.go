//go:build go1.22

package main

import (
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func onefile(args ...string) (stdout, stderr string, status int) {
	var out, messages strings.Builder
	status = run(args, &out, &messages)
	return out.String(), messages.String(), status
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
func wantRefusal(t *testing.T, wantStatus int, cause string, args ...string) {
	t.Helper()
	stdout, stderr, status := onefile(args...)
	if status != wantStatus || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(filepath.ToSlash(stderr), cause) {
		t.Errorf("onefile %q: status %d, %d bytes, stderr %q; want status %d and %q", args, status, len(stdout), stderr, wantStatus, cause)
	}
}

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

// TestCases bundles each module in testdata. The directives are
//
//	module: the go line of go.mod      args: flags for onefile
//	keeps: text in the bundle          drops: text that is not
//	refused: text in the message, if there must be no bundle
func TestCases(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*/*.txt")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			dir, directives := unpack(t, readFile(t, path))
			args := append(strings.Fields(strings.Join(directives["args"], " ")), dir)
			for _, cause := range directives["refused"] {
				wantRefusal(t, 1, cause, args...)
			}
			if directives["refused"] == nil {
				checkBundle(t, dir, args, directives)
			}
		})
	}
}

func checkBundle(t *testing.T, dir string, args []string, directives map[string][]string) {
	bundle, stderr, status := onefile(args...)
	if status != 0 || stderr != "" {
		t.Fatalf("status %d: %s", status, stderr)
	}
	if got, want := runAlone(t, bundle), mustRun(t, dir, "go", "run", "."); got != want || want == "" {
		t.Errorf("the bundle prints\n%s\nand the original\n%s", got, want)
	}
	if formatted, _ := format.Source([]byte(bundle)); string(formatted) != bundle {
		t.Error("gofmt changes the bundle")
	}
	if again, _, _ := onefile(args...); again != bundle {
		t.Error("a second run gives other bytes")
	}
	for directive, want := range map[string]bool{"keeps": true, "drops": false} {
		for _, text := range directives[directive] {
			if strings.Contains(bundle, text) != want {
				t.Errorf("not so: %s %q", directive, text)
			}
		}
	}
	if t.Failed() {
		t.Log(bundle)
	}
}

func TestLoopVariables(t *testing.T) {
	const prelude = `module: 1.21
-- main.go --
package main
import ("fmt"; "sort"; "strings")
type box struct{ n int; row [2]int }
func (b *box) grow() { b.n++ }
func (b *box) leak() { kept = &b.n }
func (b box) copy() { kept = &b }
func call(f func()) { if f != nil { f() } }
func relay(f func()) { call(func() { f() }) }
func store(f func()) { kept = f }
func back(p *box) *box { return p }
var kept interface{}
var _, _, _ = fmt.Sprint, sort.Ints, strings.Map
func main() { for i := 0; i < 2; i++ { _ = loop() } }
func loop() *int {
	for i, v := range []box{{}, {}} {
		_, _ = i, v
`
	for body, outlives := range map[string]bool{
		"func() { kept = i }()":                              false,
		"sort.Search(9, func(j int) bool { return j > i })":  false,
		"var f func(); f = func() { if i < 0 { f() } }; f()": false,
		"fmt.Sscan(`1`, &v.row[0])":                          false,
		"p := &v; p.n++; (*p).grow(); kept = *p":             false,
		"v.grow(); v.copy(); copy(v.row[:], v.row[1:])":      false,
		"relay(func() { v.n++ })":                            false,
		"i := i; kept = &i":                                  false,
		"return &i":                                          false,

		"kept = func() int { return i }":            true,
		"kept = &v.row[1]":                          true,
		"kept = v.row[:]":                           true,
		"kept = v.grow":                             true,
		"v.leak()":                                  true,
		"p := &v; kept = &p.n":                      true,
		"p := &v; p.leak()":                         true,
		"kept = back(&v)":                           true,
		"kept = []*int{&i}":                         true,
		"map[*int]int{}[&i]++":                      true,
		"store(func() { v.n++ })":                   true,
		"defer func() { print(i) }()":               true,
		"go call(func() { print(i) })":              true,
		"defer v.grow()":                            true,
		"f := func() { i++ }; store(func() {f()})":  true,
		"kept = func() *int { return &i }()":        true,
		"kept = (*struct{ n int; row [2]int })(&v)": true,
	} {
		t.Run(body, func(t *testing.T) {
			t.Parallel()
			dir, _ := unpack(t, prelude+body+"\n}\nreturn nil\n}\n")
			if outlives {
				wantRefusal(t, 1, "main.go:17:", dir)
			} else if _, stderr, status := onefile(dir); status != 0 {
				t.Error(stderr)
			}
		})
	}
}
