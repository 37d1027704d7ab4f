//go:build go1.22

package main

import (
	"errors"
	"fmt"
	"go/format"
	"go/version"
)

// A bundle is the plan for one output file.
type bundle struct {
	*program
	*reach
	target  string
	init    initPlan
	names   *naming
	compact bool // library comments are dropped
}

// generate returns the text that opts ask for.
func generate(opts options, warn func(string)) ([]byte, error) {
	find := findSolution
	if opts.snippet {
		find = findSnippets
	}
	found, err := find(opts.operands)
	if err != nil {
		return nil, err
	}
	if err := checkOutputIsNoInput(opts.output, found.packages); err != nil {
		return nil, err
	}
	p, err := load(found)
	if err != nil {
		return nil, err
	}
	roots, err := p.snippetRoots(found.wanted)
	if err != nil {
		return nil, err
	}

	b := &bundle{program: p, reach: p.reachFrom(roots), target: opts.target}
	if b.target == "" {
		b.target = p.toolchain.language()
	}
	if err := b.checkLoopVariables(); err != nil {
		return nil, err
	}
	b.init = b.planInit()
	b.names = b.chooseNames()

	text, err := b.emit()
	if errors.Is(err, errInitOrder) {
		b.init.variablesFirst = true
		text, err = b.emit()
	}
	if err == nil && version.Compare(b.target, p.toolchain.language()) < 0 {
		err = b.checkStandardLibrary(warn)
	}
	if err == nil && len(text) > opts.limit {
		b.compact = true
		text, err = b.emit()
	}
	if err == nil && len(text) > opts.limit {
		err = fmt.Errorf("the file has %d bytes even without library comments, and -limit is %d", len(text), opts.limit)
	}
	return text, err
}

// emit renders, verifies and formats the bundle.
func (b *bundle) emit() ([]byte, error) {
	out := b.render()
	if err := b.verify(out); err != nil {
		return nil, err
	}
	text, err := format.Source(out.text)
	if err == nil && b.main == nil {
		return b.asSnippet(text)
	}
	return text, err
}
