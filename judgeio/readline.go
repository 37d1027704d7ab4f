package judgeio

import (
	"encoding/binary"
	"io"
	"math/bits"
	"strings"
	"unicode/utf8"
)

// Line returns the rest of the current line, without its LF, CRLF or CR. After
// the last token of a line that rest is empty, and the next call reads the next
// line: for the rows of a grid after their count, use Lines. Since More skips
// white space, a Line after it starts at a token: MoreLines skips nothing.
func (r *Reader) Line() string {
	r.resume(false)
	r.token = r.token[:0]
	part, ended := r.linePart()
	for ; !ended; part, ended = r.linePart() {
		r.token = append(r.token, part...)
		if !utf8.FullRune(r.buf[r.pos:r.end]) && !r.mustFill() {
			r.failAtEnd()
		}
	}
	r.lineEnd, r.owesLF = r.pos, false
	if len(r.token) == 0 {
		return strings.TrimSuffix(string(part), string(closingCtrlZ))
	}
	r.token = append(r.token, part...)
	return strings.TrimSuffix(r.takeToken(), string(closingCtrlZ))
}

// linePart reads on within the buffer, and reports whether the line ends there.
func (r *Reader) linePart() (part []byte, ended bool) {
	stop := r.controlByteFrom(r.pos)
	for stop < r.end && !isLineEnd(r.buf[stop]) {
		stop = r.controlByteFrom(stop + 1)
	}
	part, ended = r.buf[r.pos:stop], stop < r.end
	// Half a rune stays, or half of a wide space would count as text.
	for back := 1; !ended && back < utf8.UTFMax && back <= len(part); back++ {
		if start := len(part) - back; !utf8.FullRune(part[start:]) {
			part = part[:start]
			break
		}
	}
	r.pos += len(part)
	return part, ended
}

// controlByteFrom finds the next byte up to CR, eight at a time: the first lane
// that the subtraction takes below zero. The 0 at buf[end] bounds the search.
func (r *Reader) controlByteFrom(pos int) int {
	for ; ; pos += 8 {
		lanes := binary.LittleEndian.Uint64(r.buf[uint16(pos):])
		if below := (lanes - 0x0E0E0E0E0E0E0E0E) & ^lanes & 0x8080808080808080; below != 0 {
			return pos + bits.TrailingZeros64(below)/8
		}
	}
}

// Lines reads n lines as they are, empty ones too. If a line was begun, a blank
// rest of it is dropped, and any other rest is the first of the n. So
// in.Lines(in.Count()) reads a grid. Its memory and refusals are those of Ints.
func (r *Reader) Lines(n int) []string {
	lines := make([]string, 0, r.roomFor(0, n))
	if r.pos != r.lineEnd && r.withinLine(r.pos) && (n > 0 || !r.MoreOnLine()) {
		if rest := r.Line(); strings.TrimFunc(rest, separatesTokens) != "" {
			lines = append(lines, rest)
		}
	}
	return r.appendStrings(lines, n, (*Reader).Line)
}

// MoreOnLine skips blanks and reports whether another token stands before the
// end of the current line. It never passes that end: Line or More does.
func (r *Reader) MoreOnLine() bool {
	if r.pos == r.lineEnd || r.end == 0 {
		r.resume(false)
	}
	char := r.buf[r.pos]
	if char == ' ' && isASCIIText(r.buf[r.pos+1]) {
		r.pos++
		return true
	}
	return !isLineEnd(char) && (isASCIIText(char) || r.moreOnLineSlowly())
}

func (r *Reader) moreOnLineSlowly() bool {
	for closed := false; !isLineEnd(r.buf[r.pos]); {
		if rest := r.buf[r.pos:r.end]; !utf8.FullRune(rest) {
			if !r.mustFill() {
				break
			}
		} else if r.atToken(rest, &closed) {
			return true
		}
	}
	return false
}

// MoreLines reports whether another line follows, even an empty one, or more
// than blanks on a line that was begun. It takes nothing, so a loop of
// MoreLines and Line gives every line to the end of input, as it is.
func (r *Reader) MoreLines() bool {
	if r.pos == r.lineEnd && isASCIIText(r.buf[r.pos+1]) {
		return true
	}
	if r.end == 0 {
		r.dropByteOrderMark()
	}
	ahead := 0
	if r.pos == r.lineEnd || r.withinLine(r.pos) {
		ahead = r.peekPast(ahead, " \t")
		if r.peek(ahead) == '\r' {
			ahead++
		}
		if r.peek(ahead) == '\n' {
			ahead++
		}
	}
	if r.peek(ahead) == closingCtrlZ {
		ahead = r.peekPast(ahead, "\x1A \t\r\n")
	}
	if r.pos+ahead == r.end && r.err != io.EOF {
		r.Failf("%v", r.err)
	}
	return r.pos+ahead < r.end
}
