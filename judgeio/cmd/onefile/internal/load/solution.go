//go:build go1.22

package load

import (
	"errors"
	"fmt"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
)

// FindSolution lists the package in a directory or a file.
func FindSolution(operand string) (*Sources, error) {
	path, err := filepath.Abs(operand)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(operand)
	if err != nil {
		return nil, err
	}
	dir, patterns := path, []string{"."}
	if !info.IsDir() {
		if filepath.Ext(path) != ".go" {
			return nil, fmt.Errorf("%s: not a directory or a .go file", operand)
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
		err = fmt.Errorf("%s: no Go package", operand)
	}
	if err == nil && outsideModule {
		tool.dir, packages = borrowModule(dir, patterns, packages)
	}
	return &Sources{toolchain: tool, packages: packages, finish: (*Program).takeSolution}, err
}

// borrowModule lists files again from the search directory that resolves the
// most of their imports, so that a solution needs no go.mod of its own.
func borrowModule(dir string, files []string, packages []*listedPackage) (string, []*listedPackage) {
	for _, other := range searchDirs() {
		if countMissing(packages) == 0 {
			break
		}
		relisted, _ := (&Toolchain{dir: other}).listWithImports(files...)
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

// takeSolution makes the last package the main one.
func (p *Program) takeSolution(packages []*Package) error {
	if len(packages) == 0 {
		return errors.New("a package of the standard library is no solution")
	}
	p.Main = packages[len(packages)-1]
	if _, ok := p.Main.Types.Scope().Lookup("main").(*types.Func); !ok || p.Main.Types.Name() != "main" {
		return p.ErrorAt(p.Main.Files[0].Package, "no main: a solution is a package main with a func main")
	}
	return nil
}
