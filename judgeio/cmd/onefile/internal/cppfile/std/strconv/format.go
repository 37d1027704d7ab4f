// Package strconv stands in for the standard one in C++.
package strconv

import "unicode/utf8"

const digitChars = "0123456789abcdefghijklmnopqrstuvwxyz"

func Itoa(i int) string                    { return FormatInt(int64(i), 10) }
func FormatInt(i int64, base int) string   { return string(AppendInt(make([]byte, 0, 24), i, base)) }
func FormatUint(u uint64, base int) string { return string(AppendUint(make([]byte, 0, 24), u, base)) }

func AppendInt(dst []byte, i int64, base int) []byte {
	if i < 0 {
		return AppendUint(append(dst, '-'), -uint64(i), base)
	}
	return AppendUint(dst, uint64(i), base)
}

func AppendUint(dst []byte, u uint64, base int) []byte {
	if base < 2 || base > len(digitChars) {
		panic("strconv: illegal AppendInt/FormatInt base")
	}
	left := len(dst)
	for more := true; more; more = u > 0 {
		rest := u / 10 // a constant divisor is several times as fast
		if base != 10 {
			rest = u / uint64(base)
		}
		dst = append(dst, digitChars[u-rest*uint64(base)])
		u = rest
	}
	for right := len(dst) - 1; left < right; left, right = left+1, right-1 {
		dst[left], dst[right] = dst[right], dst[left]
	}
	return dst
}

func FormatBool(b bool) string {
	if b {
		return "true"
	}
	return "false"
}

// Quote and QuoteRune are for messages. With no table of what is printable,
// they escape every byte outside ASCII, so the translator keeps them from users.
func Quote(s string) string { return quote(s, '"') }

func QuoteRune(r rune) string { return quote(string(r), '\'') }

func quote(s string, mark byte) string {
	text := []byte{mark}
	for _, c := range []byte(s) {
		switch {
		case c == mark || c == '\\':
			text = append(text, '\\', c)
		case '\a' <= c && c <= '\r':
			text = append(text, '\\', "abtnvfr"[c-'\a'])
		case c < ' ' || c >= utf8.RuneSelf-1:
			text = append(text, '\\', 'x', digitChars[c>>4], digitChars[c&15])
		default:
			text = append(text, c)
		}
	}
	return string(append(text, mark))
}
