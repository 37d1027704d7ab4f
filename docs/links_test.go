package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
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
