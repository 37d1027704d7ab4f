//go:build go1.22

package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/trial"
)

// buildAndRun is -run.
func buildAndRun(recipe trial.Recipe, c *console) error {
	return trial.With(func(w *trial.Workspace) error {
		program, err := w.Build(recipe)
		if err != nil {
			return err
		}
		return w.Run(program, c.stdin, c.stdout, c.stderr)
	})
}

// A testSet is what -test and -checker name. It has at most one of the two checkers.
type testSet struct {
	cases        []trial.Case
	goChecker    *result
	builtChecker *trial.Program
	paths        []string // of all that they read
}

func (opts options) findTest(warn func(string)) (set testSet, err error) {
	if opts.testDir == "" {
		return set, nil
	}
	if tolerance := opts.rules.Tolerance; tolerance != nil && tolerance.IsAtLeastOne() {
		warn("warning: a -tolerance of 1 or more accepts 0 for any number; one millionth is 1e-6")
	}
	if opts.checker != "" {
		if err := set.findChecker(opts.checker, warn); err != nil {
			return set, err
		}
	}
	set.cases, err = trial.FindCases(opts.testDir, warn)
	for _, c := range set.cases {
		set.paths = append(set.paths, c.Paths()...)
	}
	return set, err
}

// findChecker takes a directory or a .go file for source, and all else for a built program.
func (set *testSet) findChecker(path string, warn func(string)) (err error) {
	info, _ := os.Stat(path)
	if filepath.Ext(path) == ".go" || info != nil && info.IsDir() {
		set.goChecker, set.paths, err = bundleChecker(path, warn)
		if err != nil {
			return checkerError(err)
		}
		return nil
	}
	set.builtChecker, err = trial.Built(path)
	if err != nil {
		return fmt.Errorf("the checker must be a .go file or a built program: %w", err)
	}
	set.paths = []string{path}
	return nil
}

// bundleChecker heeds none of the judge's rules, since a checker is never submitted.
func bundleChecker(operand string, warn func(string)) (file *result, paths []string, err error) {
	sources, err := load.FindSolution(operand)
	if err != nil {
		return nil, nil, err
	}
	program, err := load.Load(sources)
	if err != nil {
		return nil, nil, err
	}
	file, err = newJob(options{}, program, warn).writeGo(false)
	return file, sources.Paths(), err
}

func checkerError(err error) error { return fmt.Errorf("the checker does not build: %w", err) }

// judge is -test.
func (set testSet) judge(recipe trial.Recipe, rules trial.Rules, c *console) error {
	return trial.With(func(w *trial.Workspace) (err error) {
		rules.Checker = set.builtChecker
		if set.goChecker != nil {
			if rules.Checker, err = w.Build(set.goChecker.recipe); err != nil {
				return checkerError(err)
			}
		}
		program, err := w.Build(recipe)
		if err != nil {
			return err
		}
		return w.Test(program, set.cases, rules, c.println, c.warn)
	})
}
