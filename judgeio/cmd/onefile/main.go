//go:build go1.22

//go:debug gotypesalias=1

// Onefile turns a solution and its imports into one file that a judge compiles.
//
//	onefile -judge luogu -o submit.go sol.go   for that judge's Go and size limit
//	onefile -judge hdu -o a.cpp sol.go         C++, since HDU has no Go; -cpp asks for it
//	onefile -judge leetcode sol.go             functions with no main
//	onefile -run sol.go < input                builds the file and runs it
//	onefile -test DIR sol.go                   gives the file only if each DIR/X.in yields X.out
//	onefile -test DIR -time 1s -memory 64M -checker check.go sol.go
//	onefile -snippet nim.Move sg.Game.Wins     declarations to paste under a main
//
// onefile -h lists all flags and judges.
//
// It inlines every package outside the standard library. After a line that marks
// the file as generated comes the user's code, with its names and comments
// unchanged, then the library code that it reaches, with its copyright notices.
// Each of these exceptions is made only where it matters:
//
//   - A generated line above the user's code runs the inlined packages'
//     initialisers first.
//   - The inlined variables move above the user's code, if the user's variables
//     would otherwise be initialised in another order.
//   - A name that would hide another is renamed: one of main that hides a builtin
//     from inlined code, the second of two imports that share a name, and a local
//     one that hides what a rewritten loop needs.
//   - A generated line keeps rand.Seed working, if it works in the source and the
//     judge has Go 1.24 or later.
//   - A loop is rewritten, as follows.
//
// # Loop variables
//
// Before Go 1.22 all iterations of a loop share its variables; since then each has
// its own. Where a source file and the judge lie on opposite sides, and a closure
// captures a loop's variable or its address is taken, the loop is rewritten to
// keep the source's meaning. For a newer judge, the variable is declared once,
// above the loop. For an older one the body starts with v := v, or where the body
// may change v or the head captures it, each iteration copies the last one's v.
//
// So bundles for two judges may differ, and -go is the judge's version, not a
// floor. On a newer Go than it names, a loop may change its meaning and rand.Seed
// may be ignored. Where -judge only assumes a version, the file is safe from both.
//
// # Formulas
//
// A function whose comment has the directive //onefile:guess, with the statement's
// limits, is a brute force. Onefile runs it on small cases, fits a formula, tests
// that against the function on large ones, and makes it the function's body. Code
// that only the brute force used is dropped. With no formula the status is 1, and
// there is no file. docs/formulas.md has the details.
//
// # C++
//
// With -cpp the file is a translation into C++98, and none of the above applies.
// It takes a subset of Go and of its standard library, which docs/cpp.md lists,
// and refuses the rest.
//
// # Testing
//
// With -test the file is built and run on each case of a directory and its
// subfolders: X.in with X.out or X.ans, or in1.txt with ans1.txt. Each gets a line
// on stderr, with its CPU time and peak resident memory, which -time and -memory
// limit. The output must be the answer, or within -tolerance of it, or accepted by
// -checker, which is Go source or a built program. With -judge kattis, letter case
// and spacing may differ. An input with no answer is only measured. If a case fails,
// or none has an answer, the status is 1 and there is no file. docs/submitting.md
// has the details.
//
// # Sources
//
// A solution needs no go.mod. Without one, and for -snippet, packages come from
// the current directory's module, or else from the clone that onefile was built
// from. So does the library, for a go.mod that does not require it, whatever
// workspace or vendor folder there is. In a directory, neither the checker nor a
// file with the mark is an input.
//
// Onefile type-checks its output, and checks that each name still means what it
// did. The bundle behaves as the solution does, except for names shown by %T,
// reflect or a stack trace. Build constraints are resolved for the current
// GOOS and GOARCH, and the judge's Go brings its own standard library and its own
// panic(nil), which recover sees as nil before Go 1.21.
//
// What cannot be bundled faithfully, or is newer than the judge's Go, is refused
// with file:line, the cause and status 1. Bad arguments get status 2. With -run,
// the status is the program's.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"unicode"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/trial"
)

// A run is short and keeps most of what it allocates, so collecting gains little.
func init() { debug.SetGCPercent(400) }

func main() {
	os.Exit(run(os.Args[1:], &console{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}))
}

func run(args []string, c *console) (status int) {
	defer func() {
		if failure := recover(); failure != nil {
			c.fail(fmt.Errorf("internal error, please report it: %v", failure))
			status = 1
		}
	}()
	opts, err := parseOptions(args)
	if errors.Is(err, flag.ErrHelp) {
		io.WriteString(c.stdout, usage+judgeTable())
		return 0
	}
	if err != nil {
		c.fail(fmt.Errorf("%w; see onefile -h", err))
		return 2
	}
	switch err := pipeline(opts, c).(type) {
	case nil:
		return 0
	case trial.Status:
		return int(err)
	default:
		c.fail(err)
		return 1
	}
}

// A console is the standard streams.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	warnings       []string
}

// isWatched reports whether stderr is a terminal.
func (c *console) isWatched() bool {
	file, _ := c.stderr.(*os.File)
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// println prints one line on stderr, whatever the go command or a file name holds.
func (c *console) println(message string) {
	fmt.Fprintln(c.stderr, strings.Join(strings.FieldsFunc(message, unicode.IsControl), " "))
}

// warn prints a warning, unless it is empty or has been given already.
func (c *console) warn(message string) {
	if message != "" && !slices.Contains(c.warnings, message) {
		c.warnings = append(c.warnings, message)
		c.println("onefile: " + message)
	}
}

// fail prints a line for each of the errors in err.
func (c *console) fail(err error) {
	errs := []error{err}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		errs = joined.Unwrap()
	}
	for _, err := range errs {
		c.println("onefile: " + err.Error())
	}
}
