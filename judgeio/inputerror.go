package judgeio

import (
	"bytes"
	"fmt"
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

// Failf refuses the input: it panics with an *InputError at the current line.
func (r *Reader) Failf(format string, values ...interface{}) {
	panic(r.errorf(format, values...))
}

func (r *Reader) errorf(format string, values ...interface{}) *InputError {
	line := 1 + r.linesGone + bytes.Count(r.buf[:r.pos], []byte{'\n'})
	return &InputError{Line: line, Msg: fmt.Sprintf(format, values...)}
}

func (r *Reader) failAtEnd() {
	r.Failf("unexpected end of input")
}

// failToken refuses the token, quoting its start.
func (r *Reader) failToken(cause string) {
	shown, rest := r.token, ""
	if size := maxQuotedBytes; len(shown) > size {
		for size > maxQuotedBytes-utf8.UTFMax && !utf8.RuneStart(shown[size]) {
			size--
		}
		shown, rest = shown[:size], "..."
	}
	if !utf8.Valid(shown) {
		cause = "is not UTF-8 (Windows shells save UTF-16)"
	}
	r.Failf("%q%s %s", shown, rest, cause)
}
