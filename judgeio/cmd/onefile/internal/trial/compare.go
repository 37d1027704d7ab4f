//go:build go1.22

package trial

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

const blank = " \t\n"

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// compare names the first line that differs from a clean answer. It ignores line
// endings, spaces at the end of a line, and blank lines at the end.
func compare(got, want string, tolerance *Tolerance) error {
	got, want = strings.TrimRight(lineEndings.Replace(got), blank), strings.TrimRight(want, blank)
	for number := 1; got != "" || want != ""; number++ {
		gotLine, gotRest, _ := strings.Cut(got, "\n")
		wantLine, wantRest, _ := strings.Cut(want, "\n")
		gotLine, wantLine = strings.TrimRight(gotLine, blank), strings.TrimRight(wantLine, blank)
		switch {
		case gotLine == wantLine:
		case tolerance == nil || got == "" || want == "":
			return fmt.Errorf("wrong answer: line %d is %s, want %s", number, excerpt(gotLine, wantLine, got == ""), excerpt(wantLine, gotLine, want == ""))
		default:
			if fault := tolerance.compareWords(gotLine, wantLine); fault != nil {
				return fmt.Errorf("wrong answer: line %d %w", number, fault)
			}
		}
		got, want = gotRest, wantRest
	}
	return nil
}

// compareLoosely is Kattis's default validator: it compares words, whatever space
// lies between them, and ignores the case of ASCII letters.
func compareLoosely(got, want string, tolerance *Tolerance) error {
	for rest := got; ; {
		var gotWord, wantWord string
		gotWord, rest = cutWord(rest)
		wantWord, want = cutWord(want)
		if gotWord == "" && wantWord == "" {
			return nil
		}
		if !equalFoldASCII(gotWord, wantWord) && (tolerance == nil || !tolerance.accepts(gotWord, wantWord)) {
			line := 1 + strings.Count(got[:len(got)-len(rest)], "\n")
			return fmt.Errorf("wrong answer: line %d has %s, want %s", line, excerpt(gotWord, wantWord, gotWord == ""), excerpt(wantWord, gotWord, wantWord == ""))
		}
	}
}

func cutWord(text string) (word, rest string) {
	const space = blank + "\r\v\f"
	text = strings.TrimLeft(text, space)
	end := strings.IndexAny(text, space)
	if end < 0 {
		return text, ""
	}
	return text[:end], text[end:]
}

func equalFoldASCII(a, b string) bool {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] && a[i] >= utf8.RuneSelf {
			return false
		}
	}
	return len(a) == len(b) && strings.EqualFold(a, b)
}

// excerpt quotes line around the place where it parts from other.
func excerpt(line, other string, atEnd bool) string {
	if atEnd {
		return "the end of the output"
	}
	const margin = 30
	same := 0
	for same < min(len(line), len(other)) && line[same] == other[same] {
		same++
	}
	from, to := max(0, same-margin), min(len(line), same+margin)
	text := strconv.Quote(strings.ToValidUTF8(line[from:to], "?"))
	if from > 0 {
		text = "..." + text
	}
	if to < len(line) {
		text += "..."
	}
	return text
}

// strayBlank returns the number of the first line that ends in a blank where the
// answer's does not, or 0.
func strayBlank(got, want string) int {
	got = lineEndings.Replace(got)
	for number := 1; got != ""; number++ {
		var gotLine, wantLine string
		gotLine, got, _ = strings.Cut(got, "\n")
		wantLine, want, _ = strings.Cut(want, "\n")
		if gotLine != wantLine && gotLine != strings.TrimRight(gotLine, blank) {
			return number
		}
	}
	return 0
}

// A Tolerance is how far a number may be from the answer's: by that much, or by
// that share of it. Fractions keep the verdict exact at the very edge.
type Tolerance struct{ most *big.Rat }

// ParseTolerance reads a number such as 1e-6.
func ParseTolerance(text string) (*Tolerance, error) {
	most := parseDecimal(text)
	if most == nil || most.Sign() < 0 {
		return nil, errors.New("want a number such as 1e-6")
	}
	return &Tolerance{most}, nil
}

// IsAtLeastOne reports whether t would accept 0 for any number, as no problem does.
func (t *Tolerance) IsAtLeastOne() bool { return t.most.Cmp(big.NewRat(1, 1)) >= 0 }

// compareWords names the first word of a line that is wrong.
func (t *Tolerance) compareWords(gotLine, wantLine string) error {
	got, want := strings.Fields(gotLine), strings.Fields(wantLine)
	for i := range min(len(got), len(want)) {
		if !t.accepts(got[i], want[i]) {
			return fmt.Errorf("has %s as word %d, want %s", excerpt(got[i], want[i], false), i+1, excerpt(want[i], got[i], false))
		}
	}
	if len(got) != len(want) {
		return fmt.Errorf("has %d words, want %d", len(got), len(want))
	}
	return nil
}

func (t *Tolerance) accepts(gotWord, wantWord string) bool {
	if gotWord == wantWord {
		return true
	}
	got, want := parseDecimal(gotWord), parseDecimal(wantWord)
	if got == nil || want == nil {
		return false
	}
	distance := got.Abs(got.Sub(got, want))
	return distance.Cmp(t.most) <= 0 || distance.Cmp(want.Mul(want.Abs(want), t.most)) <= 0
}

// decimal leaves out what else SetString takes: 1/3, 0x1p4, 1_0 and huge powers.
var decimal = regexp.MustCompile(`^[-+]?[\d.]+(?:[eE][-+]?\d{1,3})?$`)

func parseDecimal(text string) *big.Rat {
	if !decimal.MatchString(text) {
		return nil
	}
	number, _ := new(big.Rat).SetString(text)
	return number
}
