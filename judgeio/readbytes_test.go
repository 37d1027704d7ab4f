package judgeio_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand"
	"strings"
	"testing"

	"github.com/impartial/impartial/judgeio"
)

func TestFmtMixesWithTheOtherCalls(t *testing.T) {
	clock := script(func(in *judgeio.Reader, note func(...any)) {
		var hour, minute int
		note(in.Int())
		_, err := fmt.Fscanf(in, " %d:%d", &hour, &minute)
		note(hour, minute, err, in.MoreLines())
		note(in.Int())
	})
	clock.check(t, "1 12:30\n", "1|12|30|<nil>|false|line 1: unexpected end of input")
	clock.check(t, "1 12:30\n\nx\n", `1|12|30|<nil>|true|line 3: "x" is not an integer`)

	script(func(in *judgeio.Reader, note func(...any)) {
		var rows, first, second int
		var char rune
		fmt.Fscan(in, &rows)
		note(in.Lines(rows))
		fmt.Fscanf(in, "%c%d", &char, &first)
		fmt.Fscan(in, &second)
		in.ReadRune() // as C programmers drop a newline
		in.Failf("%c %d %d %s", char, first, second, in.Line())
	}).check(t, "1\n#.\n石5\n\n6\nend\n", "[#.]|line 6: 石 5 6 end")
}

func TestReadGivesEveryByteAndCountsLines(t *testing.T) {
	for text, lastLine := range map[string]int{"": 1, "a": 1, "\xef\xbb": 1, "\uFEFFa\n": 1, "\r\x00\r\r\n\xff\n\rb\x1a": 6, "a\r\nb\r": 2} {
		for size := 1; size <= 3; size++ {
			eachCut("\uFEFF"+text, func(in *judgeio.Reader) {
				var got strings.Builder
				_, err := io.CopyBuffer(&got, in, make([]byte, size))
				if err != nil || got.String() != text || in.MoreLines() {
					t.Fatalf("%q by %d: read %q, %v, or more lines follow", text, size, &got, err)
				}
				if got, want := refusal(func() { in.Int() }), fmt.Sprintf("judgeio: line %d: unexpected end of input", lastLine); got != want {
					t.Fatalf("%q by %d: got %q, want %q", text, size, got, want)
				}
			})
		}
	}
}

type runeStream interface {
	io.Reader
	io.RuneScanner
}

func TestBytesAndRunesMatchBufio(t *testing.T) {
	calls := []func(in runeStream) string{
		func(in runeStream) string { return fmt.Sprint(in.ReadRune()) },
		func(in runeStream) string { return fmt.Sprint(in.UnreadRune()) },
		func(in runeStream) string {
			data := make([]byte, 2)
			count, err := io.ReadFull(in, data)
			return fmt.Sprint(data[:count], err)
		},
	}
	pieces := []string{"a", "\r", "\n", "\r\n", "石", "\xe7", "\x00", "\x1a"}
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 2000; round++ {
		text := ""
		for i := 0; i < 5; i++ {
			text += pieces[random.Intn(len(pieces))]
		}
		ours := judgeio.NewReader(chunked{strings.NewReader(text), 1 + random.Intn(4)})
		theirs := bufio.NewReader(strings.NewReader(text))
		for step := 0; step < 12; step++ {
			call := calls[random.Intn(len(calls))]
			got, want := call(ours), call(theirs)
			if got != want {
				t.Fatalf("%q, step %d: got %s, want %s", text, step, got, want)
			}
			if strings.HasSuffix(want, "EOF") {
				break
			}
		}
	}
}

func TestUnreadRuneFollowsOnlyReadRune(t *testing.T) {
	for _, text := range []string{"a7\n", "a\n7\n"} {
		for _, read := range []func(*judgeio.Reader) string{(*judgeio.Reader).Word, (*judgeio.Reader).Line} {
			eachCut(text, func(in *judgeio.Reader) {
				in.ReadRune()
				read(in)
				if err := in.UnreadRune(); err != bufio.ErrInvalidUnreadRune {
					t.Fatalf("%q: got %v", text, err)
				}
			})
		}
	}
}

func TestReadReturnsTheSourcesErrorAndNeverWaitsAfterCR(t *testing.T) {
	broken, waited := errors.New("disk on fire"), false
	in := judgeio.NewReader(io.MultiReader(strings.NewReader("\r"), readerFunc(func([]byte) (int, error) {
		waited = true
		return 0, broken
	})))
	if char, _, err := in.ReadRune(); char != '\r' || err != nil || waited {
		t.Errorf("read %q, %v; waited: %v", char, err, waited)
	}
	if count, err := in.Read(nil); count != 0 || err != nil || waited {
		t.Errorf("an empty Read gave %d, %v; waited: %v", count, err, waited)
	}
	if _, err := in.Read(make([]byte, 1)); err != broken {
		t.Errorf("got %v", err)
	}
}

type readerFunc func([]byte) (int, error)

func (read readerFunc) Read(data []byte) (int, error) { return read(data) }
