// Package unicode stands in for the standard one in C++. Unicode's tables are
// too large for a submission, so what needs them panics rather than guess.
package unicode

const MaxASCII = 0x7f

func IsSpace(r rune) bool {
	if r <= MaxASCII {
		return r == ' ' || '\t' <= r && r <= '\r'
	}
	return r == 0x85 || r == 0xa0 || r == 0x1680 || 0x2000 <= r && r <= 0x200a ||
		r == 0x2028 || r == 0x2029 || r == 0x202f || r == 0x205f || r == 0x3000
}

func within(r, first, last rune) bool {
	if r > MaxASCII {
		panic("unicode: the C++ translation knows the class and case of ASCII only")
	}
	return first <= r && r <= last
}

func IsDigit(r rune) bool  { return within(r, '0', '9') }
func IsLower(r rune) bool  { return within(r, 'a', 'z') }
func IsUpper(r rune) bool  { return within(r, 'A', 'Z') }
func IsLetter(r rune) bool { return IsLower(r) || IsUpper(r) }

func ToLower(r rune) rune {
	if IsUpper(r) {
		return r - 'A' + 'a'
	}
	return r
}

func ToUpper(r rune) rune {
	if IsLower(r) {
		return r - 'a' + 'A'
	}
	return r
}
