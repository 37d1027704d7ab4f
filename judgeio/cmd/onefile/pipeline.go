//go:build go1.22

package main

import (
	"errors"
	"fmt"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/formula"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/gofile"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
)

// A job is a program on its way into one file.
type job struct {
	options
	program *load.Program
	used    *reach.Set
	warn    func(string)
}

// pipeline does all that opts ask for.
func pipeline(opts options, c *console) error {
	sources, err := opts.findSources()
	if err != nil {
		return err
	}
	test, err := opts.findTest(c.warn)
	if err != nil {
		return err
	}
	if err := checkOutputIsNoInput(opts.output, append(sources.Paths(), test.paths...), c.stdin); err != nil {
		return err
	}
	program, err := load.Load(sources)
	if err != nil {
		return err
	}
	program, err = formula.Options{Watched: c.isWatched(), Print: c.println, Warn: c.warn}.Replace(program)
	if err != nil {
		return err
	}
	j := newJob(opts, program, c.warn)
	file, err := j.fit()
	if err != nil {
		return err
	}
	c.warn(bypassesOfRun(j.program, j.used))
	c.warn(opts.misnamedOutput())
	if opts.testDir != "" {
		if err := test.judge(file.recipe, opts.rules, c); err != nil {
			return err
		}
	}
	if opts.output != "" {
		err = save(opts.output, file.text, c.warn)
	} else if !opts.run {
		_, err = c.stdout.Write(file.text)
	}
	if err != nil || !opts.run {
		return err
	}
	return buildAndRun(file.recipe, c)
}

func (opts options) findSources() (*load.Sources, error) {
	switch opts.form {
	case gofile.Snippet:
		return load.FindSnippet(opts.operands)
	case gofile.Functions:
		return load.FindFunctions(opts.operands[0])
	}
	return load.FindSolution(opts.operands[0], opts.checker)
}

func newJob(opts options, program *load.Program, warn func(string)) job {
	return job{options: opts, program: program, used: reach.Find(program), warn: warn}
}

// fit returns the file, with library comments if they are wanted and fit.
func (j job) fit() (*result, error) {
	write := j.writeGo
	if j.cpp {
		write = j.writeCpp
	}
	file, err := write(j.compact)
	if err == nil && len(file.text) > j.limit && !j.compact {
		file, err = write(true)
	}
	if err != nil || len(file.text) <= j.limit {
		return file, err
	}
	excess := fmt.Sprintf("the file has %d bytes even without library comments, and -limit is %d", len(file.text), j.limit)
	if !j.lenient {
		return nil, errors.New(excess)
	}
	j.warn(excess + "; name only what you need")
	return file, nil
}
