//go:build go1.22

package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"go/version"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/gofile"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/trial"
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
  -test DIR      give the file only if it turns each DIR/X.in into X.out or X.ans,
                 and each in1.txt into ans1.txt, in subfolders too; an input
                 alone is only measured
  -snippet       print only the named declarations and what they need,
                 to paste under a main

With -test, for each case:
  -time 1s          the most CPU time (default: 10 s by the clock)
  -memory 64M       the most resident memory, in K, M or G
  -tolerance 1e-6   numbers may differ by this much, absolute or relative
  -checker FILE     a .go file or a built program, such as a testlib checker, that
                    judges in place of a comparison: it gets the paths of the
                    input, the output and the answer, and exit status 0 accepts

A function under a line such as
  //onefile:guess 1 <= n <= 1e9, 1 <= len(a) <= 1e5, 0 <= a[i] <= 1e9
is a brute force, and gets a formula as its body; see docs/formulas.md.

Examples:
  onefile -judge luogu -o submit.go ./examples/monks
  onefile -judge hdu -o a.cpp solution.go    C++, since HDU has no Go
  onefile -run solution.go < input
  onefile -test samples -time 1s -memory 64M -o submit.go solution.go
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
	rules    trial.Rules // but for the checker, which is not yet built
	checker  string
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
	flagOfTest := opts.defineRules(flags)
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
	if *flagOfTest != "" && opts.testDir == "" {
		return opts, fmt.Errorf("-%s needs -test", *flagOfTest)
	}
	opts.lenient = *snippet && opts.limit == 0 && opts.judge.name == ""
	opts.applyJudge()
	if *snippet {
		opts.form = gofile.Snippet
	}
	return opts, opts.check()
}

// defineRules defines the flags that only -test heeds. Once one is given, it is
// named in given.
func (opts *options) defineRules(flags *flag.FlagSet) (given *string) {
	given = new(string)
	define := func(name string, set func(string) error) {
		flags.Func(name, "", func(text string) error {
			*given = name
			return set(text)
		})
	}
	define("time", func(text string) (err error) {
		if opts.rules.Time, err = time.ParseDuration(strings.ToLower(strings.ReplaceAll(text, " ", ""))); err != nil || opts.rules.Time <= 0 {
			return errors.New("want a time with its unit, such as 1s or 500ms")
		}
		return nil
	})
	define("memory", func(text string) error {
		if opts.rules.Memory = parseSize(text); opts.rules.Memory <= 0 {
			return errors.New("want a size with its unit, such as 64M, 1G or 32768K")
		}
		return nil
	})
	define("tolerance", func(text string) (err error) {
		opts.rules.Tolerance, err = trial.ParseTolerance(text)
		return err
	})
	define("checker", func(path string) error {
		if opts.checker = path; path == "" {
			return errors.New("want a .go file or a built program")
		}
		return nil
	})
	return given
}

// A size needs its unit, since judges give theirs in KB or in MB.
var sizeWithUnit = regexp.MustCompile(`^(\d{1,9}(?:\.\d+)?) ?([kmg])(?:i?b)?$`)

// parseSize returns the bytes in a size such as 64M, or 0.
func parseSize(text string) int64 {
	match := sizeWithUnit.FindStringSubmatch(strings.ToLower(text))
	if match == nil {
		return 0
	}
	number, _ := strconv.ParseFloat(match[1], 64)
	return int64(number * map[string]float64{"k": 1 << 10, "m": 1 << 20, "g": 1 << 30}[match[2]])
}

// applyJudge fills in what no other flag has set.
func (opts *options) applyJudge() {
	opts.form = opts.judge.form
	opts.rules.BlanksCount, opts.rules.IsLoose = opts.judge.blanksCount, opts.judge.isLoose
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
	case opts.checker != "" && opts.rules.Tolerance != nil:
		return errors.New("want -checker or -tolerance, not both")
	case opts.form != gofile.Whole && (opts.run || opts.testDir != ""):
		return errors.New("-run and -test need a main, and this output has none")
	case opts.form != gofile.Whole && opts.cpp:
		return errors.New("-cpp needs a main, and this output has none")
	}
	return nil
}
