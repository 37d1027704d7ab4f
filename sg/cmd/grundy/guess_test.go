package main

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func guessFrom(table string, watched bool) (stdout, stderr string, status int) {
	var out, messages strings.Builder
	status = run([]string{"guess"}, display{in: strings.NewReader(table), out: &out, messages: &messages, watched: watched, patience: time.Microsecond})
	return out.String(), messages.String(), status
}

func TestGuessPrintsAFileAndProgressOnlyToATerminal(t *testing.T) {
	table := "n k wins\n"
	for i := 0; i < 480; i++ {
		n, k := i/8, 1+i%8
		table += fmt.Sprintln(n, k, n%(k+1) != 0)
	}
	const want = `package main

// wins is a guess, and is not proved.
// Fitted to 270 cases: n up to 44, k up to 6.
// Then tested on 210 other cases: n up to 59, k up to 8.
// Nothing overflows for numbers up to 1e18.
func wins(n, k int64) bool {
	return n%(k+1) != 0
}
`
	if stdout, stderr, status := guessFrom(table, false); stdout != want || stderr != "" || status != 0 {
		t.Errorf("status %d, stderr %q, stdout\n%s", status, stderr, stdout)
	}
	for try := 0; ; try++ { // the search may finish before the reporter gets a turn
		if stdout, stderr, _ := guessFrom(table, true); stdout == want && strings.HasPrefix(stderr, "grundy: looking for a formula, pass 1 of ") {
			break
		} else if try == 200 {
			t.Fatalf("stderr %q, stdout\n%s", stderr, stdout)
		}
	}
}

func TestGuessFailsWithOneLine(t *testing.T) {
	for table, want := range map[string]string{
		"n f\n1 2\n2 3\n": "1 grundy: no formula: too few cases: 2, and a formula needs at least 20\n",
		"n f\n1 2\n2\n":   "2 grundy: line 3: want 2 values, as the first line shows, but found 1\n",
	} {
		if stdout, stderr, status := guessFrom(table, false); fmt.Sprint(status, " ", stderr, stdout) != want {
			t.Errorf("%q: status %d, stdout %q, stderr %q", table, status, stdout, stderr)
		}
	}
}
