package docs_test

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

func TestLinksLeadToFiles(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]+)[#)]`)
	for _, page := range pages(t) {
		for _, target := range link.FindAllStringSubmatch(readFile(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), target[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

// An indexEntry is what the index says of an example that its source says too.
type indexEntry struct {
	Functions map[string]bool
	OldestGo  string
}

func TestIndexListsExactlyTheExamples(t *testing.T) {
	functionsIn := func(text, closer string) map[string]bool {
		names := map[string]bool{}
		for _, match := range regexp.MustCompile(`(\w+)\.[A-Z]\w*`+closer).FindAllStringSubmatch(text, -1) {
			for _, pkg := range libraryPackages {
				if match[1] == pkg && pkg != "judgeio" {
					names[strings.TrimRight(match[0], "(`")] = true
				}
			}
		}
		return names
	}
	listed := map[string]indexEntry{}
	row := regexp.MustCompile(`(?m)^\| \[(\w+)\]\(.+\) \| .+ \| .+ \| (.+) \| (.+) \|$`)
	for _, cells := range row.FindAllStringSubmatch(readFile(t, "../examples/README.md"), -1) {
		listed[cells[1]] = indexEntry{functionsIn(cells[2], "`"), cells[3]}
	}
	for _, path := range matching(t, "../examples/*/main.go") {
		name, want := filepath.Base(filepath.Dir(path)), indexEntry{functionsIn(readFile(t, path), `\(`), "1.13"}
		if want.Functions["sg.NewGame"] { // CI builds each example with the version chosen so
			want.OldestGo = "1.18"
		}
		if !reflect.DeepEqual(listed[name], want) {
			t.Errorf("%s is listed as %v, want %v", name, listed[name], want)
		}
		delete(listed, name)
	}
	for name := range listed {
		t.Errorf("%s is listed, but does not exist", name)
	}
}
