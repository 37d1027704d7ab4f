//go:build go1.22

//go:debug gotypesalias=1

// Onefile turns a solution and its imports into one file that a judge compiles.
//
//	onefile [-go 1.N] [-limit BYTES] [-o FILE] DIR|FILE.go
//	onefile -snippet nim.Move wythoff.Wins
//
// It inlines every package outside the standard library. The user's code comes
// first, with its names and comments unchanged, then the library code that it
// reaches. There are three exceptions, each made only where it matters:
//
//   - A generated line above the user's code runs the inlined packages'
//     initialisers first.
//   - The inlined variables move above the user's code, if the user's variables
//     would otherwise be initialised in another order.
//   - A name of main that would hide a builtin from inlined code is renamed, as
//     is the second of two imports that share a name.
//
// A solution needs no go.mod. Without one, and for -snippet, packages come from
// the current directory's module, or else from the source that onefile was built
// from.
//
// Onefile type-checks its output, and checks that each name still means what it
// did. The bundle behaves as the solution does, except for names shown by %T,
// reflect or a stack trace. Build constraints are resolved for the current
// GOOS and GOARCH, and the judge's Go brings its own standard library.
//
// What cannot be bundled faithfully is refused with file:line, the cause and
// status 1. Bad arguments get status 2.
package main

import (
	"errors"
	"flag"
	"fmt"
	"go/version"
	"io"
	"os"
	"strings"
)

const usage = `onefile turns a solution and its imports into one file to submit.

  onefile [-go 1.N] [-limit BYTES] [-o FILE] DIR|FILE.go
  onefile -snippet PACKAGE[.Name] ...

  -go 1.N        refuse what that Go would reject or run differently
                 (default: the installed Go)
  -limit BYTES   drop library comments to fit this size, else refuse (default 65536)
  -o FILE        write to FILE; a failure leaves it as it was
  -snippet       print only the named declarations and what they need,
                 to paste under a main

Examples:
  onefile -go 1.13 -o submit.go ./examples/monks
  onefile solution.go
  onefile -snippet nim.Move wythoff.Wins     named nimMove and wythoffWins
  onefile -snippet judgeio                   a whole package
`

type options struct {
	target   string // as "go1.13", or "" for the installed Go
	limit    int
	output   string
	snippet  bool
	operands []string
}

func main() {
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

func run(args []string, stdout, stderr io.Writer) (status int) {
	opts, err := parseOptions(args)
	if errors.Is(err, flag.ErrHelp) {
		io.WriteString(stdout, usage)
		return 0
	}
	if err != nil {
		report(stderr, err.Error()+"; see onefile -h")
		return 2
	}
	text, err := generate(opts, func(warning string) { report(stderr, warning) })
	if err == nil {
		err = writeOutput(opts.output, text, stdout)
	}
	if err != nil {
		report(stderr, err.Error())
		return 1
	}
	if !opts.snippet && joinsPackage(opts.output, opts.operands[0]) {
		report(stderr, opts.output+" is now a second main in its package; move it out before you build or bundle that again")
	}
	return 0
}

// report prints one line, whatever the go command or a file name holds.
func report(stderr io.Writer, message string) {
	fmt.Fprintln(stderr, "onefile:", strings.Join(strings.FieldsFunc(message, func(char rune) bool { return char < ' ' }), " "))
}

func parseOptions(args []string) (opts options, err error) {
	flags := flag.NewFlagSet("onefile", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Func("go", "", func(text string) error {
		if opts.target = version.Lang("go" + strings.TrimPrefix(text, "go")); !strings.HasPrefix(opts.target, "go1.") {
			return errors.New("want a version such as 1.13")
		}
		return nil
	})
	flags.IntVar(&opts.limit, "limit", 65536, "")
	flags.StringVar(&opts.output, "o", "", "")
	flags.BoolVar(&opts.snippet, "snippet", false, "")
	for { // flags may follow an operand
		if err := flags.Parse(args); err != nil {
			return opts, err
		}
		if flags.NArg() == 0 {
			break
		}
		opts.operands, args = append(opts.operands, flags.Arg(0)), flags.Args()[1:]
	}
	switch {
	case opts.limit < 1:
		err = errors.New("-limit must be at least 1")
	case opts.snippet && len(opts.operands) == 0:
		err = errors.New("-snippet needs a name such as nim.Move")
	case !opts.snippet && len(opts.operands) != 1:
		err = errors.New("want one directory or .go file")
	}
	return opts, err
}
