package scan

import (
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/internal/format"
)

const signs = "+-"

func Integer[T format.Integers](s *Scanner, to *T, verb byte) {
	var bits uint64
	if isSigned := T(0)-1 < 0; verb == 'c' {
		bits = s.character(signedLimit[T]())
	} else if token, base := s.integerToken(verb, isSigned); s.err == nil {
		if bits = s.parse(token, base, isSigned); uint64(T(bits)) != bits && isSigned {
			s.fail("integer overflow on token " + token)
		} else if uint64(T(bits)) != bits {
			s.fail("unsigned integer overflow on token " + token)
		}
	}
	if s.succeeds() {
		*to = T(bits)
	}
}

// signedLimit returns 2^(n-1) for a type of n bits. Even into a byte, fmt reads
// only the characters that fit an int8.
func signedLimit[T format.Integers]() (limit uint64) {
	for limit = 1 << 7; T(limit<<1) != 0; {
		limit = limit * limit << 1
	}
	return limit
}

func (s *Scanner) character(limit uint64) uint64 {
	char := s.read()
	if char == end {
		s.stop(io.EOF)
	} else if uint64(char) >= limit {
		s.fail("overflow on character value " + string(char))
	}
	return uint64(char)
}

func (s *Scanner) parse(token string, base int, isSigned bool) uint64 {
	var bits uint64
	var err error
	if isSigned {
		var n int64
		n, err = strconv.ParseInt(token, base, 64)
		bits = uint64(n)
	} else {
		bits, err = strconv.ParseUint(token, base, 64)
	}
	if err != nil {
		s.stop(err)
	}
	return bits
}

// integerToken also returns the base for strconv: 0 where a prefix decides.
func (s *Scanner) integerToken(verb byte, isSigned bool) (token string, base int) {
	s.startOperand()
	if isSigned {
		s.accept(signs)
	}
	base, hasDigit := format.Base(verb), false
	if verb == 'v' && s.accept("0") {
		base, hasDigit = s.baseAfterZero(), true
	}
	if !s.acceptDigits(base, verb == 'v') && !hasDigit {
		s.expectMore()
		s.fail("expected integer")
	}
	if verb == 'v' {
		base = 0
	}
	return string(s.token), base
}

func (s *Scanner) baseAfterZero() int {
	switch {
	case s.accept("bB"):
		return 2
	case s.accept("xX"):
		return 16
	}
	s.accept("oO")
	return 8
}

// Big reads a *big.Int, and panics where fmt would not read plain decimal.
func Big[T interface{ SetString(string, int) (T, bool) }](s *Scanner, to T, verb byte) {
	if s.startOperand(); s.err == io.EOF {
		s.err = io.ErrUnexpectedEOF
	}
	s.accept(signs)
	start := len(s.token)
	if !s.acceptDigits(10, false) {
		s.fail("number has no digits")
	} else if verb == 'v' && (s.accept("_") || s.token[start] == '0' && (len(s.token) > start+1 || s.accept("bBoOxX"))) {
		panic("fmt: scanning a big.Int that is not plain decimal")
	}
	if s.succeeds() {
		to.SetString(string(s.token), 10)
	}
}

func Float[T float64](s *Scanner, to *T, _ byte) {
	s.startOperand()
	s.floatToken()
	x, err := strconv.ParseFloat(string(s.token), 64)
	if err != nil {
		s.stop(err)
	}
	if s.succeeds() {
		*to = T(x)
	}
}

func (s *Scanner) floatToken() {
	if s.accept("nN") && s.accept("aA") && s.accept("nN") {
		return
	}
	if s.accept(signs); s.accept("iI") && s.accept("nN") && s.accept("fF") {
		return
	}
	base, exponent := 10, "eEpP"
	if s.accept("0") && s.accept("xX") {
		base, exponent = 16, "pP"
	}
	if s.acceptDigits(base, true); s.accept(".") {
		s.acceptDigits(base, true)
	}
	if s.accept(exponent) {
		s.accept(signs)
		s.acceptDigits(10, true)
	}
}

func Text[T string | []byte](s *Scanner, to *T, _ byte) {
	s.startOperand()
	char := s.read()
	for ; char != end && !unicode.IsSpace(char); char = s.read() {
		if char < 0x80 {
			s.token = append(s.token, byte(char))
		} else {
			s.token = append(s.token, string(char)...)
		}
	}
	if s.unread(char); s.succeeds() {
		*to = T(string(s.token))
	}
}

func (s *Scanner) startOperand() {
	s.skipSpace()
	s.expectMore()
	if s.token == nil {
		s.token = make([]byte, 0, 24)
	}
	s.token = s.token[:0]
}

func (s *Scanner) expectMore() {
	char := s.read()
	if s.unread(char); char == end {
		s.stop(io.EOF)
	}
}

// succeeds ends an operand, and counts it if all went well.
func (s *Scanner) succeeds() bool {
	if s.room = unlimited; s.err == nil {
		s.count++
	}
	return s.err == nil
}

// accept adds the next character to the token, if it is in an ASCII set.
func (s *Scanner) accept(set string) bool {
	char := s.read()
	if char == end || char >= 0x80 || strings.IndexByte(set, byte(char)) < 0 {
		s.unread(char)
		return false
	}
	s.token = append(s.token, byte(char))
	return true
}

// acceptDigits adds a run of them to the token, and reports whether it found one.
func (s *Scanner) acceptDigits(base int, underscores bool) bool {
	start, char := len(s.token), s.read()
	for ; isDigit(char, base) || char == '_' && underscores; char = s.read() {
		s.token = append(s.token, byte(char))
	}
	s.unread(char)
	return len(s.token) > start
}

func isDigit(char rune, base int) bool {
	if base == 16 && 'a' <= char|0x20 && char|0x20 <= 'f' {
		return true
	}
	return '0' <= char && char <= '9' && int(char-'0') < base
}
