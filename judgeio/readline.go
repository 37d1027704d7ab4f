package judgeio

import (
	"bytes"
	"strings"
)

// Line returns the rest of the current line, without its ending. After the
// last token of a line that rest is empty, and the next call reads the next
// line. Since More skips white space, a Line after it starts at a token.
func (r *Reader) Line() string {
	first := r.end == 0
	if r.pos == r.lineEnd {
		r.pos++ // left unread until now, so that Failf named the line before
	}
	r.token = r.token[:0]
	for {
		if length := bytes.IndexByte(r.buf[r.pos:r.end], '\n'); length >= 0 {
			r.keep(r.pos + length)
			break
		}
		if r.keep(r.end); !r.fill() {
			r.failAtEnd()
		}
	}
	r.lineEnd = r.pos
	line := strings.TrimSuffix(r.takeToken(), "\r")
	if first {
		line = strings.TrimPrefix(line, string(byteOrderMark))
	}
	return strings.TrimSuffix(line, string(closingCtrlZ))
}
