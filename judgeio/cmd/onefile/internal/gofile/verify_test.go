//go:build go1.22

package gofile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
)

// These drafts compile, but come from a plan that was spoilt.
func TestVerifyCatchesAWrongPlan(t *testing.T) {
	dir := t.TempDir()
	os.Mkdir(filepath.Join(dir, "lib"), 0o777)
	for name, text := range map[string]string{
		"go.mod":     "module m\n",
		"lib/lib.go": "package lib\nconst Size = 1\nvar Count int\n",
		"main.go": `package main
import "m/lib"
var first = func() int { return lib.Count }()
var second = func() int { return 2 }()
func main() { Size := 2; println(Size, lib.Size) }`,
	} {
		os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666)
	}
	sources, err := load.FindSolution(dir)
	if err != nil {
		t.Fatal(err)
	}
	program, err := load.Load(sources)
	if err != nil {
		t.Fatal(err)
	}
	used := reach.Find(program)
	for want, spoil := range map[string]func(*renderer){
		"<nil>": func(*renderer) {},
		"main.go:5:44: " + unfaithful + "Size would mean something else":                 func(r *renderer) { clear(r.names.renamed) },
		"main.go:4:5: " + unfaithful + "variables would be initialised in another order": func(r *renderer) { r.start.variablesFirst = false },
	} {
		r := plan(program, used, Options{Target: "go1.22"})
		spoil(r)
		if _, err := verify(program, used, r.render()); !strings.HasSuffix(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
