// Package bufio stands in for the standard one in C++. Its buffers have Go's
// sizes, because a program can see them: in long lines, and in a missed Flush.
package bufio

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"
)

const defaultSize = 4096

var (
	ErrBufferFull        = errors.New("bufio: buffer full")
	ErrInvalidUnreadByte = errors.New("bufio: invalid use of UnreadByte")
	ErrInvalidUnreadRune = errors.New("bufio: invalid use of UnreadRune")
	ErrNegativeCount     = errors.New("bufio: negative count")
)

type Reader struct {
	source   io.Reader
	buf      []byte
	pos, end int
	err      error // the source's, not yet reported
	lastByte int   // that can be unread, or -1
	lastSize int   // of the rune that can be unread, or 0
}

func NewReader(source io.Reader) *Reader { return NewReaderSize(source, defaultSize) }

func NewReaderSize(source io.Reader, size int) *Reader {
	if r, ok := source.(*Reader); ok && len(r.buf) >= size {
		return r
	}
	if size < 16 {
		size = 16
	}
	return &Reader{source: source, buf: make([]byte, size), lastByte: -1}
}

func (r *Reader) Buffered() int { return r.end - r.pos }

// fill reads once, and reports whether there was room and reason to.
func (r *Reader) fill() bool {
	if r.err != nil || r.Buffered() == len(r.buf) {
		return false
	}
	r.pos, r.end = 0, copy(r.buf, r.buf[r.pos:r.end])
	n, err := r.source.Read(r.buf[r.end:])
	r.end, r.err = r.end+n, err
	return true
}

// shortage says why fill gave up.
func (r *Reader) shortage() error {
	err := r.err
	if r.err = nil; err == nil {
		return ErrBufferFull
	}
	return err
}

func (r *Reader) take(n int) []byte {
	if r.pos += n; n > 0 {
		r.lastByte, r.lastSize = int(r.buf[r.pos-1]), 0
	}
	return r.buf[r.pos-n : r.pos]
}

func (r *Reader) Peek(n int) ([]byte, error) {
	if n < 0 {
		return nil, ErrNegativeCount
	}
	r.lastByte, r.lastSize = -1, 0
	for r.Buffered() < n && r.fill() {
	}
	if n > len(r.buf) {
		return r.buf[r.pos:r.end], ErrBufferFull
	} else if n > r.Buffered() {
		return r.buf[r.pos:r.end], r.shortage()
	}
	return r.buf[r.pos : r.pos+n], nil
}

func (r *Reader) Discard(n int) (done int, err error) {
	if n < 0 {
		return 0, ErrNegativeCount
	} else if n > 0 {
		r.lastByte, r.lastSize = -1, 0
	}
	for n-done > r.Buffered() {
		done, r.pos = done+r.Buffered(), r.end
		if !r.fill() {
			return done, r.shortage()
		}
	}
	r.pos += n - done
	return n, nil
}

func (r *Reader) Read(p []byte) (n int, err error) {
	if r.pos == r.end && r.err == nil && len(p) >= len(r.buf) {
		if n, err = r.source.Read(p); n > 0 {
			r.lastByte, r.lastSize = int(p[n-1]), 0
		}
		return n, err
	}
	if r.pos == r.end && len(p) > 0 {
		r.fill()
	}
	if r.pos == r.end && r.err != nil {
		return 0, r.shortage()
	}
	return len(r.take(copy(p, r.buf[r.pos:r.end]))), nil
}

func (r *Reader) ReadByte() (byte, error) {
	r.lastSize = 0
	for r.pos == r.end {
		if !r.fill() {
			return 0, r.shortage()
		}
	}
	c := r.buf[r.pos]
	r.pos++
	r.lastByte = int(c)
	return c, nil
}

func (r *Reader) UnreadByte() error {
	if r.lastByte < 0 || r.pos == 0 && r.end > 0 {
		return ErrInvalidUnreadByte
	}
	if r.pos == 0 {
		r.pos, r.end = 1, 1
	}
	r.pos--
	r.buf[r.pos] = byte(r.lastByte)
	r.lastByte, r.lastSize = -1, 0
	return nil
}

func (r *Reader) ReadRune() (char rune, size int, err error) {
	if r.pos < r.end && r.buf[r.pos] < utf8.RuneSelf {
		r.lastByte, r.lastSize = int(r.buf[r.pos]), 1
		r.pos++
		return rune(r.lastByte), 1, nil
	}
	for !utf8.FullRune(r.buf[r.pos:r.end]) && r.fill() {
	}
	char, size = utf8.DecodeRune(r.buf[r.pos:r.end])
	r.take(size)
	if r.lastSize = size; size == 0 {
		return 0, 0, r.shortage()
	}
	return char, size, nil
}

func (r *Reader) UnreadRune() error {
	if r.lastSize == 0 || r.pos < r.lastSize {
		return ErrInvalidUnreadRune
	}
	r.pos -= r.lastSize
	r.lastByte, r.lastSize = -1, 0
	return nil
}

func (r *Reader) ReadSlice(delimiter byte) ([]byte, error) {
	for seen := 0; ; {
		if at := bytes.IndexByte(r.buf[r.pos+seen:r.end], delimiter); at >= 0 {
			return r.take(seen + at + 1), nil
		}
		if seen = r.Buffered(); !r.fill() {
			return r.take(seen), r.shortage()
		}
	}
}

func (r *Reader) ReadLine() (line []byte, isPrefix bool, err error) {
	line, err = r.ReadSlice('\n')
	n := len(line)
	switch {
	case n == 0:
		return nil, false, err
	case err == ErrBufferFull && line[n-1] == '\r': // which may begin the line's end
		r.pos--
		return line[:n-1], true, nil
	case err == nil:
		return withoutReturn(line[:n-1]), false, nil
	}
	return line, err == ErrBufferFull, nil
}

func withoutReturn(line []byte) []byte {
	if n := len(line); n > 0 && line[n-1] == '\r' {
		return line[:n-1]
	}
	return line
}

func (r *Reader) ReadBytes(delimiter byte) ([]byte, error) {
	for line := []byte{}; ; {
		part, err := r.ReadSlice(delimiter)
		if line = append(line, part...); err != ErrBufferFull {
			return line, err
		}
	}
}

func (r *Reader) ReadString(delimiter byte) (string, error) {
	line, err := r.ReadBytes(delimiter)
	return string(line), err
}
