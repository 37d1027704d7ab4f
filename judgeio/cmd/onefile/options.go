//go:build go1.22

package main

import (
	"cmp"
	"errors"
	"flag"
	"go/version"
	"io"
	"strconv"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/gofile"
)

const usage = `onefile turns a solution and its imports into one file to submit.

  onefile [FLAGS] DIR|FILE.go
  onefile -snippet PACKAGE[.Name[.Method]] ...

  -judge NAME    that judge's language and size limit, from the table below;
                 other flags override it
  -go 1.N        the judge's exact Go, not a floor (default: the installed Go)
  -cpp           translate to C++, as for a judge that has no Go;
                 -run and -test then build with $CXX, or g++
  -limit BYTES   drop library comments to fit this size, else refuse (default 65536)
  -compact       drop library comments anyway
  -o FILE        write to FILE; a failure leaves it as it was
  -run           build the file and run it, instead of printing it
  -test DIR      give the file only if it turns each DIR/X.in into X.out
  -snippet       print only the named declarations and what they need,
                 to paste under a main

Examples:
  onefile -judge luogu -o submit.go ./examples/monks
  onefile -judge hdu -o a.cpp solution.go    C++, since HDU has no Go
  onefile -run solution.go < input
  onefile -judge leetcode solution.go        functions with no main
  onefile -snippet nim.Move wythoff.Wins     named nimMove and wythoffWins
  onefile -snippet judgeio                   a whole package

Judges:
`

type options struct {
	judge    judge
	target   string // as "go1.13", or "" for the installed Go
	orNewer  bool   // the target is only assumed
	cpp      bool
	limit    int
	lenient  bool // the limit is only a default, for a snippet, which is not yet a submission
	form     gofile.Form
	compact  bool
	output   string
	run      bool
	testDir  string
	operands []string
}

func parseOptions(args []string) (opts options, err error) {
	flags := flag.NewFlagSet("onefile", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Func("judge", "", func(name string) (err error) {
		opts.judge, err = findJudge(name)
		return err
	})
	flags.Func("go", "", func(text string) error {
		if opts.target = version.Lang("go" + strings.TrimPrefix(text, "go")); !strings.HasPrefix(opts.target, "go1.") {
			return errors.New("want a version such as 1.13")
		}
		return nil
	})
	flags.Func("limit", "", func(text string) error {
		limit, err := strconv.ParseInt(text, 0, 0)
		if opts.limit = int(limit); err != nil || limit < 1 {
			return errors.New("-limit must be at least 1")
		}
		return nil
	})
	flags.Func("test", "", func(dir string) error {
		if opts.testDir = dir; dir == "" {
			return errors.New("want a directory")
		}
		return nil
	})
	flags.BoolVar(&opts.cpp, "cpp", false, "")
	flags.BoolVar(&opts.compact, "compact", false, "")
	flags.StringVar(&opts.output, "o", "", "")
	flags.BoolVar(&opts.run, "run", false, "")
	snippet := flags.Bool("snippet", false, "")
	for { // flags may follow an operand
		if err := flags.Parse(args); err != nil {
			return opts, err
		}
		if flags.NArg() == 0 {
			break
		}
		opts.operands, args = append(opts.operands, flags.Arg(0)), flags.Args()[1:]
	}
	opts.lenient = *snippet && opts.limit == 0 && opts.judge.name == ""
	opts.applyJudge()
	if *snippet {
		opts.form = gofile.Snippet
	}
	return opts, opts.check()
}

// applyJudge fills in what no other flag has set.
func (opts *options) applyJudge() {
	opts.form = opts.judge.form
	opts.cpp = opts.cpp || opts.judge.name != "" && opts.judge.goVersion == ""
	opts.limit = cmp.Or(opts.limit, opts.judge.limit, defaultLimit)
	if opts.target == "" && opts.judge.goVersion != "" {
		opts.target, opts.orNewer = version.Lang("go"+opts.judge.goVersion), opts.judge.assumed
	}
}

func (opts options) check() error {
	switch {
	case opts.form == gofile.Snippet && len(opts.operands) == 0:
		return errors.New("-snippet needs a name such as nim.Move")
	case opts.form != gofile.Snippet && len(opts.operands) != 1:
		return errors.New("want one directory or .go file")
	case opts.run && opts.testDir != "":
		return errors.New("want -run or -test, not both")
	case opts.form != gofile.Whole && (opts.run || opts.testDir != ""):
		return errors.New("-run and -test need a main, and this output has none")
	case opts.form != gofile.Whole && opts.cpp:
		return errors.New("-cpp needs a main, and this output has none")
	}
	return nil
}
