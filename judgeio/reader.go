package judgeio

import (
	"bytes"
	"io"
)

const (
	readerCapacity = 1<<16 - 1 // so that every position is a uint16
	maxEmptyReads  = 100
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
	r.dropRead()
	kept := r.end
	r.receive()
	if r.end == kept {
		r.endLastLine()
	}
	r.buf[r.end] = 0
	if r.end == kept && r.err != io.EOF {
		r.Failf("%v", r.err)
	}
	return r.end > kept
}

// dropRead counts the lines of what was read, and moves the rest to the front.
func (r *Reader) dropRead() {
	if text := bytes.TrimRight(r.buf[:r.end], string(closingCtrlZ)); len(text) > 0 {
		r.midLine = text[len(text)-1] != '\n'
	}
	r.linesGone += bytes.Count(r.buf[:r.pos], []byte{'\n'})
	r.pos, r.end, r.lineEnd = 0, copy(r.buf[:], r.buf[r.pos:r.end]), -1
}

func (r *Reader) receive() {
	for count, tries := 0, 0; count == 0 && r.err == nil; tries++ {
		count, r.err = r.source.Read(r.buf[r.end:readerCapacity])
		r.end += count
		if count == 0 && r.err == nil && tries == maxEmptyReads {
			r.err = io.ErrNoProgress
		}
	}
}

// endLastLine adds a missing last newline, so every token and line has an end.
func (r *Reader) endLastLine() {
	if r.err == io.EOF && r.midLine {
		r.buf[r.end] = '\n'
		r.end++
	}
}
