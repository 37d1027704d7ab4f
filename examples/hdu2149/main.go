// HDU 2149, Public Sale. Each bid raises a price by 1 to N, and whoever first
// brings it to M or more wins. Print every winning first bid.
//
// This is Bash's game in its counting form. One bid wins at most, unless M is
// within reach: then all from M to N do.
package main

import (
	"math"

	"github.com/impartial/impartial/bash"
	"github.com/impartial/impartial/judgeio"
)

// maxBids caps the length of one answer.
const maxBids = 1000000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		for in.More() {
			price, most := in.Int64In(0, math.MaxInt64), in.Int64In(1, math.MaxInt64)
			bid, ok := bash.Move(price, most)
			if !ok {
				out.Println("none")
				continue
			}
			if price <= most {
				if most-price >= maxBids {
					in.Failf("more than %d winning bids", maxBids)
				}
				for ; bid < most; bid++ {
					out.WriteInt64(bid)
					out.WriteByte(' ')
				}
			}
			out.Println(bid)
		}
	})
}
