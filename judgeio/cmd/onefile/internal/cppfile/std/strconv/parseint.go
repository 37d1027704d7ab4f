package strconv

import "errors"

const IntSize = 32 << (^uint(0) >> 63)

var (
	ErrRange  = errors.New("value out of range")
	ErrSyntax = errors.New("invalid syntax")
)

type NumError struct {
	Func, Num string
	Err       error
}

func (e *NumError) Error() string {
	return "strconv." + e.Func + ": parsing " + Quote(e.Num) + ": " + e.Err.Error()
}

func failure(function, s string, cause error) error {
	if cause == nil {
		return nil
	}
	return &NumError{function, s, cause}
}

func cutSign(s string) (rest string, negative bool) {
	if s != "" && (s[0] == '-' || s[0] == '+') {
		return s[1:], s[0] == '-'
	}
	return s, false
}

// digitValue is 36 or more for what is no digit in any base.
func digitValue(c byte) int {
	if c-'0' <= 9 {
		return int(c - '0')
	}
	return int(c|' '-'a') + 10
}

func Atoi(s string) (int, error) {
	if n, ok := parseShort(s); ok && int64(int(n)) == n {
		return int(n), nil
	}
	n, cause := parseSigned(s, 10, 0)
	return int(n), failure("Atoi", s, cause)
}

// parseShort reads the usual decimal, which is too short to overflow.
func parseShort(s string) (n int64, ok bool) {
	first := 0
	if len(s) > 1 && s[0] == '-' {
		first = 1
	}
	for i := first; i < len(s); i++ {
		digit := s[i] - '0'
		if digit > 9 {
			return 0, false
		}
		n = n*10 + int64(digit)
	}
	return n * int64(1-2*first), s != "" && len(s) <= 18
}

func ParseInt(s string, base, bitSize int) (int64, error) {
	if base == 10 && bitSize == 64 {
		if n, ok := parseShort(s); ok {
			return n, nil
		}
	}
	n, cause := parseSigned(s, base, bitSize)
	return n, failure("ParseInt", s, cause)
}

func ParseUint(s string, base, bitSize int) (uint64, error) {
	n, cause := parseUnsigned(s, base, bitSize)
	return n, failure("ParseUint", s, cause)
}

func parseSigned(s string, base, bitSize int) (int64, error) {
	digits, negative := cutSign(s)
	size, cause := parseUnsigned(digits, base, bitSize)
	limit := largest(bitSize) / 2
	if negative {
		limit++
	}
	if size > limit {
		size, cause = limit, ErrRange
	}
	if negative {
		size = -size
	}
	return int64(size), cause
}

func largest(bitSize int) uint64 {
	if bitSize == 0 {
		bitSize = IntSize
	}
	return 1<<uint(bitSize) - 1
}

func parseUnsigned(s string, base, bitSize int) (n uint64, cause error) {
	digits, literal := s, base == 0
	if literal {
		digits, base = cutBase(s)
	}
	switch {
	case s == "":
		return 0, ErrSyntax
	case base < 2 || base > len(digitChars):
		return 0, errors.New("invalid base " + Itoa(base))
	case bitSize < 0 || bitSize > 64:
		return 0, errors.New("invalid bit size " + Itoa(bitSize))
	}
	limit := largest(bitSize)
	room := limit / uint64(base)
	for i := 0; i < len(digits); i++ {
		if literal && digits[i] == '_' {
			continue
		}
		digit := uint64(digitValue(digits[i]))
		if digit >= uint64(base) {
			return 0, ErrSyntax
		}
		if n > room || digit > limit-n*uint64(base) {
			return limit, ErrRange
		}
		n = n*uint64(base) + digit
	}
	if literal && !underscoresFit(s, base) {
		return 0, ErrSyntax
	}
	return n, nil
}

// cutBase takes the prefix off a literal of Go.
func cutBase(s string) (digits string, base int) {
	if s == "" || s[0] != '0' {
		return s, 10
	}
	if len(s) > 2 {
		switch s[1] | ' ' {
		case 'b':
			return s[2:], 2
		case 'o':
			return s[2:], 8
		case 'x':
			return s[2:], 16
		}
	}
	return s, 8
}

// underscoresFit reports whether each underscore in a literal stands before a
// digit, and after a digit or the prefix.
func underscoresFit(s string, base int) bool {
	for i := 0; i < len(s); i++ {
		if s[i] != '_' {
			continue
		}
		afterPrefix := i == 2 && base != 10 && s[1] != '_'
		if i == 0 || i == len(s)-1 || digitValue(s[i+1]) >= base || digitValue(s[i-1]) >= base && !afterPrefix {
			return false
		}
	}
	return true
}
