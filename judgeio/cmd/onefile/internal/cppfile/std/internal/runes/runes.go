// Package runes does what Go does with strings of UTF-8 by syntax.
package runes

import "unicode/utf8"

// At returns the rune that starts at s[i], for a range loop.
func At(s string, i int, size *int) rune {
	if *size = 1; s[i] < utf8.RuneSelf {
		return rune(s[i])
	}
	length := 2
	for length < 4 && s[i]&(0x80>>uint(length)) != 0 {
		length++
	}
	char := rune(s[i]) & (0xFF >> uint(length))
	for next := i + 1; next < i+length; next++ {
		if next == len(s) || s[next]>>6 != 2 {
			return utf8.RuneError
		}
		char = char<<6 | rune(s[next]&0x3F)
	}
	if s[i] < 0xC0 || utf8.RuneLen(char) != length { // also a surrogate, or too large
		return utf8.RuneError
	}
	*size = length
	return char
}

// Split is []rune(s).
func Split(s string) []rune {
	chars := make([]rune, 0, len(s))
	for _, char := range s {
		chars = append(chars, char)
	}
	return chars[:len(chars):len(chars)]
}

// Join is string(chars).
func Join(chars []rune) (s string) {
	for _, char := range chars {
		s += Encode(int(char))
	}
	return s
}

// Encode is string(rune(code)).
func Encode(code int) string {
	if code < 0 || code > utf8.MaxRune || 0xD800 <= code && code < 0xE000 {
		code = utf8.RuneError
	}
	// Each further byte takes six bits of the code, and one from the first byte.
	var text [4]byte
	start, mark := 3, 0
	for room := 0x80; code >= room; room = 0x40 >> uint(3-start) {
		text[start] = byte(0x80 | code&0x3F)
		start, code, mark = start-1, code>>6, mark>>1|0xC0
	}
	text[start] = byte(mark | code)
	return string(text[start:])
}
