// Grundy prints the values, the lost positions and the proved period of a
// game, to help spot its pattern (打表找规律). Given a table of answers, it
// looks for the formula itself.
//
//	grundy subtract [-n 100] [-misere] 1-3,7
//	grundy octal [-n 100] .137
//	grundy grid [-n 12] [-values] 0,1 1,0 1,1
//	grundy guess < table.txt
//
// Run grundy -h for the flags and their caps. Bad arguments or input get one
// line on stderr and status 2, and a table with no formula status 1, and a lead.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/impartial/impartial/sg/internal/progress"
)

const usage = `grundy prints the Grundy values of a game, to help spot its pattern.

  grundy subtract [-n 100] 1-3,7      a move takes one of these amounts
  grundy octal [-n 100] .137          the octal game with this code
  grundy grid [-n 12] 0,1 1,0 1,1     a token steps up,left by one of these pairs
  grundy guess < table.txt            print a formula for a table, as a Go file

  -n N       print heaps, or rows and columns, 0 to N
             (at most 1000000; for grid, 1000)
  -limit N   look for a period in heaps up to N, or up to -n if that is more
             (default 20000, at most 30000000, which takes up to 350 MB
             for subtract)
  -misere    subtract: whoever cannot move wins; prints W and L, not values
  -values    grid: print the values, not just the lost cells

Flags may stand anywhere. Commas or spaces separate numbers. On a terminal,
lost positions are red, unless NO_COLOR is set.

Each line of a table is one case: its parameters, and last an integer, or true or
false. Labels, as in sg[3]=1 or n=3, sg=1, and # comments are dropped. A first
line may name the parameters and, last, the function:

  k boxes row answer
  2 [1 3 3] "0110" true
`

const statusFailed, statusBadInput = 1, 2

func main() {
	stdout := bufio.NewWriter(os.Stdout)
	status := run(os.Args[1:], display{
		in:       os.Stdin,
		watched:  progress.IsTerminal(os.Stderr),
		out:      stdout,
		colour:   progress.IsTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "",
		messages: os.Stderr,
		patience: time.Second,
	})
	if err := stdout.Flush(); err != nil {
		fmt.Fprintln(os.Stderr, "grundy:", err)
		status = statusFailed
	}
	os.Exit(status)
}

func run(args []string, d display) (status int) {
	show, err := parseArguments(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		io.WriteString(d.out, usage)
	case err != nil:
		fmt.Fprintln(d.messages, "grundy:", err)
		return statusBadInput
	default:
		return show(d)
	}
	return 0
}
