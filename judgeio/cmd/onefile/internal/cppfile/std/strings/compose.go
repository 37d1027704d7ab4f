package strings

import (
	"unicode"
	"unicode/utf8"
)

func Join(parts []string, separator string) string {
	var text []byte
	for i, part := range parts {
		if i > 0 {
			text = append(text, separator...)
		}
		text = append(text, part...)
	}
	return string(text)
}

func Repeat(s string, count int) string {
	if count < 0 || count > 0 && len(s)*count/count != len(s) {
		panic("strings: negative or huge Repeat count")
	}
	text := make([]byte, len(s)*count)
	for done := copy(text, s); done < len(text); done *= 2 {
		copy(text[done:], text[:done])
	}
	return string(text)
}

func ReplaceAll(s, old, new string) string { return Replace(s, old, new, -1) }

func Replace(s, old, new string, n int) string {
	var text []byte
	for skip := 0; n != 0; n-- {
		at := Index(s, old)
		if at < 0 {
			break
		}
		text = append(append(text, s[:at+skip]...), new...)
		// An empty old stands before each rune, and at the end.
		if s = s[at+skip+len(old):]; old == "" {
			if _, skip = utf8.DecodeRuneInString(s); skip == 0 {
				break
			}
		}
	}
	return string(text) + s
}

func Map(change func(rune) rune, s string) string {
	text := make([]byte, 0, len(s))
	for _, char := range s {
		if char = change(char); char >= utf8.RuneSelf {
			text = utf8.AppendRune(text, char)
		} else if char >= 0 {
			text = append(text, byte(char))
		}
	}
	return string(text)
}

func ToLower(s string) string { return Map(unicode.ToLower, s) }
func ToUpper(s string) string { return Map(unicode.ToUpper, s) }
