// Package strings stands in for the standard one in C++.
package strings

import (
	"cmp"
	"unicode/utf8"
)

func Compare(a, b string) int { return cmp.Compare(a, b) }

func HasPrefix(s, prefix string) bool { return len(prefix) <= len(s) && s[:len(prefix)] == prefix }
func HasSuffix(s, suffix string) bool {
	return len(suffix) <= len(s) && s[len(s)-len(suffix):] == suffix
}

func Contains(s, part string) bool       { return Index(s, part) >= 0 }
func ContainsAny(s, chars string) bool   { return IndexAny(s, chars) >= 0 }
func ContainsRune(s string, r rune) bool { return IndexRune(s, r) >= 0 }

func IndexByte(s string, c byte) int {
	for i := 0; i < len(s); i++ {
		if s[i] == c {
			return i
		}
	}
	return -1
}

func IndexRune(s string, r rune) int {
	for i, char := range s {
		if char == r {
			return i
		}
	}
	return -1
}

func IndexAny(s, chars string) int {
	for i, char := range s {
		if ContainsRune(chars, char) {
			return i
		}
	}
	return -1
}

func Index(s, part string) int {
	if len(part) == 1 {
		return IndexByte(s, part[0])
	}
	return find(s, part, 0, 0, 1)
}

func LastIndex(s, part string) int { return find(s, part, len(s)-1, len(part)-1, -1) }

// find slides a window over s, by step from the given ends of s and part, and
// compares only where a rolling hash agrees: so it takes linear time.
func find(s, part string, from, partFrom, step int) int {
	const factor = 1000003
	var want, hash, leaving uint32 = 0, 0, 1
	for i := 0; i < len(part); i++ {
		want, leaving = want*factor+uint32(part[partFrom+i*step]), leaving*factor
	}
	for seen := 0; ; seen++ {
		if seen >= len(part) && hash == want {
			at := seen - len(part)
			if step < 0 {
				at = len(s) - seen
			}
			if s[at:at+len(part)] == part {
				return at
			}
		}
		if seen == len(s) {
			return -1
		}
		if hash = hash*factor + uint32(s[from+seen*step]); seen >= len(part) {
			hash -= leaving * uint32(s[from+(seen-len(part))*step])
		}
	}
}

func Count(s, part string) (n int) {
	if part == "" {
		return utf8.RuneCountInString(s) + 1
	}
	for at := Index(s, part); at >= 0; at = Index(s, part) {
		n, s = n+1, s[at+len(part):]
	}
	return n
}
