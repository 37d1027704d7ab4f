package judgeio_test

import (
	"fmt"
	"os"
	"strings"

	"github.com/impartial/impartial/judgeio"
)

// A whole solution: the sum of each pair, until the input ends.
func ExampleRun() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			out.Println(in.Int64() + in.Int64())
		}
	})
}

// Do some of the heaps make a lost game of Nim? The first find ends the search.
func ExampleStop() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		heaps := in.Naturals(in.Count())
		var search func(next int, sum int64, chosen bool)
		search = func(next int, sum int64, chosen bool) {
			if chosen && sum == 0 {
				out.Println("yes")
				judgeio.Stop()
			}
			if next < len(heaps) {
				search(next+1, sum^heaps[next], true)
				search(next+1, sum, chosen)
			}
		}
		search(0, 0, false)
		out.Println("no")
	})
}

func ExampleReader() {
	in := judgeio.NewReader(strings.NewReader("3\r\n+5 010 -7\r\nAlice 2.5 18446744073709551615 and the rest"))
	fmt.Println(in.Ints(in.Int()))
	fmt.Println(in.Word(), in.Float64(), in.Uint64())
	fmt.Printf("%q\n", in.Line())
	// Output:
	// [5 10 -7]
	// Alice 2.5 18446744073709551615
	// " and the rest"
}

func ExampleReader_Count() {
	in := judgeio.NewReader(strings.NewReader("3 10\n4 0 9\n2\nAlice Bob\n"))
	heaps, most := in.Count(), in.Natural()
	fmt.Println(in.Naturals(heaps), most, in.Words(in.Count()))
	// Output: [4 0 9] 10 [Alice Bob]
}

func ExampleReader_Lines() {
	in := judgeio.NewReader(strings.NewReader("2\n#.\n.#"))
	fmt.Printf("%q\n", in.Lines(in.Count()))
	// Output: ["#." ".#"]
}

func ExampleReader_MoreLines() {
	in := judgeio.NewReader(strings.NewReader("  x\n\nx x"))
	for in.MoreLines() {
		fmt.Printf("%q\n", in.Line())
	}
	// Output:
	// "  x"
	// ""
	// "x x"
}

func ExampleReader_MoreOnLine() {
	in := judgeio.NewReader(strings.NewReader("4 5 6\n7\n1 2"))
	for in.More() {
		sum := 0
		for in.MoreOnLine() {
			sum += in.Int()
		}
		fmt.Println(sum)
	}
	// Output:
	// 15
	// 7
	// 3
}

func ExampleReader_Read() {
	in := judgeio.NewReader(strings.NewReader("1 12:30 pm"))
	day, hour, minute, suffix := in.Int(), 0, 0, make([]byte, 3)
	fmt.Fscanf(in, " %d:%d", &hour, &minute)
	in.Read(suffix)
	fmt.Printf("%d %d %d %q\n", day, hour, minute, suffix)
	// Output: 1 12 30 " pm"
}

func ExampleReader_ReadRune() {
	in := judgeio.NewReader(strings.NewReader("#7 8"))
	for in.More() {
		char, _, _ := in.ReadRune()
		if char != '#' {
			in.UnreadRune()
		}
		fmt.Println(char == '#', in.Int())
	}
	// Output:
	// true 7
	// false 8
}

func ExampleReader_Int64In() {
	defer func() { fmt.Println(recover().(*judgeio.InputError).Error()) }()
	in := judgeio.NewReader(strings.NewReader("2\n4 9\n-1\n"))
	fmt.Println(in.Int64sIn(in.IntIn(1, 100), 0, 1e18))
	fmt.Println(in.Int64In(0, 1000))
	// Output:
	// [4 9]
	// judgeio: line 3: "-1" is out of range 0..1000
}

func ExampleReader_Failf() {
	defer func() { fmt.Println(recover()) }()
	in := judgeio.NewReader(strings.NewReader("\n4 4\n"))
	if steps := in.Int64s(2); steps[0] == steps[1] {
		in.Failf("two monks on step %d", steps[0])
	}
	// Output: judgeio: line 2: two monks on step 4
}

func ExampleWriter() {
	out := judgeio.NewWriter(os.Stdout)
	defer out.Flush()
	out.Printf("Case %d:\n", 1)
	out.PrintInts([]int{1, 2, 3})
	out.PrintInt64s([]int64{-1e18})
	out.PrintIf(3^5 != 0, "first", "second")
	// Output:
	// Case 1:
	// 1 2 3
	// -1000000000000000000
	// first
}

// The Write methods allocate nothing, so they suit a hot loop.
func ExampleWriter_WriteInt64() {
	out := judgeio.NewWriter(os.Stdout)
	defer out.Flush()
	out.WriteInt64(-7)
	out.WriteString(" < ")
	out.WriteInt(0)
	out.Write([]byte(" < "))
	out.WriteUint64(1 << 63)
	out.WriteByte('\n')
	// Output: -7 < 0 < 9223372036854775808
}
