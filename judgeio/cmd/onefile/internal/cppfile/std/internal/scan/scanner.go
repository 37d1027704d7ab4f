// Package scan reads one operand or one step of a format, for the lowered calls
// of fmt's Scan family. After the first error, all further steps do nothing.
package scan

import (
	"errors"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Mode says what a newline is.
type Mode int

const (
	Words     Mode = iota // a space, for Scan
	Line                  // the end, for Scanln
	Formatted             // something to match, for Scanf
)

const (
	end       = -1 // in place of a rune
	unlimited = 1<<31 - 1
)

// A Scanner is one call. It peeks by reading a rune and unreading it.
type Scanner struct {
	in    io.RuneScanner
	mode  Mode
	ended bool
	room  int // runes that the width of this verb leaves
	token []byte
	count int
	err   error
}

func OfStdin(mode Mode) Scanner { return OfReader(mode, os.Stdin) }

func OfString(mode Mode, text string) Scanner { return OfReader(mode, strings.NewReader(text)) }

func OfReader(mode Mode, r io.Reader) Scanner {
	in, ok := r.(io.RuneScanner)
	if !ok {
		in = &byteWise{source: r}
	}
	return Scanner{in: in, mode: mode, room: unlimited}
}

// Finish returns the results of the call.
func Finish(s *Scanner) (int, error) {
	if s.mode == Line {
		if char := s.pastBlanks(); char != '\n' && char != end {
			s.fail("expected newline")
		}
	}
	return s.count, s.err
}

// Spaces matches a run of white space in a format.
func Spaces(s *Scanner, newlines int, blanksFollow bool) {
	for i := 0; i < newlines; i++ {
		if char := s.pastBlanks(); char != '\n' && char != end {
			s.fail("newline in format does not match input")
		}
	}
	if !blanksFollow {
		return
	}
	if newlines == 0 {
		if char := s.read(); char == '\n' {
			s.fail("newline in input does not match format")
		} else if char != end && !unicode.IsSpace(char) {
			s.fail("expected space in input to match format")
		}
	}
	s.unread(s.pastBlanks())
}

// Literal matches any other character of a format.
func Literal(s *Scanner, wanted rune) {
	if char := s.read(); char == end {
		s.stop(io.ErrUnexpectedEOF)
	} else if char != wanted {
		s.unread(char)
		s.fail("input does not match format")
	}
}

// Limit sets the width of the next verb.
func Limit(s *Scanner, width int, verb byte) {
	if verb != 'c' {
		s.skipSpace()
	}
	s.room = width
}

func (s *Scanner) stop(err error) {
	if s.err == nil {
		s.err, s.ended = err, true
	}
}

func (s *Scanner) fail(message string) { s.stop(errors.New(message)) }

func (s *Scanner) read() rune {
	if s.ended || s.room == 0 {
		return end
	}
	char, _, err := s.in.ReadRune()
	if err != nil {
		if s.ended = true; err != io.EOF {
			s.stop(err)
		}
		return end
	}
	s.room, s.ended = s.room-1, char == '\n' && s.mode == Line
	return char
}

func (s *Scanner) unread(char rune) {
	if char != end {
		s.in.UnreadRune()
		s.room, s.ended = s.room+1, false
	}
}

// pastBlanks reads up to a newline, a character that is no space, or the end.
func (s *Scanner) pastBlanks() rune {
	for {
		if char := s.read(); char == '\n' || char == end || !unicode.IsSpace(char) {
			return char
		}
	}
}

func (s *Scanner) skipSpace() {
	for {
		if char := s.pastBlanks(); char != '\n' {
			s.unread(char)
			return
		} else if s.mode != Words {
			s.fail("unexpected newline")
		}
	}
}

// byteWise reads no further than it must. What it has peeked at is lost with it.
type byteWise struct {
	source io.Reader
	held   []byte
	size   int // of the rune that was read last, which starts held
}

func (b *byteWise) ReadRune() (char rune, size int, err error) {
	b.held, b.size = append(b.held[:0], b.held[b.size:]...), 0
	for !utf8.FullRune(b.held) && err == nil {
		b.held = append(b.held, 0)
		if _, err = io.ReadFull(b.source, b.held[len(b.held)-1:]); err != nil {
			b.held = b.held[:len(b.held)-1]
		}
	}
	if len(b.held) == 0 {
		return 0, 0, err
	}
	char, b.size = utf8.DecodeRune(b.held)
	return char, b.size, nil
}

func (b *byteWise) UnreadRune() error {
	b.size = 0
	return nil
}
