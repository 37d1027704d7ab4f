// HDU 2149, Public Sale. Each bid raises a price by 1 to N, and whoever first
// brings it to M or more wins. Print every winning first bid.
//
// This is Bash's game in its counting form. One bid wins at most, unless M is
// within reach: then all from M to N do.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=2149
package main

import (
	"math"

	"github.com/impartial/impartial/bash"
	"github.com/impartial/impartial/judgeio"
)

// maxBids caps the length of all answers together.
const maxBids = 100000000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		var bids int64
		for in.More() {
			price, most := in.Natural(), in.Int64In(1, math.MaxInt64)
			bid, ok := bash.Move(price, most)
			if !ok {
				out.Println("none")
				continue
			}
			if price <= most {
				if most-price >= maxBids-bids {
					in.Failf("more than %d winning bids in all", maxBids)
				}
				bids += most - price + 1
				for ; bid < most; bid++ {
					out.WriteInt64(bid)
					out.WriteByte(' ')
				}
			}
			out.Println(bid)
		}
	})
}
