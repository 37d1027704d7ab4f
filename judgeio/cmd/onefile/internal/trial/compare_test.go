//go:build go1.22

package trial

import (
	"fmt"
	"strings"
	"testing"
)

func TestCompare(t *testing.T) {
	long := strings.Repeat("x", 100)
	for _, c := range []struct{ got, want, fault string }{
		{"1 2 \n3\n", "\uFEFF1 2\t\r\n3\r\n\r\n", "<nil>"},
		{"", "\n", "<nil>"},
		{"1\r\n2", "1\r2\r", "<nil>"},
		{"1.0", "1", `line 1 is "1.0", want "1"`},
		{"1\n 2\n", "1\n2\n", `line 2 is " 2", want "2"`},
		{"1\n\n2\n", "1\n2\n", `line 2 is "", want "2"`},
		{"1\n", "1\n2\n", `line 2 is the end of the output, want "2"`},
		{"1\n2\n", "1\n", `line 2 is "2", want the end of the output`},
		{long + "a" + long, long + "b", `is ..."` + long[:30] + "a" + long[:29] + `"..., want ..."` + long[:30] + `b"`},
	} {
		if fault := fmt.Sprint(compare(c.got, cleanAnswer(c.want), nil)); !strings.HasSuffix(fault, c.fault) {
			t.Errorf("compare(%q, %q) = %s, want %s", c.got, c.want, fault, c.fault)
		}
	}
}

func TestTolerance(t *testing.T) {
	for _, c := range []struct{ tolerance, got, want, fault string }{
		{"1e-6", "Case 1:  0.500001 -0.000", "Case 1: .5 0", "<nil>"},
		{"1e-6", "0.499999 010", "0.5 10.", "<nil>"},
		{"1e-6", "-1000001000 1e-7", "-1E9 +0", "<nil>"},
		{"1e-6", "nan", "nan", "<nil>"},
		{"1e-6", "1 0.5000011", "1.0 0.5", `line 1 has "0.5000011" as word 2, want "0.5"`},
		{"1e-6", "0.4999989", "0.5", `want "0.5"`},
		{"1e-6", "1000001001", "1e9", `want "1e9"`},
		{"0.5", "20", "10", `want "10"`}, // a share of the answer, not of the output
		{"0", "9007199254740993", "9007199254740992.0", `want "9007199254740992.0"`},
		{"1e-6", "NaN", "1", `want "1"`},
		{"1e-6", "1", "Inf", `want "Inf"`},
		{"1e-6", "0x10", "16", `want "16"`},
		{"1e-6", "1/2", "0.5", `want "0.5"`},
		{"1e-6", "1.0.0", "1", `want "1"`},
		{"1e-6", "1e-999999", "0", `want "0"`},
		{"1e-6", "yes", "YES", `want "YES"`},
		{"1e-6", "1 2", "1.0", "line 1 has 2 words, want 1"},
		{"1e-6", "1.0", "1\n2", `line 2 is the end of the output, want "2"`},
	} {
		tolerance, err := ParseTolerance(c.tolerance)
		if fault := fmt.Sprint(compare(c.got, c.want, tolerance)); err != nil || !strings.HasSuffix(fault, c.fault) {
			t.Errorf("%+v: got %s, error %v", c, fault, err)
		}
	}
}

func TestLetterCaseAndSpacing(t *testing.T) {
	const only = "; the output differs only in letter case or spacing"
	tolerance, _ := ParseTolerance("1e-6")
	for _, c := range []struct {
		got, want string
		tolerance *Tolerance
		loosely   string // the fault
	}{
		{"Yes", "YES\n", nil, "<nil>"},
		{"\n 1  2\r\n\r\n3\f", "1\n2\t3", nil, "<nil>"},
		{"case\n0.5000001", "Case 0.5", tolerance, "<nil>"},
		{"Éa \xff", "ÉA \xff", nil, "<nil>"},
		{"yes\n2", "YES\n3", nil, `wrong answer: line 2 has "2", want "3"`},
		{"12", "1 2", nil, `wrong answer: line 1 has "12", want "1"`},
		{"1", "1 2", nil, `wrong answer: line 1 has the end of the output, want "2"`},
		{"1\n2", "1", nil, `wrong answer: line 2 has "2", want the end of the output`},
		{"é", "É", nil, `wrong answer: line 1 has "é", want "É"`},
		{"k", "\u212A", nil, "wrong answer: line 1 has \"k\", want \"\u212A\""}, // Kelvin
		{"1.0", "1", nil, `wrong answer: line 1 has "1.0", want "1"`},
		{"0.6", "0.5", tolerance, `wrong answer: line 1 has "0.6", want "0.5"`},
	} {
		loosely := fmt.Sprint(Rules{Tolerance: c.tolerance, IsLoose: true}.compare(c.got, c.want))
		strictly := Rules{Tolerance: c.tolerance}.compare(c.got, c.want)
		if loosely != c.loosely || strictly == nil || strings.HasSuffix(strictly.Error(), only) != (c.loosely == "<nil>") {
			t.Errorf("%q for %q: loosely %s, strictly %v", c.got, c.want, loosely, strictly)
		}
	}
}

func TestStrayBlank(t *testing.T) {
	for _, c := range []struct {
		got, want string
		line      int
	}{
		{"1\r\n2 3\r\n", "1\n2 3", 0},
		{"1\n2 \r\n3\t", "1\n2\n3", 2},
		{"1 \n3\t", "1 \n3", 2},
		{"1\n", "1 \n", 0},
		{"1 ", "", 1},
	} {
		if line := strayBlank(c.got, c.want); line != c.line {
			t.Errorf("%+v: got line %d", c, line)
		}
	}
}
