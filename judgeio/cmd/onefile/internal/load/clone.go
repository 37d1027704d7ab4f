//go:build go1.22

package load

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Module is the import path of the library that onefile belongs to.
const Module = "github.com/impartial/impartial"

// thisFile is the path that this file had when onefile was built.
var _, thisFile, _, _ = runtime.Caller(0)

// FindClone returns the directory of Module that onefile was built from.
func FindClone() (string, error) {
	if !filepath.IsAbs(thisFile) {
		return "", errors.New("onefile was built with -trimpath, so it cannot find its clone: install it again without")
	}
	dir := filepath.FromSlash(strings.TrimSuffix(thisFile, "/judgeio/cmd/onefile/internal/load/clone.go"))
	if _, err := os.Stat(filepath.Join(dir, "go.mod")); err != nil {
		return "", fmt.Errorf("the clone that onefile was built from is no longer at %s: install it again", dir)
	}
	return dir, nil
}

// searchPlaces returns the current directory, then the clone.
func searchPlaces() []place {
	here, _ := os.Getwd()
	if clone, err := FindClone(); err == nil {
		return []place{{dir: here}, {dir: clone, alone: true}}
	}
	return []place{{dir: here}}
}

// whyNoClone returns the reason why the clone cannot be used, if there is one.
func (t *Toolchain) whyNoClone() error {
	if t.GO111MODULE == "off" {
		return errors.New("GO111MODULE is off, so go finds no modules: set it to on")
	}
	_, err := FindClone()
	return err
}

// relist lists again from another place, and keeps that if it finds more of the
// packages that matter.
func (s *Sources) relist(from place, hidden, patterns []string, matters func(*listedPackage) bool) {
	lacks := func(packages []*listedPackage) (count int) {
		if len(packages) == 0 {
			return math.MaxInt
		}
		for _, listed := range missing(packages) {
			if matters(listed) {
				count++
			}
		}
		return count
	}
	if lacks(s.packages) == 0 || from == s.toolchain.place {
		return
	}
	if relisted, _ := from.listWithImports(hidden, patterns...); lacks(relisted) < lacks(s.packages) {
		s.toolchain.place, s.packages = from, relisted
	}
}

// borrowModule lists files from the search place that resolves the most of their
// imports, so that a solution needs no go.mod of its own.
func (s *Sources) borrowModule(files []string) {
	for _, from := range searchPlaces() {
		s.relist(from, nil, files, func(*listedPackage) bool { return true })
	}
}

// completeModule finds a module's own packages where a workspace or a vendor
// folder hides them, and takes from the clone those of ours that it lacks.
func (s *Sources) completeModule(hidden, patterns []string) {
	s.relist(place{dir: s.toolchain.dir, alone: true}, hidden, patterns, func(listed *listedPackage) bool { return !IsOurs(listed.ImportPath) })
	var ours []string
	for _, listed := range missing(s.packages) {
		if IsOurs(listed.ImportPath) {
			ours = append(ours, listed.ImportPath)
		}
	}
	if clone, err := FindClone(); err == nil && ours != nil {
		found, _ := place{dir: clone, alone: true}.listWithImports(nil, ours...)
		s.packages = merge(slices.DeleteFunc(found, isMissing), s.packages)
	}
}

// merge appends to first those of second that it lacks.
func merge(first, second []*listedPackage) []*listedPackage {
	for _, listed := range second {
		if !slices.ContainsFunc(first, func(known *listedPackage) bool { return known.ImportPath == listed.ImportPath }) {
			first = append(first, listed)
		}
	}
	return first
}

// explainMissing gives the true cause for those of our packages that were not found.
func (s *Sources) explainMissing() {
	for _, listed := range missing(s.packages) {
		if cause := s.toolchain.whyNoClone(); cause != nil && IsOurs(listed.ImportPath) && listed.Error != nil {
			listed.Error.Err = fmt.Sprintf("no package %s: %v", listed.ImportPath, cause)
		}
	}
}

func missing(packages []*listedPackage) []*listedPackage {
	return slices.DeleteFunc(slices.Clone(packages), func(listed *listedPackage) bool { return !isMissing(listed) })
}

func isMissing(listed *listedPackage) bool { return listed.Name == "" }

// IsOurs reports whether an import path lies in Module.
func IsOurs(path string) bool { return strings.HasPrefix(path, Module+"/") }
