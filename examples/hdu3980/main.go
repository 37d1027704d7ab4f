// HDU 3980, Paint Chain. A move paints m unpainted neighbours on a ring of n
// beads, and whoever cannot move loses. Print the winner; aekdycoin begins.
//
// Every first move leaves a row of n-m beads. On rows, this is the octal game
// whose only digit is a 7 in place m.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=3980
package main

import (
	"math"
	"strings"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// A table takes quadratic time, so the squares of their sizes have a cap too.
const (
	maxBeads = 20000
	maxSteps = 10000000000
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		lostRows := map[int64][]bool{} // for each m, kept between cases
		var steps int64
		for i, cases := 0, in.Count(); i < cases; i++ {
			beads, paint := int64(in.IntIn(0, maxBeads)), in.Int64In(1, math.MaxInt64)
			row := beads - paint
			if known := int64(len(lostRows[paint])); row >= paint && row >= known {
				size := row + known // so that it at least doubles
				steps += size * size
				if steps > maxSteps {
					in.Failf("the tables of all cases take more than %d steps", int64(maxSteps))
				}
				lostRows[paint] = findLostRows(int(size), int(paint))
			}
			winner := "abcdxyzk"
			if row >= 0 && (row < paint || lostRows[paint][row]) {
				winner = "aekdycoin"
			}
			out.Printf("Case #%d: %s\n", i+1, winner)
		}
	})
}

func findLostRows(longest, paint int) (lost []bool) {
	for _, value := range sg.MustOctal("." + strings.Repeat("0", paint-1) + "7").Table(longest) {
		lost = append(lost, value == 0)
	}
	return lost
}
