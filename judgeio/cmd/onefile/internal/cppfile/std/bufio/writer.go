package bufio

import (
	"io"
	"unicode/utf8"
)

type Writer struct {
	sink io.Writer
	buf  []byte
	used int
	err  error
}

func NewWriter(sink io.Writer) *Writer { return NewWriterSize(sink, defaultSize) }

func NewWriterSize(sink io.Writer, size int) *Writer {
	if w, ok := sink.(*Writer); ok && len(w.buf) >= size {
		return w
	}
	if size <= 0 {
		size = defaultSize
	}
	return &Writer{sink: sink, buf: make([]byte, size)}
}

func (w *Writer) Available() int { return len(w.buf) - w.used }
func (w *Writer) Buffered() int  { return w.used }

func (w *Writer) Flush() error {
	if w.err == nil && w.used > 0 {
		if _, w.err = w.sink.Write(w.buf[:w.used]); w.err == nil {
			w.used = 0
		}
	}
	return w.err
}

func (w *Writer) Write(p []byte) (int, error) { return w.write(p, true) }

// write sends past an empty buffer what would overflow it, if it may.
func (w *Writer) write(p []byte, mayBypass bool) (done int, err error) {
	for w.err == nil && done < len(p) {
		n := 0
		if mayBypass && w.used == 0 && len(p)-done > len(w.buf) {
			n, w.err = w.sink.Write(p[done:])
		} else {
			n = copy(w.buf[w.used:], p[done:])
			if w.used += n; done+n < len(p) {
				w.Flush()
			}
		}
		done += n
	}
	return done, w.err
}

func (w *Writer) WriteString(s string) (int, error) {
	if w.err == nil && len(s) <= w.Available() {
		w.used += copy(w.buf[w.used:], s)
		return len(s), nil
	}
	_, takesStrings := w.sink.(io.StringWriter)
	return w.write([]byte(s), takesStrings)
}

func (w *Writer) WriteByte(c byte) error {
	if w.used == len(w.buf) {
		w.Flush()
	}
	if w.err == nil {
		w.buf[w.used] = c
		w.used++
	}
	return w.err
}

func (w *Writer) WriteRune(r rune) (int, error) {
	if uint32(r) < utf8.RuneSelf && w.WriteByte(byte(r)) == nil {
		return 1, nil
	}
	if w.Available() < utf8.UTFMax {
		w.Flush()
	}
	return w.WriteString(string(r))
}
