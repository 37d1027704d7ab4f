//go:build go1.22

package cppfile_test

import (
	"math/rand"
	"strings"
	"testing"
)

func TestJudgeioTwin(t *testing.T) {
	skipUnlessMatrix(t)
	long := "30000\n" + strings.Repeat("-123456789012 7\r\n1234567890123456789\n", 10000)
	trials := []trial{
		{[]string{"s!"}, long},
		{[]string{"wlm!"}, strings.Repeat("é", 50000) + " " + strings.Repeat("x", 70000)},
		{[]string{"ol"}, "\uFEFF\x1A"},
		{[]string{"i.i"}, "1"},
		{[]string{"ip"}, "1"},
		{[]string{"i"}, "\xff\xfe1\x00"},
	}
	random, count := rand.New(rand.NewSource(1)), 150
	if *matrix {
		count = 2000
	}
	for i := 0; i < count; i++ {
		script, input := pick(random, 6, strings.Split("iiiucrsfwwlllLmoMMRbFW", "")...)+"!", randomInput(random)
		if i%2 == 0 && !strings.Contains(input, "\x00") {
			trials = append(trials, trial{args: []string{script, input}})
		} else {
			trials = append(trials, trial{[]string{script}, input})
		}
	}
	sameAsGo(t, "./testdata/judgeio", trials)
}

func pick(random *rand.Rand, most int, choices ...string) (text string) {
	for count := 1 + random.Intn(most); count > 0; count-- {
		text += choices[random.Intn(len(choices))]
	}
	return text
}

func randomInput(random *rand.Rand) string {
	text := pick(random, 1, "", "", "", "\uFEFF", "\n")
	for count := random.Intn(8); count > 0; count-- {
		if random.Intn(4) > 0 {
			text += pick(random, 1, "0", "1", "2", "3", "-1", "+4", "12345678", "1234567890123456", "9223372036854775807")
		} else {
			text += pick(random, 2, "-", "x", "é", "\xe4", "\x00", "\"\\\a", ".5", "e9", "1e999", "\x1A", "\uFEFF", "-9223372036854775808",
				"9223372036854775808", "18446744073709551615", "18446744073709551616", strings.Repeat("0", 45))
		}
		text += pick(random, 2, " ", " ", "\n", "\n", "\r\n", "\r", "\t", "\u3000", "\u00A0")
	}
	return text + pick(random, 1, "", "", "7", " ", "\x1A", "\x1A\n")
}
