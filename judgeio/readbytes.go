package judgeio

import (
	"bufio"
	"unicode/utf8"
)

// Read gives the bytes that no other call has read, as bufio.Reader does, less
// an opening BOM. With ReadRune and UnreadRune it lets fmt read any format:
//
//	fmt.Fscanf(in, " %d:%d", &hour, &minute)
//
// These three return their errors and never panic.
func (r *Reader) Read(data []byte) (count int, err error) {
	if len(data) == 0 {
		return 0, nil
	}
	r.resume(r.owesLF)
	r.peek(0)
	count = copy(data, r.unreadBytes())
	return count, r.handOut(count)
}

// ReadRune reads one character, or one byte that is not UTF-8 as U+FFFD.
func (r *Reader) ReadRune() (char rune, size int, err error) {
	r.resume(r.owesLF)
	r.bufferRune()
	char, size = utf8.DecodeRune(r.unreadBytes())
	start := r.pos
	err = r.handOut(size)
	if err != nil {
		return 0, 0, err
	}
	r.runeStart, r.runeEnd = start, r.pos
	return char, size, nil
}

// UnreadRune takes back a ReadRune, which must be the last call that read.
func (r *Reader) UnreadRune() error {
	if r.pos != r.runeEnd {
		return bufio.ErrInvalidUnreadRune
	}
	r.pos, r.lineEnd, r.runeEnd = r.runeStart, -1, -1
	return nil
}

// unreadBytes leaves out a newline that the source never sent.
func (r *Reader) unreadBytes() []byte {
	if r.pos == r.end {
		return nil
	}
	return r.buf[r.pos : r.end-r.addedLF]
}

// handOut moves past count bytes, but stops on a line's end as Line does.
// Having none to hand out is the source's error.
func (r *Reader) handOut(count int) error {
	if count == 0 {
		return r.err
	}
	for ; count > 1; count-- {
		r.passByte()
	}
	if isLineEnd(r.buf[r.pos]) {
		r.lineEnd, r.owesLF = r.pos, true
	} else {
		r.pos++
	}
	return nil
}
