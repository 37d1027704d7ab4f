// HDU 3980, Paint Chain. A move paints m unpainted neighbours on a ring of n
// beads, and whoever cannot move loses. Print the winner; aekdycoin begins.
//
// Every first move leaves a row of n-m beads. On rows, this is the octal game
// whose only digit is a 7 in place m.
package main

import (
	"math"
	"strings"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// maxBeads caps the table, which takes quadratic time.
const maxBeads = 20000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		cases := in.IntIn(0, math.MaxInt32)
		for i := 0; i < cases; i++ {
			beads, paint := in.IntIn(0, maxBeads), in.Int64In(1, math.MaxInt64)
			winner := "abcdxyzk"
			if paint <= int64(beads) {
				row := beads - int(paint)
				if sg.MustOctal("." + strings.Repeat("0", int(paint)-1) + "7").Table(row)[row] == 0 {
					winner = "aekdycoin"
				}
			}
			out.Printf("Case #%d: %s\n", i+1, winner)
		}
	})
}
