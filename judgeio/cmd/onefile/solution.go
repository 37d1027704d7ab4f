//go:build go1.22

package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// findSolution lists the package in a directory or a file.
func findSolution(operands []string) (*listing, error) {
	path, err := filepath.Abs(operands[0])
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(operands[0])
	if err != nil {
		return nil, err
	}
	dir, patterns := path, []string{"."}
	if !info.IsDir() {
		if filepath.Ext(path) != ".go" {
			return nil, fmt.Errorf("%s: not a directory or a .go file", operands[0])
		}
		dir, patterns = filepath.Dir(path), []string{path}
	}
	tool, err := toolchainIn(dir)
	if err != nil {
		return nil, err
	}
	outsideModule := tool.GOMOD == os.DevNull
	if info.IsDir() && outsideModule { // there, go list takes only files
		patterns, _ = fs.Glob(os.DirFS(dir), "*.go")
		for i, name := range patterns {
			patterns[i] = filepath.Join(dir, name)
		}
	}
	packages, err := tool.listWithImports(patterns...)
	if err == nil && len(packages) == 0 {
		err = fmt.Errorf("%s: no Go package", operands[0])
	}
	if err == nil && outsideModule {
		tool.dir, packages = borrowModule(dir, patterns, packages)
	}
	return &listing{toolchain: tool, packages: packages}, err
}

// borrowModule lists files again from the search directory that resolves the
// most of their imports, so that a solution needs no go.mod of its own.
func borrowModule(dir string, files []string, packages []*listedPackage) (string, []*listedPackage) {
	for _, other := range searchDirs() {
		if countMissing(packages) == 0 {
			break
		}
		relisted, _ := (&toolchain{dir: other}).listWithImports(files...)
		if len(relisted) > 0 && countMissing(relisted) < countMissing(packages) {
			dir, packages = other, relisted
		}
	}
	return dir, packages
}

func countMissing(packages []*listedPackage) (count int) {
	for _, listed := range packages {
		if listed.Name == "" {
			count++
		}
	}
	return count
}
