//go:build go1.22

package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

func checkOutputIsNoInput(output string, inputs []string) error {
	target, err := os.Stat(output)
	if err != nil {
		return nil // there is nothing to overwrite
	}
	for _, input := range inputs {
		if info, err := os.Stat(input); err == nil && os.SameFile(info, target) {
			return fmt.Errorf("%s is an input, so -o will not overwrite it; write to another directory", output)
		}
	}
	return nil
}

// joinsPackage reports whether output is a Go file in the directory solution,
// where it declares everything a second time.
func joinsPackage(output, solution string) bool {
	outputDir, _ := os.Stat(filepath.Dir(output))
	solutionDir, _ := os.Stat(solution)
	return filepath.Ext(output) == ".go" && os.SameFile(outputDir, solutionDir)
}

// writeOutput writes to stdout, or replaces the file at path in one step.
func writeOutput(path string, text []byte, stdout io.Writer) error {
	if path == "" {
		_, err := stdout.Write(text)
		return err
	}
	mode := os.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() { // a device or a pipe must stay one
			return os.WriteFile(path, text, mode)
		}
		mode = info.Mode().Perm()
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".onefile")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(text)
	if err := errors.Join(err, draft.Chmod(mode), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
