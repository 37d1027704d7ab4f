package judgeio_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/impartial/impartial/judgeio"
)

// savings returns the ways in which editors save clean, a text with LFs.
func savings(clean string) (texts []string) {
	for _, newline := range []string{"\n", "\r\n", "\r"} {
		text := strings.ReplaceAll(clean, "\n", newline)
		texts = append(texts, text, "\uFEFF"+text, text+"\x1a")
		if open := strings.TrimSuffix(text, newline); open != "" && !strings.HasSuffix(open, newline) {
			texts = append(texts, open, open+"\x1a")
		}
	}
	return texts
}

// A script reads, and notes what it sees.
type script func(in *judgeio.Reader, note func(...any))

// transcript returns the notes with a bar after each, then any refusal.
func (s script) transcript(in *judgeio.Reader) (notes string) {
	message := refusal(func() {
		s(in, func(values ...any) {
			for _, value := range values {
				notes += fmt.Sprint(value, "|")
			}
		})
	})
	return notes + strings.TrimPrefix(message, "judgeio: ")
}

func (s script) check(t *testing.T, clean, want string) {
	t.Helper()
	for _, text := range savings(clean) {
		eachCut(text, func(in *judgeio.Reader) {
			if got := s.transcript(in); got != want {
				t.Fatalf("%q: got %q, want %q", text, got, want)
			}
		})
	}
}

func TestLine(t *testing.T) {
	script(func(in *judgeio.Reader, note func(...any)) {
		note(in.Line(), in.Int(), in.Line(), in.Line(), in.Int(), in.Line())
		in.Line()
	}).check(t, " a  b\n5 c\n\n6\n", " a  b|5| c||6||line 4: unexpected end of input")
}

func TestGridAfterACount(t *testing.T) {
	grid := script(func(in *judgeio.Reader, note func(...any)) {
		for _, row := range in.Lines(in.Count()) {
			note(row)
		}
		in.Failf("%v", in.MoreLines())
	})
	grid.check(t, "2\n#.\n.#\n", "#.|.#|line 3: false")
	grid.check(t, "3 \t\u3000\n\n a \n\nb\n", "| a ||line 4: true")
	grid.check(t, "2 a\nb\n", " a|b|line 2: false")
	grid.check(t, "3\na\n\n", "line 2: unexpected end of input")
}

func TestLinesDropsOnlyTheRestOfABegunLine(t *testing.T) {
	script(func(in *judgeio.Reader, note func(...any)) {
		note(in.Lines(1), in.Lines(2), in.Lines(in.Int()), in.Line(), in.Lines(in.Int()), in.Words(2))
	}).check(t, "\n \na\n0 \nb\n0 c\nd\n", "[]|[  a]|[]|b|[]|[c d]|")
}

func TestLinesToTheEnd(t *testing.T) {
	all := script(func(in *judgeio.Reader, note func(...any)) {
		for in.MoreLines() {
			in.MoreLines() // takes nothing
			note(in.Line())
		}
	})
	all.check(t, "  x\n\nx x\n", "  x||x x|")
	all.check(t, "\n \n\n", "| ||")
	all.check(t, "", "")
	all.check(t, "a\tb\x00\x0e\x8d石\f12345678\x01\n\xe7\n", "a\tb\x00\x0e\x8d石\f12345678\x01|\xe7|")
	all.check(t, "a\n\x1ab\n", "a|\x1ab|")
}

func TestOnlyTheFirstBOMIsDropped(t *testing.T) {
	eachCut("\uFEFF\uFEFFa", func(in *judgeio.Reader) {
		if more, line := in.MoreLines(), in.Line(); !more || line != "\uFEFFa" {
			t.Fatalf("read %v, %q", more, line)
		}
	})
}

func TestMoreLinesWithinALine(t *testing.T) {
	afterANumber := script(func(in *judgeio.Reader, note func(...any)) {
		note(in.Int(), in.MoreLines(), in.Line())
	})
	afterANumber.check(t, "5 \n", "5|false| |")
	afterANumber.check(t, "5 a\n", "5|true| a|")
	afterANumber.check(t, "5\n\n", "5|true||")
	blanks := strings.Repeat(" ", 1<<17)
	if got := afterANumber.transcript(judgeio.NewReader(strings.NewReader("5" + blanks + "a"))); got != "5|true|"+blanks+"a|" {
		t.Errorf("more blanks than the buffer holds: %q", strings.ReplaceAll(got, blanks, "..."))
	}
}

func TestRowsOfUnstatedLength(t *testing.T) {
	sum := func(in *judgeio.Reader) (total int) {
		for in.MoreOnLine() {
			total += in.Int()
		}
		return total
	}
	everyRow := script(func(in *judgeio.Reader, note func(...any)) {
		for in.MoreLines() {
			note(sum(in), in.MoreOnLine())
			in.Line()
		}
	})
	rowsWithText := script(func(in *judgeio.Reader, note func(...any)) {
		for in.More() {
			note(sum(in))
		}
	})
	const untidy = "\n\t4\u00a05  6 \n \u3000\n7\n"
	everyRow.check(t, "4 5 6\n7\n1 2\n", "15|false|7|false|3|false|")
	everyRow.check(t, untidy, "0|false|15|false|0|false|7|false|")
	everyRow.check(t, "1\n2\x1a 3\n", "1|false|line 2: input goes on after Ctrl-Z")
	rowsWithText.check(t, "4 5 6\n7\n1 2\n", "15|7|3|")
	rowsWithText.check(t, untidy, "15|7|")
}

func TestEarlyEndNamesTheLastLineWithText(t *testing.T) {
	five := script(func(in *judgeio.Reader, _ func(...any)) { in.Ints(5) })
	five.check(t, "2\n23 2\n4\n", "line 3: unexpected end of input")
	five.check(t, "2\n\n4 \n\n\u00a0\n", "line 3: unexpected end of input")
	five.check(t, "\n\n", "line 1: unexpected end of input")
}

func TestABrokenSourceIsNotTheEndOfTheLines(t *testing.T) {
	for _, more := range []func(*judgeio.Reader) bool{(*judgeio.Reader).MoreLines, (*judgeio.Reader).MoreOnLine} {
		in := judgeio.NewReader(io.MultiReader(strings.NewReader("1 "), iotest.ErrReader(errors.New("disk on fire"))))
		if got := refusal(func() { in.Int(); more(in) }); got != "judgeio: line 1: disk on fire" {
			t.Errorf("got %q", got)
		}
	}
}

func TestAnyCallsReadEverySavingAlike(t *testing.T) {
	calls := []func(in *judgeio.Reader) any{
		func(in *judgeio.Reader) any { return in.Int() },
		func(in *judgeio.Reader) any { return in.Word() },
		func(in *judgeio.Reader) any { return in.Line() },
		func(in *judgeio.Reader) any { return in.Lines(0) },
		func(in *judgeio.Reader) any { return in.Lines(1) },
		func(in *judgeio.Reader) any { return in.More() },
		func(in *judgeio.Reader) any { return in.MoreLines() },
		func(in *judgeio.Reader) any { return in.MoreOnLine() },
	}
	pieces := []string{"1 ", "23 ", "4\n", "\n", "\n", " ", "\u3000", "x"}
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 1000; round++ {
		clean, order := "", make([]int, 6)
		for i := range order {
			clean, order[i] = clean+pieces[random.Intn(len(pieces))], random.Intn(len(calls))
		}
		mixed := script(func(in *judgeio.Reader, note func(...any)) {
			for _, call := range order {
				note(calls[call](in))
			}
			in.Failf("done")
		})
		want := mixed.transcript(judgeio.NewReader(strings.NewReader(clean + "\n")))
		for _, text := range savings(clean + "\n") {
			source := chunked{strings.NewReader(text), 1 + random.Intn(5)}
			if got := mixed.transcript(judgeio.NewReader(source)); got != want {
				t.Fatalf("%q by %d, calls %v: got %q, want %q", text, source.size, order, got, want)
			}
		}
	}
}
