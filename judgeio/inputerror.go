package judgeio

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

const maxQuotedBytes = 40

// An InputError says where and why input was refused.
type InputError struct {
	Line int // counted from 1
	Msg  string
}

// Error returns the line that Run prints.
func (e *InputError) Error() string {
	return fmt.Sprintf("judgeio: line %d: %s", e.Line, e.Msg)
}

// Failf refuses the input: it panics with an *InputError at the current line,
// or after the end of input at the last line that has text.
func (r *Reader) Failf(format string, values ...interface{}) {
	panic(r.errorf(format, values...))
}

func (r *Reader) errorf(format string, values ...interface{}) *InputError {
	before := r.textLine
	if r.end > 0 {
		before = r.linesGone + r.newlines(0, r.pos)
	}
	return &InputError{Line: before + 1, Msg: fmt.Sprintf(format, values...)}
}

func (r *Reader) failAtEnd() {
	r.Failf("unexpected end of input")
}

// failToken refuses the token, quoting its start.
func (r *Reader) failToken(cause string) {
	shown, rest := string(r.token), ""
	if size := maxQuotedBytes; len(shown) > size {
		for size > maxQuotedBytes-utf8.UTFMax && !utf8.RuneStart(shown[size]) {
			size--
		}
		shown, rest = shown[:size], "..."
	}
	// In UTF-16 a zero byte stands beside every digit, and so at one end.
	if shown[0] == 0 || shown[len(shown)-1] == 0 ||
		strings.HasPrefix(shown, "\xff\xfe") || strings.HasPrefix(shown, "\xfe\xff") {
		cause = "is not UTF-8 (Windows shells save UTF-16)"
	} else if !utf8.ValidString(shown) {
		cause = "is not UTF-8"
	}
	r.Failf("%q%s %s", shown, rest, cause)
}
