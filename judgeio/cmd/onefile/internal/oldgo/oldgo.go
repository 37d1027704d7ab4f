//go:build go1.22

// Package oldgo finds what an older Go would refuse in a file that the
// installed one accepts.
package oldgo

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/version"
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
	if c.language(); c.cause == "" {
		if err := c.standardLibrary(warn); err != nil {
			return err
		}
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

// language asks go/types, which knows when most of the language came.
func (c *checker) language() {
	if _, faults := c.program.TypeCheck("main", c.target, []*ast.File{c.file.Syntax}, nil); len(faults) > 0 {
		cause := faults[0].Msg
		if !strings.Contains(cause, "go1.") {
			cause = "cannot be bundled faithfully: " + cause
		}
		c.refuse(faults[0].Pos, cause)
	}
}
