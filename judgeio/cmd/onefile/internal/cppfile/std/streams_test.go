package std_test

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	ourbufio "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/bufio"
	ourio "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/io"
)

func (s source) reader() func() io.Reader {
	text := s.text(pick(s, 5, 60))
	wrap := pick(s, iotest.OneByteReader, iotest.HalfReader, iotest.DataErrReader, iotest.TimeoutReader, func(r io.Reader) io.Reader { return r })
	return func() io.Reader { return wrap(strings.NewReader(text)) }
}

func TestReader(t *testing.T) {
	s := newSource(textPieces...)
	for round := 0; round < rounds(200); round++ {
		open, size := s.reader(), s.Intn(20)
		s.sameMethods(t, ourbufio.NewReaderSize(open(), size), bufio.NewReaderSize(open(), size))
	}
}

// writes records where one write ends and the next begins.
type writes struct{ log string }

func (w *writes) Write(p []byte) (int, error) {
	w.log += string(p) + "|"
	return len(p), nil
}

type stringWrites struct{ *writes }

func (w stringWrites) WriteString(s string) (int, error) { return w.Write([]byte(s)) }

func TestWriter(t *testing.T) {
	s := newSource(textPieces...)
	for round := 0; round < rounds(100); round++ {
		var got, want writes
		size := s.Intn(12)
		if round%2 == 0 {
			s.sameMethods(t, ourbufio.NewWriterSize(&got, size), bufio.NewWriterSize(&want, size))
		} else {
			s.sameMethods(t, ourbufio.NewWriterSize(stringWrites{&got}, size), bufio.NewWriterSize(stringWrites{&want}, size))
		}
		if got != want {
			t.Fatalf("wrote %q, want %q", got, want)
		}
	}
}

func TestScanner(t *testing.T) {
	s := newSource(textPieces...)
	ourSplits := []ourbufio.SplitFunc{ourbufio.ScanLines, ourbufio.ScanWords, ourbufio.ScanBytes}
	splits := []bufio.SplitFunc{bufio.ScanLines, bufio.ScanWords, bufio.ScanBytes}
	for round := 0; round < rounds(300); round++ {
		open, size, limit := s.reader(), s.Intn(10), s.Intn(30)
		ours, real := ourbufio.NewScanner(open()), bufio.NewScanner(open())
		ours.Split(ourSplits[round%3])
		real.Split(splits[round%3])
		if round%2 == 0 {
			ours.Buffer(make([]byte, size), limit)
			real.Buffer(make([]byte, size), limit)
		}
		s.sameMethods(t, ours, real, "Split", "Buffer")
	}
	for _, length := range []int{bufio.MaxScanTokenSize - 1, bufio.MaxScanTokenSize} {
		line := strings.Repeat("a", length) + "\n"
		sameCall(t, ourbufio.NewScanner(strings.NewReader(line)).Scan, bufio.NewScanner(strings.NewReader(line)).Scan)
	}
}

func TestReadAll(t *testing.T) {
	text := strings.Repeat("long ", 30000)
	for _, end := range []error{ourio.EOF, iotest.ErrTimeout} {
		got, err := ourio.ReadAll(io.MultiReader(strings.NewReader(text), iotest.ErrReader(end)))
		if string(got) != text || (err == nil) != (end == ourio.EOF) {
			t.Errorf("read %d bytes of %d, with %v for %v", len(got), len(text), err, end)
		}
	}
	if got, want := fmt.Sprint(ourio.EOF, ourio.ErrUnexpectedEOF), fmt.Sprint(io.EOF, io.ErrUnexpectedEOF); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestReadFull(t *testing.T) {
	open := func(text string, end error) io.Reader {
		return iotest.DataErrReader(iotest.OneByteReader(io.MultiReader(strings.NewReader(text), iotest.ErrReader(end))))
	}
	newSource("a", "b").samePairs(t,
		func(text string, p []byte) (int, error) { return ourio.ReadFull(open(text, ourio.EOF), p) },
		func(text string, p []byte) (int, error) { return io.ReadFull(open(text, io.EOF), p) },
	)
}
