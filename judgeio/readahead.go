package judgeio

import (
	"strings"
	"unicode/utf8"
)

// maxBlanksAhead keeps a look ahead within the buffer.
const maxBlanksAhead = readerCapacity / 2

// resume moves to the first byte that no call has read. A line's end is passed
// only now, so that Failf named the line before, and nobody waited after a CR.
func (r *Reader) resume(keepLF bool) {
	r.runeEnd = -1
	if r.end == 0 {
		r.dropByteOrderMark()
	} else if r.pos == r.lineEnd {
		if r.buf[r.pos] == '\r' && (r.buf[r.pos+1] == '\n' || r.peek(1) == '\n') && !keepLF {
			r.pos++
		}
		r.passByte()
	}
}

func (r *Reader) dropByteOrderMark() {
	if r.opened {
		return
	}
	r.opened = true
	r.bufferRune()
	if char, size := utf8.DecodeRune(r.buf[:r.end]); char == byteOrderMark {
		r.end = copy(r.buf[:], r.buf[size:r.end])
		r.buf[r.end] = 0
	}
}

func (r *Reader) bufferRune() {
	for !utf8.FullRune(r.buf[r.pos:r.end]) && r.fill() {
	}
}

// peek waits for the byte at pos+ahead, and returns 0 if input ends there.
func (r *Reader) peek(ahead int) byte {
	if r.pos+ahead == r.end {
		atLineEnd := r.pos == r.lineEnd
		r.fill()
		if atLineEnd {
			r.lineEnd = r.pos
		}
	}
	return r.buf[r.pos+ahead]
}

func (r *Reader) peekPast(ahead int, blanks string) int {
	for ahead < maxBlanksAhead && strings.IndexByte(blanks, r.peek(ahead)) >= 0 {
		ahead++
	}
	return ahead
}
