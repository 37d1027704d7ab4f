// Library Checker, Many A + B: print the sum of each pair of integers.
//
// There is no game here. It is the usual test of input and output, and shows
// the fastest calls of judgeio. A sum that overflows an int64 is refused.
//
// https://judge.yosupo.jp/problem/many_aplusb
package main

import (
	"github.com/impartial/impartial/judgeio"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.Count(); cases > 0; cases-- {
			a, b := in.Int64(), in.Int64()
			sum := a + b
			if (sum^a)&(sum^b) < 0 { // its sign is that of neither term
				in.Failf("%d + %d overflows an int64", a, b)
			}
			out.WriteInt64(sum)
			out.WriteByte('\n')
		}
	})
}
