//go:build go1.22

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
)

const doubler = `package main
import ("fmt"; "os")
func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(2 * n)
	if n < 0 { println("negative"); os.Exit(3) }
}`

func TestRun(t *testing.T) {
	t.Parallel()
	path := loneFile(t, doubler)
	if stdout, stderr, status := onefileWithInput("-4", "-run", path); stdout != "-8\n" || stderr != "negative\n" || status != 3 {
		t.Errorf("stdout %q, stderr %q, status %d", stdout, stderr, status)
	}
}

func TestTest(t *testing.T) {
	t.Parallel()
	dir, _ := unpack(t, "-- main.go --\n"+doubler+"\n-- test/a.in --\n2\n-- test/a.out --\n4 \r\n")
	cases, output := filepath.Join(dir, "test"), filepath.Join(t.TempDir(), "submit.go")
	if stdout, stderr, status := onefile("-test", cases, dir); status != 0 || !load.IsMarked([]byte(stdout)) || !strings.HasSuffix(stderr, " ms): ok\n") {
		t.Errorf("status %d, stderr %q", status, stderr)
	}
	writeFile(t, filepath.Join(cases, "b.in"), "3")
	writeFile(t, filepath.Join(cases, "b.out"), "7")
	stdout, stderr, status := onefile("-test", cases, "-o", output, dir)
	if _, err := os.Stat(output); status != 1 || stdout != "" || err == nil || !strings.Contains(stderr, `line 1 is "6", want "7"`) || !strings.Contains(stderr, "1 of 2 cases") {
		t.Errorf("status %d, stderr %q, file: %v", status, stderr, err)
	}
	wantRefusal(t, 1, "has no cases", "-test", t.TempDir(), dir)
}

func TestWarnsOfGoingAroundRun(t *testing.T) {
	t.Parallel()
	const head = `package main
import ("fmt"; "os"; "github.com/impartial/impartial/judgeio")
func main() { judgeio.Run(solve) }
func solve(*judgeio.Reader, *judgeio.Writer) {
`
	_, stderr, status := onefile(loneFile(t, head+"fmt.Scan()\nfmt.Println()\nfmt.Print()\nos.Exit(0) }"))
	if want := regexp.MustCompile(`^onefile: warning: .*a.go:5:5: fmt.Scan .*:6:5: fmt.Println .*:8:4: os.Exit .*\n$`); status != 0 || !want.MatchString(stderr) || strings.Contains(stderr, ":7:") {
		t.Errorf("status %d, stderr %q", status, stderr)
	}
	_, stderr, _ = onefile(loneFile(t, head+"fmt.Fscan(os.Stdin)\nfmt.Fprintln(os.Stdout) }"))
	if want := regexp.MustCompile(`:5:14: os.Stdin misses .*:6:17: os.Stdout overtakes `); !want.MatchString(stderr) {
		t.Errorf("for the streams by name: %q", stderr)
	}
	if _, stderr, _ := onefile(loneFile(t, head+"os.Stdin = nil\nfmt.Fprintln(os.Stderr, fmt.Sprint()) }")); stderr != "" {
		t.Errorf("a needless warning: %s", stderr)
	}
}
