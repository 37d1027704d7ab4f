package bufio

import (
	"bytes"
	"errors"
	"io"
	"unicode"
	"unicode/utf8"
)

const MaxScanTokenSize = 1 << 16

var ErrTooLong = errors.New("bufio.Scanner: token too long")

type SplitFunc func(data []byte, atEOF bool) (advance int, token []byte, err error)

type Scanner struct {
	source     io.Reader
	split      SplitFunc
	buf, token []byte
	pos, end   int
	limit      int // at which buf stops growing
	err        error
	started    bool
}

func NewScanner(source io.Reader) *Scanner {
	return &Scanner{source: source, split: ScanLines, limit: MaxScanTokenSize}
}

func (s *Scanner) Bytes() []byte { return s.token }
func (s *Scanner) Text() string  { return string(s.token) }

func (s *Scanner) Err() error {
	if s.err == io.EOF {
		return nil
	}
	return s.err
}

func (s *Scanner) Split(split SplitFunc) {
	if s.started {
		panic("Split called after Scan")
	}
	s.split = split
}

func (s *Scanner) Buffer(buf []byte, limit int) {
	if s.started {
		panic("Buffer called after Scan")
	}
	s.buf, s.limit = buf[:cap(buf)], limit
}

func (s *Scanner) Scan() bool {
	for s.started = true; ; {
		if s.pos < s.end || s.err != nil {
			advance, token, err := s.split(s.buf[s.pos:s.end], s.err != nil)
			if err != nil {
				return s.fail(err)
			}
			if s.pos, s.token = s.pos+advance, token; token != nil {
				return true
			}
		}
		if s.err != nil {
			s.pos, s.end = 0, 0
			return false
		}
		if !s.makeRoom() {
			return s.fail(ErrTooLong)
		}
		n, err := s.source.Read(s.buf[s.end:])
		s.end, s.err = s.end+n, err
	}
}

func (s *Scanner) fail(err error) bool {
	if s.Err() == nil {
		s.err = err
	}
	return false
}

func (s *Scanner) makeRoom() bool {
	pending := s.buf[s.pos:s.end]
	if len(pending) == len(s.buf) {
		size := 2 * len(s.buf)
		if len(s.buf) >= s.limit {
			return false
		} else if size == 0 {
			size = defaultSize
		}
		if size > s.limit {
			size = s.limit
		}
		s.buf = make([]byte, size)
	} else if s.end < len(s.buf) && s.pos <= len(s.buf)/2 {
		return true
	}
	s.pos, s.end = 0, copy(s.buf, pending)
	return true
}

func ScanBytes(data []byte, _ bool) (advance int, token []byte, err error) {
	if len(data) == 0 {
		return 0, nil, nil
	}
	return 1, data[:1], nil
}

func ScanLines(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if at := bytes.IndexByte(data, '\n'); at >= 0 {
		return at + 1, withoutReturn(data[:at]), nil
	} else if atEOF && len(data) > 0 {
		return len(data), withoutReturn(data), nil
	}
	return 0, nil, nil
}

func ScanWords(data []byte, atEOF bool) (advance int, token []byte, err error) {
	start := 0
	for at := 0; at < len(data); {
		char, size := rune(data[at]), 1
		if ' ' < char && char < utf8.RuneSelf {
			at++
			continue
		} else if char >= utf8.RuneSelf {
			char, size = utf8.DecodeRune(data[at:])
		}
		if unicode.IsSpace(char) {
			if at > start {
				return at + size, data[start:at], nil
			}
			start += size
		}
		at += size
	}
	if atEOF && start < len(data) {
		return len(data), data[start:], nil
	}
	return start, nil, nil
}
