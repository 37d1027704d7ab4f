//go:build go1.22

package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/gofile"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/trial"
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
	if err := checkOutputIsNoInput(opts.output, sources.Paths()); err != nil {
		return err
	}
	program, err := load.Load(sources)
	if err != nil {
		return err
	}
	j := job{options: opts, program: program, used: reach.Find(program), warn: c.warn}
	lang := opts.language()
	text, err := j.fit(lang)
	if err != nil {
		return err
	}
	if warning := bypassesOfRun(j.program, j.used); warning != "" {
		c.warn(warning)
	}
	if opts.testDir != "" {
		if err := testCases(lang.compiler(j), text, opts.testDir, c); err != nil {
			return err
		}
	}
	if opts.output != "" {
		err = save(opts.output, text, c.warn)
	} else if !opts.run {
		_, err = c.stdout.Write(text)
	}
	if err != nil || !opts.run {
		return err
	}
	return lang.compiler(j).With(text, func(ctx context.Context, program string) error {
		return trial.Run(ctx, program, c.stdin, c.stdout, c.stderr)
	})
}

func (opts options) findSources() (*load.Sources, error) {
	switch opts.form {
	case gofile.Snippet:
		return load.FindSnippet(opts.operands)
	case gofile.Functions:
		return load.FindFunctions(opts.operands[0])
	}
	return load.FindSolution(opts.operands[0])
}

// fit returns the file, with library comments if they are wanted and fit.
func (j job) fit(lang language) ([]byte, error) {
	text, err := j.marked(lang, j.compact)
	if err == nil && len(text) > j.limit && !j.compact {
		text, err = j.marked(lang, true)
	}
	if err != nil || len(text) <= j.limit {
		return text, err
	}
	excess := fmt.Sprintf("the file has %d bytes even without library comments, and -limit is %d", len(text), j.limit)
	if !j.lenient {
		return nil, errors.New(excess)
	}
	j.warn(excess + "; name only what you need")
	return text, nil
}

// marked writes the file, and says on top of any but a snippet that it is generated.
func (j job) marked(lang language, compact bool) ([]byte, error) {
	text, err := lang.write(j, compact)
	if err != nil || j.form == gofile.Snippet || load.IsMarked(text) {
		return text, err
	}
	return append([]byte(load.Mark+"\n\n"), text...), nil
}

func testCases(compiler trial.Compiler, text []byte, dir string, c *console) error {
	cases, err := trial.FindCases(dir)
	if err != nil {
		return err
	}
	return compiler.With(text, func(ctx context.Context, program string) error {
		return trial.Test(ctx, program, cases, trial.TimeLimit, c.println)
	})
}
