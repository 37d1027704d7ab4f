//go:build go1.22

package main

import (
	"fmt"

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

// A testSet is what -test and -checker name.
type testSet struct {
	cases   []trial.Case
	checker *result  // or nil
	paths   []string // of all that they read
}

func (opts options) findTest(warn func(string)) (set testSet, err error) {
	if opts.testDir == "" {
		return set, nil
	}
	if opts.checker != "" {
		if set.checker, set.paths, err = bundleChecker(opts.checker, warn); err != nil {
			return set, checkerError(err)
		}
	}
	set.cases, err = trial.FindCases(opts.testDir, warn)
	for _, c := range set.cases {
		set.paths = append(set.paths, c.Paths()...)
	}
	return set, err
}

// bundleChecker heeds none of the judge's rules, since a checker stays at home.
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
		if set.checker != nil {
			if rules.Checker, err = w.Build(set.checker.recipe); err != nil {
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
