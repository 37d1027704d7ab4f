package judgeio_test

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand"
	"strings"
	"testing"

	"github.com/impartial/impartial/judgeio"
)

func written(write func(out *judgeio.Writer)) string {
	var text strings.Builder
	out := judgeio.NewWriter(&text)
	write(out)
	out.Flush()
	return text.String()
}

func checkRoundTrip(t *testing.T, numbers []uint64) {
	t.Helper()
	var want strings.Builder
	got := written(func(out *judgeio.Writer) {
		for _, n := range numbers {
			out.WriteUint64(n)
			out.WriteByte(' ')
			out.WriteInt64(int64(n))
			out.WriteString("\n")
			out.WriteInt(int(n))
			out.Write([]byte{'\t'})
			fmt.Fprintf(&want, "%d %d\n%d\t", n, int64(n), int(n))
		}
	})
	in := judgeio.NewReader(strings.NewReader(got))
	for _, n := range numbers {
		if in.Uint64() != n || in.Int64() != int64(n) || in.Int() != int(n) {
			t.Fatalf("%d does not come back", n)
		}
	}
	if got != want.String() {
		t.Fatal("the text is not that of fmt")
	}
}

func TestNumbersRoundTrip(t *testing.T) {
	numbers := []uint64{math.MaxInt64, 1 << 63, math.MaxUint64}
	for power, i := uint64(1), 0; i < 20; power, i = power*10, i+1 {
		numbers = append(numbers, power-1, power, power+1, 1-power, -power)
	}
	random := rand.New(rand.NewSource(1))
	for i := uint64(0); i < 50000; i++ {
		n := random.Uint64() >> random.Intn(64)
		numbers = append(numbers, i, n, -n)
	}
	checkRoundTrip(t, numbers)
}

func FuzzWriter(f *testing.F) {
	f.Add(uint64(1e16), uint64(7))
	f.Fuzz(func(t *testing.T, a, b uint64) { checkRoundTrip(t, []uint64{a, b, -a}) })
}

func TestWritesAcrossTheEndOfTheBuffer(t *testing.T) {
	long := strings.Repeat("xyz", 50000)
	for size := 1<<16 - 70; size <= 1<<16+2; size++ {
		got := written(func(out *judgeio.Writer) {
			out.WriteString(long[:size])
			out.WriteInt64(math.MinInt64)
			out.WriteByte('!')
			out.WriteUint64(math.MaxUint64)
			out.Write([]byte(long))
		})
		if got != long[:size]+"-9223372036854775808!18446744073709551615"+long {
			t.Fatalf("wrong text after %d bytes", size)
		}
	}
}

// Each call must make room by itself, with no other kind to do it for it.
func TestOneKindOfWriteOutlastsTheBuffer(t *testing.T) {
	const calls = 70000
	for text, write := range map[string]func(out *judgeio.Writer){
		"7":   func(out *judgeio.Writer) { out.WriteInt(7) },
		"-42": func(out *judgeio.Writer) { out.WriteInt64(-42) },
		"b":   func(out *judgeio.Writer) { out.WriteByte('b') },
		"s":   func(out *judgeio.Writer) { out.WriteString("s") },
		"w":   func(out *judgeio.Writer) { out.Write([]byte("w")) },
	} {
		got := written(func(out *judgeio.Writer) {
			for i := 0; i < calls; i++ {
				write(out)
			}
		})
		if got != strings.Repeat(text, calls) {
			t.Errorf("%d times %q gave a wrong text of %d bytes", calls, text, len(got))
		}
	}
}

type label int

func (label) String() string { return "label" }

func TestPrintMatchesFmt(t *testing.T) {
	values := []any{-1, int64(math.MinInt64), uint64(math.MaxUint64), "a", "", 1.5, nil, true, byte(7), label(1), []int{1, 2}}
	got := written(func(out *judgeio.Writer) {
		out.Println(values...)
		out.Println()
		out.Printf("Case %d: %.2f\n", 1, 0.5)
		out.PrintInts([]int{1, -2})
		out.PrintInts(nil)
		out.PrintInt64s([]int64{3, 1e18})
		out.PrintIf(true, "yes", "no")
		out.PrintIf(false, "yes", "100%")
	})
	if want := fmt.Sprintln(values...) + "\nCase 1: 0.50\n1 -2\n\n3 1000000000000000000\nyes\n100%\n"; got != want {
		t.Errorf("wrote %q, want %q", got, want)
	}
}

// failingWriter takes one byte of each write.
type failingWriter struct {
	err   error
	calls int
}

func (w *failingWriter) Write([]byte) (int, error) {
	w.calls++
	return 1, w.err
}

func TestFirstWriteErrorSticks(t *testing.T) {
	full := errors.New("disk full")
	for want, destination := range map[error]*failingWriter{full: {err: full}, io.ErrShortWrite: {}} {
		out := judgeio.NewWriter(destination)
		count, err := out.Write(make([]byte, 1<<20))
		for i := 0; i < 100000; i++ {
			out.WriteInt(i)
		}
		if count == 1<<20 || err != want || out.WriteByte(0) != want || out.Flush() != want || destination.calls != 1 {
			t.Errorf("Write gave %d, %v, and %d writes were made; want %v and one", count, err, destination.calls, want)
		}
	}
}
