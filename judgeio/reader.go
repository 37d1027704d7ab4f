package judgeio

import (
	"bytes"
	"fmt"
	"io"
)

// A Reader reads tokens from a stream. On bad input it panics with *InputError.
type Reader struct {
	// buf[pos:end] is unread and buf[end] is 0, which stops the fast path.
	// It can see 32 bytes from any uint16 index without a bounds check.
	buf        [1<<16 + 32]byte
	pos, end   int
	lineEnd    int // where Line stopped, at a newline, or -1
	linesGone  int // newlines that have left buf
	midLine    bool
	token      []byte
	source     io.Reader
	err        error
	beforeRead func() error
}

// NewReader returns a Reader that streams source through a 64 KB buffer.
func NewReader(source io.Reader) *Reader {
	return &Reader{source: source, lineEnd: -1}
}

// fill waits for more input and reports whether any came.
func (r *Reader) fill() bool {
	if r.beforeRead != nil {
		if err := r.beforeRead(); err != nil {
			r.Failf("%v", err)
		}
	}
	if text := bytes.TrimRight(r.buf[:r.end], string(closingCtrlZ)); len(text) > 0 {
		r.midLine = text[len(text)-1] != '\n'
	}
	r.linesGone += bytes.Count(r.buf[:r.pos], []byte{'\n'})
	r.pos, r.end, r.lineEnd = 0, copy(r.buf[:], r.buf[r.pos:r.end]), -1
	count := 0
	for tries := 0; count == 0 && r.err == nil; tries++ {
		if count, r.err = r.source.Read(r.buf[r.end : 1<<16-1]); count == 0 && r.err == nil && tries == 100 {
			r.err = io.ErrNoProgress
		}
	}
	if count == 0 && r.err == io.EOF && r.midLine {
		r.buf[r.end], count = '\n', 1 // so every token and line has an end
	}
	r.end += count
	r.buf[r.end] = 0
	if count == 0 && r.err != io.EOF {
		r.Failf("%v", r.err)
	}
	return count > 0
}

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
