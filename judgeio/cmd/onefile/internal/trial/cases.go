//go:build go1.22

package trial

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// TimeLimit is how long a case may run.
const TimeLimit = 10 * time.Second

// Output is cut off when it is this much longer than the answer.
const outputSlack = 64 << 20

// A Case is the path of an X.in, whose answer is in X.out.
type Case string

// FindCases returns the cases in dir, which must have some.
func FindCases(dir string) (cases []Case, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".in" {
			cases = append(cases, Case(filepath.Join(dir, entry.Name())))
		}
	}
	if err == nil && len(cases) == 0 {
		err = fmt.Errorf("%s has no cases: each is an X.in with its X.out", dir)
	}
	return cases, err
}

// Test runs program on each case, and reports a line for each.
func Test(ctx context.Context, program string, cases []Case, limit time.Duration, report func(string)) error {
	failed := 0
	for _, c := range cases {
		elapsed, fault := c.run(ctx, program, limit)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		verdict := "ok"
		if fault != nil {
			verdict = fault.Error()
			failed++
		}
		report(fmt.Sprintf("%s (%d ms): %s", filepath.Base(string(c)), elapsed.Milliseconds(), verdict))
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d cases failed, so there is no file", failed, len(cases))
	}
	return nil
}

func (c Case) run(ctx context.Context, program string, limit time.Duration) (elapsed time.Duration, fault error) {
	want, err := os.ReadFile(strings.TrimSuffix(string(c), ".in") + ".out")
	if err != nil {
		return 0, err
	}
	input, err := os.Open(string(c))
	if err != nil {
		return 0, err
	}
	defer input.Close()
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	stdout, stderr := &capture{room: len(want) + outputSlack, onFull: cancel}, &capture{room: 1 << 20, onFull: func() {}}
	start := time.Now()
	err = Run(ctx, program, input, stdout, stderr)
	elapsed = time.Since(start)
	switch {
	case stdout.room == 0:
		return elapsed, errors.New("too much output")
	case errors.Is(err, context.DeadlineExceeded):
		return elapsed, errors.New("time limit exceeded")
	case err != nil:
		return elapsed, fmt.Errorf("run-time error: %w%s", err, cause(stderr.text.String()))
	}
	return elapsed, compare(stdout.text.String(), string(want))
}

// A capture keeps what it has room for.
type capture struct {
	text   strings.Builder
	room   int
	onFull func()
}

func (c *capture) Write(text []byte) (int, error) {
	kept, _ := c.text.Write(text[:min(len(text), c.room)])
	if c.room -= kept; c.room == 0 {
		c.onFull()
	}
	return len(text), nil
}

// cause picks from stderr the line that says why a program stopped: a panic's
// first, or else the last, since debugging output may come before it.
func cause(stderr string) (line string) {
	for _, line = range strings.Split(strings.TrimSpace(stderr), "\n") {
		if strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ") {
			break
		}
	}
	if line == "" {
		return ""
	}
	return fmt.Sprintf(": %.200s", line)
}

// compare names the first line that differs. It ignores line endings, spaces at
// the end of a line, blank lines at the end, and a byte order mark in want.
func compare(got, want string) error {
	const blank = " \t\n"
	endings := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	got = strings.TrimRight(endings.Replace(got), blank)
	want = strings.TrimRight(endings.Replace(strings.TrimPrefix(want, "\uFEFF")), blank)
	for number := 1; got != "" || want != ""; number++ {
		gotLine, gotRest, _ := strings.Cut(got, "\n")
		wantLine, wantRest, _ := strings.Cut(want, "\n")
		gotLine, wantLine = strings.TrimRight(gotLine, blank), strings.TrimRight(wantLine, blank)
		if gotLine != wantLine {
			return fmt.Errorf("wrong answer: line %d is %s, want %s", number, excerpt(gotLine, wantLine, got == ""), excerpt(wantLine, gotLine, want == ""))
		}
		got, want = gotRest, wantRest
	}
	return nil
}

// excerpt quotes line around the place where it parts from other.
func excerpt(line, other string, atEnd bool) string {
	if atEnd {
		return "the end of the output"
	}
	const margin = 30
	same := 0
	for same < min(len(line), len(other)) && line[same] == other[same] {
		same++
	}
	from, to := max(0, same-margin), min(len(line), same+margin)
	text := strconv.Quote(strings.ToValidUTF8(line[from:to], "?"))
	if from > 0 {
		text = "..." + text
	}
	if to < len(line) {
		text += "..."
	}
	return text
}
