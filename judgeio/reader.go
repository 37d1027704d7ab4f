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
	// Passing a lone CR turns it into LF, so lines are counted by LFs alone.
	buf        [1<<16 + 32]byte
	pos, end   int
	lineEnd    int  // a line's end that was read but not yet passed, or -1
	owesLF     bool // Read stopped there, and has yet to give the LF of a CRLF
	runeStart  int
	runeEnd    int  // pos after ReadRune, or -1
	linesGone  int  // newlines that have left buf
	textLine   int  // newlines before the last text that has left it
	midLine    bool // what has left it ends within a line
	addedLF    int  // 1 if the last LF is ours
	opened     bool // a BOM was looked for
	token      []byte
	source     io.Reader
	err        error
	beforeRead func() error
}

// NewReader returns a Reader that streams source through a 64 KB buffer.
func NewReader(source io.Reader) *Reader {
	return &Reader{source: source, lineEnd: -1, runeEnd: -1}
}

// fill waits for more input and reports whether any came.
func (r *Reader) fill() bool {
	r.dropRead()
	kept := r.end
	if !r.receive() {
		r.endLastLine()
	}
	r.buf[r.end] = 0
	return r.end > kept
}

// dropRead counts the lines of what was read, and moves the rest to the front.
func (r *Reader) dropRead() {
	text := len(bytes.TrimRightFunc(r.buf[:r.pos], separatesTokens))
	if text > 0 {
		r.linesGone += r.newlines(0, text)
		r.textLine = r.linesGone
	}
	r.linesGone += r.newlines(text, r.pos)
	r.midLine = r.withinLine(r.pos)
	r.pos, r.end = 0, copy(r.buf[:], r.buf[r.pos:r.end])
	r.lineEnd, r.runeEnd = -1, -1
}

func (r *Reader) receive() bool {
	if r.beforeRead != nil && r.err == nil {
		r.err = r.beforeRead()
	}
	count := 0
	for tries := 0; count == 0 && r.err == nil; tries++ {
		if tries > maxEmptyReads {
			r.err = io.ErrNoProgress
		} else {
			count, r.err = r.source.Read(r.buf[r.end:readerCapacity])
		}
	}
	r.end += count
	return count > 0
}

// endLastLine adds a missing last newline, so every token and line has an end.
func (r *Reader) endLastLine() {
	if r.err == io.EOF && r.withinLine(r.end) {
		r.buf[r.end], r.end, r.addedLF = '\n', r.end+1, 1
	}
}

// mustFill is fill, but refuses a source that failed.
func (r *Reader) mustFill() bool {
	more := r.fill()
	if !more && r.err != io.EOF {
		r.Failf("%v", r.err)
	}
	return more
}

func (r *Reader) newlines(from, to int) int {
	return bytes.Count(r.buf[from:to], []byte{'\n'})
}

func (r *Reader) withinLine(pos int) bool {
	if text := bytes.TrimRight(r.buf[:pos], string(closingCtrlZ)); len(text) > 0 {
		return !isLineEnd(text[len(text)-1])
	}
	return r.midLine
}

func isLineEnd(char byte) bool {
	return char == '\n' || char == '\r'
}
