// AtCoder ABC278 G, Generalized Subtraction Game (interactive). A move removes
// L to R neighbouring cards from a row of N, and whoever cannot move loses.
// Choose a side and beat the judge.
//
// If the first move can leave two equal rows, mirror the judge from then on.
// Otherwise L equals R, and there are few enough moves for Grundy values. Run
// flushes before each read, so nothing here has to.
//
// https://atcoder.jp/contests/abc278/tasks/abc278_g
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// maxCards caps the game, which takes quadratic time.
const maxCards = 20000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		n := in.IntIn(1, maxCards)
		lo := in.IntIn(1, maxCards)
		hi := in.IntIn(lo, maxCards)
		table := rows{firsts: []int{1}, lengths: []int{n}}
		play := func(first, count int) {
			table.remove(first, count)
			out.Println(first, count)
		}
		reply := func(first, count int) { play(n+2-first-count, count) }

		if middle := lo + (n-lo)%2; lo <= n && middle <= hi {
			out.Println("First")
			play((n-middle)/2+1, middle)
		} else {
			game := sg.NewGame(func(length int, to *sg.Options[int]) {
				for left, right := 0, length-lo; left <= right; left, right = left+1, right-1 {
					to.Add(left, right)
				}
			})
			playBest := func() {
				row, to, _ := game.Move(table.lengths...)
				play(table.firsts[row]+to[0], lo)
			}
			reply = func(int, int) { playBest() }
			if game.Wins(n) {
				out.Println("First")
				playBest()
			} else {
				out.Println("Second")
			}
		}
		for {
			first, count := in.IntIn(-1, n), in.IntIn(-1, hi)
			if first <= 0 && count == first {
				return
			}
			if count < lo || !table.remove(first, count) {
				in.Failf("%d %d is not a legal move", first, count)
			}
			reply(first, count)
		}
	})
}

// rows holds the runs of cards that are still there.
type rows struct {
	firsts, lengths []int
}

// remove takes count cards from first on, and reports whether they were there.
func (r *rows) remove(first, count int) bool {
	for i, start := range r.firsts {
		if left, right := first-start, start+r.lengths[i]-first-count; left >= 0 && right >= 0 {
			r.lengths[i] = left
			r.firsts, r.lengths = append(r.firsts, first+count), append(r.lengths, right)
			return true
		}
	}
	return false
}
