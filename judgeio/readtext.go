package judgeio

import (
	"unicode"
	"unicode/utf8"
)

const (
	byteOrderMark = '\uFEFF'
	closingCtrlZ  = '\x1A'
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
