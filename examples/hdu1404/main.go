// HDU 1404, Digital Deletions. A move lowers one digit of a string, or erases a
// 0 and all to its right. Whoever erases the last digit wins. Print whether the
// first player does.
//
// A leading 0 wins at once, so the other strings are numbers, and 0 stands for
// the empty one. Few are lost, so undo each move from those.
//
// https://acm.hdu.edu.cn/showproblem.php?pid=1404
package main

import (
	"strings"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// maxDigits caps the table.
const maxDigits = 7

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		var wins []bool
		for in.More() {
			digits, number, end := in.Word(), 0, 1
			if len(digits) > maxDigits || strings.Trim(digits, "0123456789") != "" {
				in.Failf("a position must be up to %d digits", maxDigits)
			}
			for _, digit := range []byte(digits) {
				number, end = 10*number+int(digit-'0'), 10*end
			}
			if end > len(wins) {
				wins = winsBelow(end)
			}
			out.PrintIf(digits[0] == '0' || wins[number], "Yes", "No")
		}
	})
}

func winsBelow(end int) []bool {
	return sg.Sieve(end-1, func(lost int, mark func(int)) {
		for place := 1; place <= lost; place *= 10 {
			for raise := 1; lost/place%10+raise <= 9; raise++ {
				mark(lost + raise*place)
			}
		}
		for first, count := 10*lost, 1; 0 < first && first < end; first, count = 10*first, 10*count {
			for tail := 0; tail < count; tail++ {
				mark(first + tail) // a 0 and any tail were erased
			}
		}
	})
}
