// Lanqiao, 填字母游戏 (also Luogu P8658). A move writes L or O in an empty cell of
// a row. Whoever first makes LOL wins, and a full row without it is a draw.
// Print 1, 0 or -1 as the player to move wins, draws or loses.
//
// With three outcomes there are no Grundy values, so Search plays it out.
//
// https://www.luogu.com.cn/problem/P8658
package main

import (
	"strings"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// maxPositions caps the search, since no length tells how hard a row is.
const maxPositions = 20000000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		positions := 0
		search := sg.NewSearch(func(row string, to *sg.Turn[string]) {
			if positions++; positions > maxPositions {
				in.Failf("the rows take more than %d positions to solve", maxPositions)
			}
			switch {
			case strings.Contains(row, "LO*") || strings.Contains(row, "L*L") || strings.Contains(row, "*OL"):
				to.End(sg.Win)
			case !strings.Contains(row, "*"):
				to.End(sg.Draw)
			default:
				for i := range row {
					if row[i] == '*' && (to.Add(row[:i]+"L"+row[i+1:]) || to.Add(row[:i]+"O"+row[i+1:])) {
						return
					}
				}
			}
		})
		for rows := in.Count(); rows > 0; rows-- {
			row := in.Word()
			if len(row) > 64 || strings.Trim(row, "LO*") != "" {
				in.Failf("a row must be up to 64 of L, O and *")
			}
			out.Println([]int{sg.Win: 1, sg.Draw: 0, sg.Lose: -1}[search.Outcome(row)])
		}
	})
}
