package judgeio

import (
	"unicode"
	"unicode/utf8"
)

const (
	byteOrderMark = '\uFEFF'
	closingCtrlZ  = '\x1A'
)

var (
	isASCIISpace = [256]bool{' ': true, '\t': true, '\n': true, '\v': true, '\f': true, '\r': true}
	isSpaceButCR = [256]bool{' ': true, '\t': true, '\n': true, '\v': true, '\f': true}
)

func isASCIIText(char byte) bool {
	return ' ' < char && char < utf8.RuneSelf
}

func separatesTokens(char rune) bool {
	return unicode.IsSpace(char) || char == byteOrderMark || char == closingCtrlZ
}

// More skips white space and reports whether another token follows.
func (r *Reader) More() bool {
	for closed := false; ; {
		for isSpaceButCR[r.buf[r.pos]] || (r.buf[r.pos] == '\r' && r.buf[r.pos+1] == '\n') {
			r.pos++
		}
		if isASCIIText(r.buf[r.pos]) && !closed {
			return true
		}
		rest := r.buf[r.pos:r.end]
		if string(rest) == "\r" && r.err == nil {
			r.fill()
		} else if !utf8.FullRune(rest) {
			if !r.mustFill() {
				return false
			}
		} else if rest[0] == '\r' {
			r.passByte()
		} else if r.atToken(rest, &closed) {
			return true
		}
	}
}

// atToken passes the first rune of rest, unless a token starts with it.
func (r *Reader) atToken(rest []byte, closed *bool) bool {
	char, size := utf8.DecodeRune(rest)
	if separatesTokens(char) {
		r.pos, *closed = r.pos+size, *closed || char == closingCtrlZ
		return false
	}
	if *closed {
		r.Failf("input goes on after Ctrl-Z")
	}
	return true
}

// passByte tells a lone CR by the next byte, so fill first if there may be one.
func (r *Reader) passByte() {
	if r.buf[r.pos] == '\r' && r.buf[r.pos+1] != '\n' {
		r.buf[r.pos] = '\n'
	}
	r.pos++
}

// Word returns the next token, however long. It keeps bytes that are not UTF-8.
func (r *Reader) Word() string {
	r.startToken()
	for r.extendToken() {
	}
	return r.takeToken()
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
		r.mustFill()
	}
	for stop := r.pos; ; {
		for isASCIIText(r.buf[stop]) {
			stop++
		}
		rest := r.buf[stop:r.end]
		char, size := utf8.DecodeRune(rest)
		if cut := !utf8.FullRune(rest); cut || unicode.IsSpace(char) || char == closingCtrlZ {
			r.token, r.pos = append(r.token, r.buf[r.pos:stop]...), stop
			return cut
		}
		stop += size
	}
}

// takeToken returns the token, and lets go of the room that a long one took.
func (r *Reader) takeToken() string {
	token := r.token
	if len(token) > len(r.buf) {
		r.token = nil
	}
	return string(token)
}
