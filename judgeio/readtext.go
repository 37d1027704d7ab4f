package judgeio

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	byteOrderMark  = '\uFEFF'
	closingCtrlZ   = '\x1A'
	maxQuotedBytes = 40
)

var isASCIISpace = [256]bool{' ': true, '\t': true, '\n': true, '\v': true, '\f': true, '\r': true}

// More skips white space and reports whether another token follows.
func (r *Reader) More() bool {
	for closed := false; ; {
		for isASCIISpace[r.buf[r.pos]] {
			r.pos++
		}
		if !utf8.FullRune(r.buf[r.pos:r.end]) {
			if !r.fill() {
				return false
			}
			continue
		}
		char, size := utf8.DecodeRune(r.buf[r.pos:r.end])
		if char == closingCtrlZ {
			closed = true
		} else if !unicode.IsSpace(char) && char != byteOrderMark {
			if closed {
				r.Failf("input goes on after Ctrl-Z")
			}
			return true
		}
		r.pos += size
	}
}

// Word returns the next token, however long. It keeps bytes that are not UTF-8.
func (r *Reader) Word() string {
	r.startToken()
	for r.extendToken() {
	}
	return r.takeToken()
}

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

func (r *Reader) startToken() {
	if !r.More() {
		r.failAtEnd()
	}
	r.token = r.token[:0]
}

// extendToken adds the buffered part of a token, and reports whether it goes on.
func (r *Reader) extendToken() bool {
	if !utf8.FullRune(r.buf[r.pos:r.end]) {
		r.fill()
	}
	for stop := r.pos; ; {
		for ' ' < r.buf[stop] && r.buf[stop] < utf8.RuneSelf {
			stop++
		}
		rest := r.buf[stop:r.end]
		char, size := utf8.DecodeRune(rest)
		if cut := !utf8.FullRune(rest); cut || unicode.IsSpace(char) || char == closingCtrlZ {
			r.keep(stop)
			return cut
		}
		stop += size
	}
}

func (r *Reader) keep(stop int) {
	r.token = append(r.token, r.buf[r.pos:stop]...)
	r.pos = stop
}

// takeToken returns the token, and lets go of the room that a long one took.
func (r *Reader) takeToken() string {
	token := r.token
	if len(token) > len(r.buf) {
		r.token = nil
	}
	return string(token)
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
