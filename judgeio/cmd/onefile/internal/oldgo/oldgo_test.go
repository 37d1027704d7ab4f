//go:build go1.22

package oldgo

import (
	"go/importer"
	"go/types"
	"strings"
	"testing"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/gofile"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
)

func TestToolchainWithoutAPIFiles(t *testing.T) {
	c := &checker{
		program: &load.Program{Standard: importer.Default(), Toolchain: &load.Toolchain{GOROOT: t.TempDir()}},
		file:    &gofile.File{Types: types.NewPackage("main", "main"), Info: load.NewInfo()},
		target:  "go1.13",
	}
	var warning string
	if err := c.standardLibrary(func(text string) { warning = text }); err != nil || !strings.Contains(warning, "not checked against go1.13") {
		t.Errorf("error %v, warning %q", err, warning)
	}
}
