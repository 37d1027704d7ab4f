// Library Checker, Nim Product: print the nimber product of each pair of
// unsigned 64-bit integers.
//
// https://judge.yosupo.jp/problem/nim_product_64
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/nim"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for cases := in.Count(); cases > 0; cases-- {
			out.WriteUint64(nim.Product(in.Uint64(), in.Uint64()))
			out.WriteByte('\n')
		}
	})
}
