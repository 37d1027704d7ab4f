// AtCoder ABC229 H, Advance or Eat. Takahashi moves a white piece one row up
// into an empty cell, or removes a black one; Snuke does the same with the
// colours swapped. Whoever cannot move loses. Takahashi begins; print the winner.
//
// Each column is a partisan game whose value is a number, and they add up. A
// column is two sets of rows, the white and the black, with the top row as bit 0.
//
// https://atcoder.jp/contests/abc229/tasks/abc229_h
package main

import (
	"strings"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// maxSide caps the search, which meets up to 3^n columns.
const maxSide = 13

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		columns := make([][2]int, in.IntIn(0, maxSide))
		for row := range columns {
			cells := in.Word()
			if len(cells) != len(columns) || strings.Trim(cells, "WB.") != "" {
				in.Failf("a row must be %d of W, B and .", len(columns))
			}
			for i := range columns {
				if colour := strings.IndexByte("WB", cells[i]); colour >= 0 {
					columns[i][colour] |= 1 << row
				}
			}
		}
		value, _ := sg.NewPartisan(func(column [2]int, white, black *sg.Options[[2]int]) {
			w, b := column[0], column[1]
			for cell := 1; cell <= w|b; cell *= 2 {
				up, free := cell|cell>>1, cell > 1 && (w|b)&(cell>>1) == 0
				if w&cell != 0 {
					black.Add([2]int{w ^ cell, b})
					if free {
						white.Add([2]int{w ^ up, b})
					}
				} else if b&cell != 0 {
					white.Add([2]int{w, b ^ cell})
					if free {
						black.Add([2]int{w, b ^ up})
					}
				}
			}
		}).Value(columns...)
		takahashi, _ := value.Wins()
		out.PrintIf(takahashi, "Takahashi", "Snuke")
	})
}
