//go:build go1.22

// Package guess turns a slow function, such as a game played by its rules, into
// a formula that is fast at any size (打表找规律). It runs on your machine, on Go
// 1.22 or later. What goes into a submission is the Go file that [Formula] returns.
//
// A formula is evidence, not proof. The directive //onefile:guess is shorter to
// write and safer, since it tests a formula against the rules on far larger
// positions. docs/formulas.md compares the two.
package guess

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/impartial/impartial/sg/internal/find"
	"github.com/impartial/impartial/sg/internal/oracle"
	"github.com/impartial/impartial/sg/internal/progress"
	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// warnings is where Formula and Check say that their evidence is thin.
var warnings io.Writer = os.Stderr

// Formula returns a Go file, package main, with a func answer that agrees with
// slow on every case tried. In it, int is int64.
//
// The args describe slow's parameters, in order. Slow returns a bool or an
// integer, and may return a second bool: false where the arguments are no
// position. It is called on every case in the ranges, or on a fixed sample if
// there are more than 100,000.
//
// Slow is then tried on ever larger cases, up to 1e9 and lists of 40, for as long
// as it takes little time and memory, and does not panic. A range of one value or
// length, or of just 0 and 1, does not grow. A call that is given up runs on in
// the background, while Formula makes no further one. The file's comment says how
// many cases the formula was fitted to, and how many others it was tested on.
//
// Formula warns on stderr if most of a range went untested, and reports its
// progress there if that is a terminal. An error in the arguments is one line.
// Where there is no formula, further lines say what came closest.
func Formula(slow any, args ...Arg) (source string, err error) {
	watcher := io.Discard
	if progress.IsTerminal(os.Stderr) {
		watcher = os.Stderr
	}
	begin, stop := progress.Report(watcher, "guess", time.Second)
	defer stop()
	f, err := formula(slow, args, begin)
	if err != nil {
		return "", fmt.Errorf("guess: %w", err)
	}
	return f.Source(), nil
}

func formula(slow any, args []Arg, begin func(task string)) (*term.Formula, error) {
	rules, ranges, err := newRules(slow, args)
	if err != nil {
		return nil, err
	}
	begin("running slow on the ranges")
	o, err := rules.tabulate(ranges)
	if err != nil {
		return nil, err
	}
	defer warn(o)
	if err := find.CheckSize(o.Table); err != nil {
		return nil, err
	}
	return o.Formula(begin)
}

func warn(o *oracle.Oracle) {
	for _, warning := range o.Warnings {
		fmt.Fprintln(warnings, "guess: warning:", warning)
	}
}

// Check compares two functions on the cases in the ranges, chosen as [Formula]
// chooses them, and returns nil if they agree on every position. Otherwise its
// error gives the smallest case on which they differ, and both answers. Where
// one function takes int, the other may take int64. It warns on stderr if most of
// a range went untested.
func Check(slow, fast any, args ...Arg) error {
	if err := check(slow, fast, args); err != nil {
		return fmt.Errorf("guess: %w", err)
	}
	return nil
}

func check(slow, fast any, args []Arg) error {
	rules, ranges, err := newRules(slow, args)
	if err != nil {
		return err
	}
	other, err := newFunction("fast", fast, ranges)
	if err != nil {
		return err
	}
	if other.result != rules.slow.result {
		return fmt.Errorf("slow returns %v, but fast returns %v", rules.slow.result, other.result)
	}
	rules.hints = nil
	o, err := rules.tabulate(ranges)
	if err != nil {
		return err
	}
	warn(o)
	for _, row := range o.Table.Rows {
		got, ok, err := rules.call(other, row.Values)
		if err != nil {
			return err
		}
		if answer := other.result.Spell(got); !ok || got.Number != row.Answer {
			if !ok {
				answer = "no position"
			}
			return fmt.Errorf("for %s, slow gives %s and fast gives %s", o.Table.Describe(row), other.result.Spell(table.Value{Number: row.Answer}), answer)
		}
	}
	return nil
}
