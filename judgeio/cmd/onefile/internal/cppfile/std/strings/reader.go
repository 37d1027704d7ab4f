package strings

import (
	"errors"
	"io"
	"unicode/utf8"
)

// A Reader can unread a rune, or fmt would drop the one after each token.
type Reader struct {
	text     string
	at       int
	lastSize int // of the rune that can be unread, or 0
}

func NewReader(s string) *Reader { return &Reader{text: s} }

func (r *Reader) Len() int { return len(r.text) - r.at }

func (r *Reader) Read(p []byte) (int, error) {
	if r.Len() == 0 {
		return 0, io.EOF
	}
	n := copy(p, r.text[r.at:])
	r.at, r.lastSize = r.at+n, 0
	return n, nil
}

func (r *Reader) ReadRune() (rune, int, error) {
	char, size := utf8.DecodeRuneInString(r.text[r.at:])
	if r.at, r.lastSize = r.at+size, size; size == 0 {
		return 0, 0, io.EOF
	}
	return char, size, nil
}

func (r *Reader) UnreadRune() error {
	if r.at == 0 {
		return errors.New("strings.Reader.UnreadRune: at beginning of string")
	} else if r.lastSize == 0 {
		return errors.New("strings.Reader.UnreadRune: previous operation was not ReadRune")
	}
	r.at, r.lastSize = r.at-r.lastSize, 0
	return nil
}
