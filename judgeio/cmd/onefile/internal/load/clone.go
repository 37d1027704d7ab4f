//go:build go1.22

package load

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Module is the import path of the library that onefile belongs to.
const Module = "github.com/impartial/impartial"

// findClone returns the directory of Module that onefile was built from.
func findClone() (string, error) {
	_, source, _, _ := runtime.Caller(0)
	if !filepath.IsAbs(source) {
		return "", errors.New("onefile was built with -trimpath, so it cannot find its clone: install it again without")
	}
	dir := filepath.FromSlash(strings.TrimSuffix(source, "/judgeio/cmd/onefile/internal/load/clone.go"))
	if _, err := os.Stat(filepath.Join(dir, "go.mod")); err != nil {
		return "", fmt.Errorf("the clone that onefile was built from is no longer at %s: install it again", dir)
	}
	return dir, nil
}

// searchDirs returns the current directory, then the clone.
func searchDirs() []string {
	here, _ := os.Getwd()
	if clone, err := findClone(); err == nil {
		return []string{here, clone}
	}
	return []string{here}
}

// whyNoClone returns the reason why the clone cannot be used, if there is one.
func (t *Toolchain) whyNoClone() error {
	if t.GO111MODULE == "off" {
		return errors.New("GO111MODULE is off, so go finds no modules: set it to on")
	}
	_, err := findClone()
	return err
}

// borrowModule lists files again from the search directory that resolves the
// most of their imports, so that a solution needs no go.mod of its own.
func (s *Sources) borrowModule(files []string) {
	for _, dir := range searchDirs() {
		if len(missing(s.packages)) == 0 {
			break
		}
		relisted, _ := (&Toolchain{dir: dir}).listWithImports(nil, files...)
		if len(relisted) > 0 && len(missing(relisted)) < len(missing(s.packages)) {
			s.toolchain.dir, s.packages = dir, relisted
		}
	}
}

// requireClone lists again as if go.mod required the clone, if it lacks Module.
func (s *Sources) requireClone(changes overlay, patterns []string) {
	clone, err := findClone()
	if err != nil || !slices.ContainsFunc(missing(s.packages), isOurs) {
		return
	}
	text, err := os.ReadFile(s.toolchain.GOMOD)
	if err != nil {
		return
	}
	changes[s.toolchain.GOMOD] = fmt.Appendf(text, "\nrequire %s v0.0.0\nreplace %[1]s v0.0.0 => %q\n", Module, clone)
	if relisted, err := s.toolchain.listWithImports(changes, patterns...); err == nil {
		s.packages = relisted
	}
}

// explainMissing gives the true cause for those of our packages that were not found.
func (s *Sources) explainMissing() {
	for _, listed := range missing(s.packages) {
		if cause := s.toolchain.whyNoClone(); cause != nil && isOurs(listed) && listed.Error != nil {
			listed.Error.Err = fmt.Sprintf("no package %s: %v", listed.ImportPath, cause)
		}
	}
}

func missing(packages []*listedPackage) []*listedPackage {
	return slices.DeleteFunc(slices.Clone(packages), func(listed *listedPackage) bool { return listed.Name != "" })
}

func isOurs(listed *listedPackage) bool {
	return strings.HasPrefix(listed.ImportPath, Module+"/")
}
