//go:build go1.22

package main

import (
	"cmp"
	"fmt"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/gofile"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/oldgo"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
)

// generate returns the text that opts ask for.
func generate(opts options, warn func(string)) ([]byte, error) {
	sources, err := opts.findSources()
	if err != nil {
		return nil, err
	}
	if err := checkOutputIsNoInput(opts.output, sources.Paths()); err != nil {
		return nil, err
	}
	program, err := load.Load(sources)
	if err != nil {
		return nil, err
	}
	used := reach.Find(program)
	target := cmp.Or(opts.target, program.Toolchain.Language())
	return fit(opts.limit, func(compact bool) ([]byte, error) {
		file, err := gofile.Write(program, used, gofile.Options{Form: opts.form(), Target: target, Compact: compact})
		if err != nil {
			return nil, err
		}
		if compact {
			return file.Text, nil
		}
		return file.Text, oldgo.Check(program, used, file, target, warn)
	})
}

// fit returns the text with library comments if it is short enough, else without.
func fit(limit int, write func(compact bool) ([]byte, error)) ([]byte, error) {
	text, err := write(false)
	if err == nil && len(text) > limit {
		text, err = write(true)
	}
	if err == nil && len(text) > limit {
		err = fmt.Errorf("the file has %d bytes even without library comments, and -limit is %d", len(text), limit)
	}
	return text, err
}

func (opts options) findSources() (*load.Sources, error) {
	if opts.snippet {
		return load.FindSnippet(opts.operands)
	}
	return load.FindSolution(opts.operands[0])
}

func (opts options) form() gofile.Form {
	if opts.snippet {
		return gofile.Snippet
	}
	return gofile.Whole
}
