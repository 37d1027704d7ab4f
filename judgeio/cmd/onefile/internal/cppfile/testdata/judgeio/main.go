// This program runs scripts of judgeio's calls, so that its twin can be held to it.
package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/impartial/impartial/judgeio"
)

func main() {
	defer fmt.Println("after Run")
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		defer out.Println("deferred")
		if len(os.Args) > 2 {
			in = judgeio.NewReader(byteByByte{strings.NewReader(os.Args[2])})
		}
		for _, call := range os.Args[1] {
			run(call, in, out)
		}
	})
}

type byteByByte struct{ *strings.Reader }

func (r byteByByte) Read(to []byte) (int, error) { return r.Reader.Read(to[:1]) }

func run(call rune, in *judgeio.Reader, out *judgeio.Writer) {
	switch call {
	case 'i':
		out.WriteInt(in.Int())
	case 'u':
		out.WriteUint64(in.Uint64())
	case 'c':
		out.Println(in.Count(), in.Natural())
	case 'r':
		out.PrintInts([]int{in.IntIn(1, 9), int(in.Int64In(-5, 5))})
	case 's':
		out.PrintInt64s(in.Int64s(in.IntIn(-1, 1e6)))
	case 'f':
		out.Printf("%v", in.Float64())
	case 'w':
		out.WriteString(in.Word())
	case 'l':
		out.Write([]byte(in.Line()))
	case 'L':
		out.Println(in.Lines(2), in.Lines(0))
	case 'm':
		out.PrintIf(in.More(), "more", "no more")
	case 'o':
		out.Println(in.MoreOnLine())
	case 'M':
		out.Println(in.MoreLines())
	case 'R':
		out.Println(in.ReadRune())
	case 'b':
		var one [1]byte
		count, err := in.Read(one[:])
		out.Println(count, err, one)
	case 'F':
		var word string
		count, err := fmt.Fscan(in, &word)
		out.Println(count, err, word)
	case 'W':
		var text strings.Builder
		w := judgeio.NewWriter(&text)
		w.Println(in.Words(1))
		out.Println(text.Len(), w.Flush(), text.String())
	case '!':
		in.Failf("%q at %d", "here", 1)
	case '.':
		judgeio.Stop()
	case 'p':
		panic("on purpose")
	}
	out.WriteByte('|')
}
