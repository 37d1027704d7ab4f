//go:build go1.22

// Package oldgo finds what an older Go would refuse in a file that the
// installed one accepts.
package oldgo

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"slices"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/gofile"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
)

// Check returns an error for the first thing in file that is newer than target,
// a version such as "go1.13".
func Check(program *load.Program, used *reach.Set, file *gofile.File, target string, warn func(string)) error {
	if version.Compare(target, program.Toolchain.Language()) >= 0 {
		return nil
	}
	c := &checker{program: program, file: file, target: target}
	c.language()
	c.generics()
	c.debugSettings()
	if err := c.standardLibrary(warn); err != nil {
		return err
	}
	if c.cause != "" {
		return used.Blame(file.Source(c.pos), c.cause)
	}
	return nil
}

// A checker keeps the first fault in the file, where the user's code is on top.
type checker struct {
	program *load.Program
	file    *gofile.File
	target  string
	pos     token.Pos
	cause   string
}

func (c *checker) refuse(pos token.Pos, cause string) {
	if c.cause == "" || pos < c.pos {
		c.pos, c.cause = pos, cause
	}
}

// require refuses what came with release, if that is after the target.
func (c *checker) require(pos token.Pos, what, release string) {
	if version.Compare(release, c.target) > 0 {
		c.refuse(pos, fmt.Sprintf("%s requires %s or later, and the target is %s", what, release, c.target))
	}
}

// language asks go/types, which knows when most of the language came. Where its
// message names no release, the cause is the first that accepts the code.
func (c *checker) language() {
	faultsIn := func(release string) []types.Error {
		_, faults := c.program.TypeCheck("main", release, []*ast.File{c.file.Syntax}, nil)
		return faults
	}
	faults := faultsIn(c.target)
	if len(faults) == 0 {
		return
	}
	first := faults[0]
	if strings.Contains(first.Msg, "go1.") {
		c.refuse(first.Pos, first.Msg)
		return
	}
	for minor := 1; c.cause == ""; minor++ { // the installed Go has no fault
		release := fmt.Sprint("go1.", minor)
		if version.Compare(release, c.target) > 0 && !slices.ContainsFunc(faultsIn(release), func(fault types.Error) bool { return fault.Pos == first.Pos }) {
			c.require(first.Pos, first.Msg+": this", release)
		}
	}
}
