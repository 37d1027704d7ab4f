// Codeforces 786 A, Berzerk. A token stands on a circle of n cells, and each
// player has a set of steps clockwise. Whoever lands on the first cell wins.
// For each player as the starter, print the result from every other cell.
//
// Play may go on for ever, and there are too many moves to store, so work
// backwards. A position is mover*n + cell.
//
// https://codeforces.com/problemset/problem/786/A
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// maxCells caps the work, which is quadratic.
const maxCells = 30000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		n := in.IntIn(2, maxCells)
		var steps [2][]int64
		for mover := range steps {
			steps[mover] = in.Int64sIn(in.IntIn(0, maxCells), 0, int64(n))
		}
		outcomes := sg.Retrograde(2*n, func(position int) int {
			if position%n == 0 {
				return 0
			}
			return len(steps[position/n])
		}, func(position int, visit func(int)) {
			mover, cell := 1-position/n, position%n
			for _, step := range steps[mover] {
				if from := cell - int(step); from > 0 {
					visit(mover*n + from)
				} else if -n < from && from < 0 {
					visit(mover*n + from + n)
				}
			}
		})
		names := []string{sg.Win: "Win", sg.Lose: "Lose", sg.Draw: "Loop"}
		for position, outcome := range outcomes {
			if cell := position % n; cell == n-1 {
				out.Println(names[outcome])
			} else if cell > 0 {
				out.WriteString(names[outcome] + " ")
			}
		}
	})
}
