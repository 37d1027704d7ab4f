//go:build go1.22

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const monks = "../../../examples/monks"

func TestArguments(t *testing.T) {
	if stdout, _, status := onefile("-h"); status != 0 || !strings.Contains(stdout, "Examples:") {
		t.Errorf("-h: status %d, %q", status, stdout)
	}
	wantRefusal(t, 2, "want one directory")
	wantRefusal(t, 2, "want one directory", "a", "b")
	wantRefusal(t, 2, "-snippet needs a name", "-snippet")
	wantRefusal(t, 2, "want a version such as 1.13", "-go", "13", monks)
	wantRefusal(t, 2, "-limit must be", monks, "-limit", "0")
	wantRefusal(t, 1, "no such", "no\nsuch.go")
	wantRefusal(t, 1, "not a directory or a .go file", "../../../go.mod")
}

func TestMonksIsSmall(t *testing.T) {
	bundle, stderr, _ := onefile("-go", "1.13.6", monks)
	if fromFile, _, _ := onefile(monks + "/main.go"); bundle == "" || len(bundle) >= 16000 || fromFile != bundle {
		t.Errorf("%d bytes from the directory, %d from the file; %s", len(bundle), len(fromFile), stderr)
	}
	for _, unused := range []string{"Uint64()", "Float64()", "Word()", "Printf(", "MonksWins(", "StripMove("} {
		if strings.Contains(bundle, ") "+unused) || strings.Contains(bundle, "func "+unused) {
			t.Errorf("%s is kept", unused)
		}
	}
}

func TestLimit(t *testing.T) {
	full, _, _ := onefile(monks)
	if exact, _, _ := onefile("-limit", fmt.Sprint(len(full)), monks); exact != full {
		t.Error("a bundle that just fits was changed")
	}
	short, _, _ := onefile("-limit", fmt.Sprint(len(full)-1), monks)
	_, library, _ := strings.Cut(short, "\nfunc MonksMove")
	if !strings.HasPrefix(short, "// Lanqiao") || library == "" || strings.Contains(library, "//") {
		t.Errorf("want the user's comments and no others:\n%s", short)
	}
	wantRefusal(t, 1, fmt.Sprintf("has %d bytes", len(short)), "-limit", fmt.Sprint(len(short)-1), monks)
}

func TestOutputFile(t *testing.T) {
	const library = "package lib\nconst N = 1\n"
	dir, _ := unpack(t, "-- main.go --\npackage main\nimport \"m/lib\"\nfunc main() { println(lib.N) }\n-- lib/lib.go --\n"+library)
	output := filepath.Join(t.TempDir(), "submit.go")
	writeFile(t, output, "old")
	wantRefusal(t, 1, "-limit is 9", "-o", output, "-limit", "9", dir)
	if readFile(t, output) != "old" {
		t.Error("a failure changed the old file")
	}
	want, _, _ := onefile(dir)
	if stdout, _, status := onefile(dir, "-o", output); status != 0 || stdout != "" || readFile(t, output) != want {
		t.Errorf("status %d, stdout %q, file %q", status, stdout, readFile(t, output))
	}
	if entries, _ := os.ReadDir(filepath.Dir(output)); len(entries) != 1 {
		t.Errorf("files left behind: %v", entries)
	}
	link := filepath.Join(t.TempDir(), "link.go")
	if err := os.Link(filepath.Join(dir, "lib/lib.go"), link); err != nil {
		t.Fatal(err)
	}
	for _, input := range []string{dir + "/main.go", dir + "/go.mod", link} {
		wantRefusal(t, 1, "is an input", "-o", input, dir)
	}
	wantRefusal(t, 1, "cannot write", "-o", filepath.Join(dir, "missing", "out.go"), dir)
}

func TestWarnsOfOutputInsideThePackage(t *testing.T) {
	for _, c := range []struct {
		solution, output string
		warns            bool
	}{
		{".", "submit.go", true},
		{".", "submit.txt", false},
		{".", "../submit.go", false},
		{"main.go", "submit.go", false},
	} {
		dir := filepath.Join(t.TempDir(), "solution")
		writeFile(t, filepath.Join(dir, "main.go"), "package main\nfunc main() {}\n")
		_, stderr, status := onefile("-o", filepath.Join(dir, c.output), filepath.Join(dir, c.solution))
		if status != 0 || strings.Contains(stderr, "second main") != c.warns {
			t.Errorf("%+v: status %d, stderr %q", c, status, stderr)
		}
	}
}

func TestDirectoryOutsideAnyModule(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "a.go"), "package main\nfunc main() { print(seven) }\n")
	writeFile(t, filepath.Join(dir, "b.go"), "package main\nconst seven = 7\n")
	writeFile(t, filepath.Join(dir, "a_test.go"), "package main\nconst seven = 8\n")
	if bundle, stderr, status := onefile(dir); status != 0 || runAlone(t, bundle) != "7" {
		t.Errorf("%s%s", stderr, bundle)
	}
}

func TestMisspeltImportOutsideAnyModule(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.go")
	writeFile(t, path, `package main
import _ "github.com/impartial/impartial/bash"
import _ "github.com/impartial/impartial/nimm"
func main() {}`)
	wantRefusal(t, 1, "a.go:3:8: ", path)
}

func TestWindowsSourceGivesTheSameBundle(t *testing.T) {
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

func TestSnippet(t *testing.T) {
	snippet, stderr, _ := onefile("-snippet", "nim.Move", "github.com/impartial/impartial/wythoff.Wins")
	if !strings.HasPrefix(snippet, "// Needs: import (\"math/bits\")\n") || !strings.Contains(snippet, "// nimMove returns") || strings.Contains(snippet, "nimMoves") {
		t.Fatalf("%s%s", stderr, snippet)
	}
	const main = "package main\nimport \"math/bits\"\nfunc main() { println(nimMove([]int64{3, 6, 9})); println(wythoffWins(4, 7)) }\n"
	if got := runAlone(t, main+snippet); got != "2 4 true\nfalse\n" {
		t.Errorf("the pasted snippet prints %q", got)
	}
	wantRefusal(t, 1, "nim has no Mov; it has ConsecutiveGrundy, Grundy,", "-snippet", "nim.Mov")
	wantRefusal(t, 1, `no package "nimm": check the name, or run onefile in a module`, "-snippet", "nimm.Move")
	wantRefusal(t, 1, "standard library", "-snippet", "sort.Ints")
	wantRefusal(t, 1, "requires go1.18", "-go", "1.13", "-snippet", "sg.NewGame")
}

func TestSnippetOfWholePackages(t *testing.T) {
	snippet, stderr, _ := onefile("-snippet", "judgeio", "sg", "bash")
	imports, _, _ := strings.Cut(strings.TrimPrefix(snippet, "// Needs: "), "\n")
	const main = `
func main() {
	judgeioRun(func(in *judgeioReader, out *judgeioWriter) {
		out.PrintInts(sgMustOctal(".77").Table(4))
		out.Println(bashGridWins(2, 2), sgLose)
	})
}
`
	if got := runAlone(t, "package main\n"+imports+main+snippet); got != "0 1 2 3 1\ntrue Lose\n" {
		t.Errorf("the pasted snippet prints %q; %s", got, stderr)
	}
}

func TestInstalledBinaryFindsItsSource(t *testing.T) {
	program := filepath.Join(t.TempDir(), "onefile.exe")
	mustRun(t, ".", "go", "build", "-trimpath=false", "-o", program)
	if got := mustRun(t, t.TempDir(), program, "-snippet", "bash.Wins"); !strings.Contains(got, "func bashWins(") {
		t.Errorf("in an empty directory: %s", got)
	}
	loose := t.TempDir()
	writeFile(t, filepath.Join(loose, "a.go"), `package main
import "github.com/impartial/impartial/bash"
func main() { print(bash.Grundy(23, 9)) }`)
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
