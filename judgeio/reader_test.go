package judgeio_test

import (
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/impartial/impartial/judgeio"
)

// refusal returns the message of the InputError that read panics with, or "".
func refusal(read func()) (message string) {
	defer func() {
		if failure := recover(); failure != nil {
			message = failure.(*judgeio.InputError).Error()
		}
	}()
	read()
	return ""
}

// eachCut gives text to check whole, byte by byte, and cut in two at each place.
func eachCut(text string, check func(in *judgeio.Reader)) {
	check(judgeio.NewReader(iotest.DataErrReader(strings.NewReader(text))))
	check(judgeio.NewReader(iotest.OneByteReader(strings.NewReader(text))))
	for cut := 0; cut < len(text); cut++ {
		check(judgeio.NewReader(io.MultiReader(strings.NewReader(text[:cut]), strings.NewReader(text[cut:]))))
	}
}

func TestUntidyInputReadsAsClean(t *testing.T) {
	for _, text := range []string{
		"5 10\n-7\n",
		"5 10\r\n-7\r\n",
		"\n\n\t5\t\t10 \n\n\v\f-7",
		"\uFEFF5 10\n-7\n",
		"5 10\n-7\x1a",
		"5 10\r\n-7\r\n\x1a\r\n",
		"\u00a05\u00a010\u3000-7\u3000",
		"+5 010 -007",
		"5 " + strings.Repeat("0", 300) + "10 -" + strings.Repeat("0", 39) + "7",
	} {
		eachCut(text, func(in *judgeio.Reader) {
			if got := in.Ints(3); !reflect.DeepEqual(got, []int{5, 10, -7}) || in.More() {
				t.Fatalf("%q: read %v, More %v", text, got, in.More())
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	const int64Range = " is out of range -9223372036854775808..9223372036854775807"
	const uint64Range = " is out of range 0..18446744073709551615"
	int64s := func(in *judgeio.Reader) { in.Int64s(9) }
	unsigned := func(in *judgeio.Reader) { in.Uint64() }
	float := func(in *judgeio.Reader) { in.Float64() }
	for _, c := range []struct {
		text string
		read func(in *judgeio.Reader)
		want string
	}{
		{"1\n\n12x 3", int64s, `3: "12x" is not an integer`},
		{"1,2", int64s, `1: "1,2" is not an integer`},
		{"1\r\n1.5\r\n", int64s, `2: "1.5" is not an integer`},
		{"1 - 2", int64s, `1: "-" is not an integer`},
		{"1 +-2 ", int64s, `1: "+-2" is not an integer`},
		{"1 1_0 ", int64s, `1: "1_0" is not an integer`},
		{"1 2\x003 ", int64s, `1: "2\x003" is not an integer`},
		{"12\uFEFF34", int64s, `1: "12\ufeff34" is not an integer`},
		{"1\n2\x1a3", int64s, "2: input goes on after Ctrl-Z"},
		{"1 9223372036854775808 ", int64s, `1: "9223372036854775808"` + int64Range},
		{"1 -9223372036854775809 ", int64s, `1: "-9223372036854775809"` + int64Range},
		{"1 18446744073709551615 ", int64s, `1: "18446744073709551615"` + int64Range},
		{strings.Repeat("9", 200), int64s, `1: "` + strings.Repeat("9", 40) + `"...` + int64Range},
		{strings.Repeat("石", 30), int64s, `1: "` + strings.Repeat("石", 13) + `"... is not an integer`},
		{"\xff\xfe1\x00 \x00", int64s, `1: "\xff\xfe1\x00" is not UTF-8 (Windows shells save UTF-16)`},
		{"1\xe3\x80", int64s, `1: "1\xe3\x80" is not UTF-8`},
		{"\xff\xfe\r\x00", int64s, `1: "\xff\xfe" is not UTF-8 (Windows shells save UTF-16)`},
		{"\xfe\xff\t0", int64s, `1: "\xfe\xff" is not UTF-8 (Windows shells save UTF-16)`},
		{"1\x002\x00 \x00", int64s, `1: "1\x002\x00" is not UTF-8 (Windows shells save UTF-16)`},
		{"\x001", int64s, `1: "\x001" is not UTF-8 (Windows shells save UTF-16)`},
		{"1\xa3\xac2", int64s, `1: "1\xa3\xac2" is not UTF-8`}, // a GBK comma
		{"1\r\r\n\n\rx", int64s, `5: "x" is not an integer`},
		{"1\r2\r34\r\rx", int64s, `5: "x" is not an integer`},
		{"", int64s, "1: unexpected end of input"},
		{"1\n2\n", int64s, "2: unexpected end of input"},
		{"1\r\n2\r\n\x1a", int64s, "2: unexpected end of input"},
		{"1\n2\x1a", int64s, "2: unexpected end of input"},
		{"1\n2", int64s, "2: unexpected end of input"},
		{"18446744073709551616 ", unsigned, `1: "18446744073709551616"` + uint64Range},
		{"1\r2\r34\r\n\rx", func(in *judgeio.Reader) { in.Uint64(); in.Uint64(); in.Uint64(); in.Uint64() }, `5: "x" is not an integer`},
		{"-1 ", unsigned, `1: "-1"` + uint64Range},
		{"NaN", float, `1: "NaN" is not a number`},
		{"0x1p2", float, `1: "0x1p2" is not a number`},
		{"1.2.3", float, `1: "1.2.3" is not a number`},
		{"1e999", float, `1: "1e999" is out of range for a float64`},
		{"3 7 ", func(in *judgeio.Reader) { in.Int64sIn(2, 1, 6) }, `1: "7" is out of range 1..6`},
		{"3 -12 ", func(in *judgeio.Reader) { in.Int(); in.IntIn(0, 99) }, `1: "-12" is out of range 0..99`},
		{"1 -1 ", func(in *judgeio.Reader) { in.Count(); in.Count() }, `1: "-1" is out of range 0..2147483647`},
		{"2147483647 2147483648 ", func(in *judgeio.Reader) { in.Count(); in.Count() }, `1: "2147483648" is out of range 0..2147483647`},
		{"0 -1 ", func(in *judgeio.Reader) { in.Natural(); in.Natural() }, `1: "-1" is out of range 0..9223372036854775807`},
		{"9223372036854775807 -1 ", func(in *judgeio.Reader) { in.Naturals(2) }, `1: "-1" is out of range 0..9223372036854775807`},
		{"a", func(in *judgeio.Reader) { in.Words(-1) }, "1: negative count -1"},
		{"a", func(in *judgeio.Reader) { in.Lines(-1) }, "1: negative count -1"},
		{"-2\n", func(in *judgeio.Reader) { in.Ints(in.Int()) }, "1: negative count -2"},
		{"1 2", func(in *judgeio.Reader) { in.Int64s(math.MaxInt) }, "1: unexpected end of input"},
		{" \n", func(in *judgeio.Reader) { in.Word() }, "1: unexpected end of input"},
		{"\n7\n8", func(in *judgeio.Reader) { in.Failf("no %d", in.Int()) }, "2: no 7"},
		{"a\nb\nc", func(in *judgeio.Reader) { in.Line(); in.Failf("no %s", in.Line()) }, "2: no b"},
		{"a\nb\nc", func(in *judgeio.Reader) { in.Line(); in.Failf("%v", in.More()) }, "2: true"},
	} {
		eachCut(c.text, func(in *judgeio.Reader) {
			if got := refusal(func() { c.read(in) }); got != "judgeio: line "+c.want {
				t.Fatalf("%q: got %q, want line %s", c.text, got, c.want)
			}
		})
	}
}

// Each spacing and length of number has its own path, with its own test of the bounds.
func TestEveryPathKeepsBothBounds(t *testing.T) {
	for _, space := range []string{" ", "\n", "\r\n", "\r", "  ", " \r\n", "\u00a0"} {
		for _, number := range []int64{0, 5, 9, -5, 50, 5e8, 5e16, -5e18} {
			for _, bounds := range [][2]int64{{number, number}, {number + 1, math.MaxInt64}, {math.MinInt64, number - 1}} {
				text := fmt.Sprintf("5%s%d ", space, number)
				in := judgeio.NewReader(strings.NewReader(text))
				in.Int()
				if got := refusal(func() { in.Int64In(bounds[0], bounds[1]) }); (got == "") != (bounds[0] == number) {
					t.Errorf("%q within %d: refusal %q", text, bounds, got)
				}
			}
		}
	}
}

func TestIntFollowsTheWordSize(t *testing.T) {
	eachCut("2147483647 -2147483648 2147483648 ", func(in *judgeio.Reader) {
		got := in.Ints(2)
		refused := refusal(func() { in.Int() }) != ""
		if got[0] != math.MaxInt32 || got[1] != math.MinInt32 || refused != (strconv.IntSize == 32) {
			t.Fatalf("read %v; 2^31 refused: %v", got, refused)
		}
	})
}

func TestFloat64(t *testing.T) {
	eachCut("3 -0.5\r\n+1e-9 .25 1E2", func(in *judgeio.Reader) {
		for _, want := range []float64{3, -0.5, 1e-9, 0.25, 100} {
			if got := in.Float64(); got != want {
				t.Fatalf("read %v, want %v", got, want)
			}
		}
	})
}

// repeated is an endless stream of one byte.
type repeated byte

func (r repeated) Read(data []byte) (int, error) {
	for i := range data {
		data[i] = byte(r)
	}
	return len(data), nil
}

func TestHugeTokens(t *testing.T) {
	const size = 10 << 20
	for _, read := range []func(*judgeio.Reader) string{(*judgeio.Reader).Word, (*judgeio.Reader).Line} {
		in := judgeio.NewReader(io.MultiReader(io.LimitReader(repeated('a'), size), strings.NewReader("\xff\n7")))
		if got := read(in); len(got) != size+1 || strings.TrimLeft(got, "a") != "\xff" || in.Int() != 7 {
			t.Errorf("read %d bytes of %d, or the wrong ones", len(got), size+1)
		}
	}
}

func TestEndlessBadTokensAreRefused(t *testing.T) {
	for _, char := range []repeated{0, '9', 'x', 0xff} {
		if refusal(func() { judgeio.NewReader(char).Int64() }) == "" {
			t.Errorf("an endless run of %q is an integer", char)
		}
	}
	if refusal(func() { judgeio.NewReader(repeated('x')).Float64() }) == "" {
		t.Error("an endless run of x is a number")
	}
}

func TestLinesAreCountedAcrossRefills(t *testing.T) {
	for _, newline := range []string{"\n", "\r\n", "\r"} {
		numbers := strings.Repeat("12345"+newline+"6"+newline, 25000)
		for tail, want := range map[string]string{
			"x":                            `50001: "x" is not an integer`,
			strings.Repeat(newline, 70000): "50000: unexpected end of input",
		} {
			in := judgeio.NewReader(strings.NewReader(numbers + tail))
			if got := refusal(func() { in.Ints(60000) }); got != "judgeio: line "+want {
				t.Errorf("with %q: %s", newline, got)
			}
		}
	}
}

type silentReader struct{}

func (silentReader) Read([]byte) (int, error) { return 0, nil }

func TestBrokenSourceNeverYieldsHalfANumber(t *testing.T) {
	broken := errors.New("disk on fire")
	for cause, tail := range map[error]io.Reader{broken: iotest.ErrReader(broken), io.ErrNoProgress: silentReader{}} {
		in := judgeio.NewReader(iotest.OneByteReader(io.MultiReader(strings.NewReader("1\n23"), tail)))
		if first, got := in.Int(), refusal(func() { in.Int() }); first != 1 || got != fmt.Sprint("judgeio: line 2: ", cause) {
			t.Errorf("read %d, then %q", first, got)
		}
	}
}

func TestNeverReadsPastTheToken(t *testing.T) {
	for text, read := range map[string]func(in *judgeio.Reader){
		"7\n":       func(in *judgeio.Reader) { in.Int() },
		"1 -23\r":   func(in *judgeio.Reader) { in.Int64s(2) },
		"\uFEFF7 ":  func(in *judgeio.Reader) { in.Uint64() },
		"7\u3000":   func(in *judgeio.Reader) { in.Float64() },
		"go\n":      func(in *judgeio.Reader) { in.Word() },
		"a\nb c\n":  func(in *judgeio.Reader) { in.Line(); in.Line() },
		"\n\u00a07": func(in *judgeio.Reader) { in.More() },
		"a\r":       func(in *judgeio.Reader) { in.Line() },
		"2\ra\r\r":  func(in *judgeio.Reader) { in.Lines(in.Count()); in.Lines(0) },
		"7 \r":      func(in *judgeio.Reader) { in.Int(); in.MoreOnLine() },
		"a\r\nb":    func(in *judgeio.Reader) { in.Line(); in.MoreLines() },
		"\n":        func(in *judgeio.Reader) { in.MoreLines() },
	} {
		source := io.MultiReader(strings.NewReader(text), iotest.ErrReader(errors.New("would wait for the judge")))
		if got := refusal(func() { read(judgeio.NewReader(source)) }); got != "" {
			t.Errorf("%q: %s", text, got)
		}
	}
}
