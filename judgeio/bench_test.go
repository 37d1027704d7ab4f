package judgeio_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math"
	"math/rand"
	"strconv"
	"strings"
	"testing"

	"github.com/impartial/impartial/judgeio"
)

const benchmarkPairs = 1e6

// BenchmarkAPlusB sums 1e6 pairs, with judgeio and with the standard library.
func BenchmarkAPlusB(b *testing.B) {
	random := rand.New(rand.NewSource(1))
	ofLength := func(digits int) int64 {
		least := int64(math.Pow10(digits - 1))
		return least + random.Int63n(9*least)
	}
	long := func() int64 { return ofLength(18) }
	mixed := func() int64 { return ofLength(1 + random.Intn(18)) }
	zero := func() int64 { return 0 }
	sign := func() int64 { return 1 - 2*random.Int63n(2) }
	for _, shape := range []struct {
		name, newline string
		number        func() int64
	}{
		{"18digits", "\n", long},
		{"mixed", "\n", mixed},
		{"zeros", "\n", zero},
		{"18digits-crlf", "\r\n", long},
		{"mixed-crlf", "\r\n", mixed},
		{"zeros-crlf", "\r\n", zero},
		{"18digits-signs", "\n", func() int64 { return sign() * long() }},
		{"mixed-signs", "\n", func() int64 { return sign() * mixed() }},
		{"1digit-signs", "\n", func() int64 { return random.Int63n(19) - 9 }},
	} {
		var input bytes.Buffer
		for i := 0; i < benchmarkPairs; i++ {
			fmt.Fprint(&input, shape.number(), shape.number(), shape.newline)
		}
		run := func(name string, sum func(io.Reader)) {
			b.Run(shape.name+"/"+name, func(b *testing.B) {
				b.SetBytes(int64(input.Len()))
				b.ReportAllocs()
				for i := 0; i < b.N; i++ {
					sum(bytes.NewReader(input.Bytes()))
				}
			})
		}
		run("judgeio", sumWithJudgeio)
		run("scanner", sumWithScanner)
		run("fmt", sumWithFmt)
	}
}

func sumWithJudgeio(input io.Reader) {
	in, out := judgeio.NewReader(input), judgeio.NewWriter(io.Discard)
	for i := 0; i < benchmarkPairs; i++ {
		out.WriteInt64(in.Int64() + in.Int64())
		out.WriteByte('\n')
	}
	out.Flush()
}

func sumWithScanner(input io.Reader) {
	words, out := bufio.NewScanner(input), bufio.NewWriterSize(io.Discard, 1<<16)
	words.Buffer(make([]byte, 1<<16), 1<<16)
	words.Split(bufio.ScanWords)
	next := func() int64 {
		words.Scan()
		value, _ := strconv.ParseInt(words.Text(), 10, 64)
		return value
	}
	var line []byte
	for i := 0; i < benchmarkPairs; i++ {
		line = append(strconv.AppendInt(line[:0], next()+next(), 10), '\n')
		out.Write(line)
	}
	out.Flush()
}

func sumWithFmt(input io.Reader) {
	in, out := bufio.NewReaderSize(input, 1<<16), bufio.NewWriterSize(io.Discard, 1<<16)
	var a, b int64
	for i := 0; i < benchmarkPairs; i++ {
		fmt.Fscan(in, &a, &b)
		fmt.Fprintln(out, a+b)
	}
	out.Flush()
}

// BenchmarkRows sums 200,000 rows of 1 to 9 numbers below 1e9.
func BenchmarkRows(b *testing.B) {
	random := rand.New(rand.NewSource(1))
	var input []byte
	var want int64
	for row := 0; row < 200000; row++ {
		for count := 1 + random.Intn(9); count > 0; count-- {
			number := random.Int63n(1e9)
			input, want = append(strconv.AppendInt(input, number, 10), ' '), want+number
		}
		input[len(input)-1] = '\n'
	}
	run := func(name string, sum func(io.Reader) int64) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; i < b.N; i++ {
				if got := sum(bytes.NewReader(input)); got != want {
					b.Fatalf("the sum is %d, want %d", got, want)
				}
			}
		})
	}
	run("judgeio", func(source io.Reader) (sum int64) {
		for in := judgeio.NewReader(source); in.More(); {
			for in.MoreOnLine() {
				sum += in.Int64()
			}
		}
		return sum
	})
	run("scanner", func(source io.Reader) (sum int64) {
		for lines := bufio.NewScanner(source); lines.Scan(); {
			for _, field := range strings.Fields(lines.Text()) {
				number, _ := strconv.Atoi(field)
				sum += int64(number)
			}
		}
		return sum
	})
}
