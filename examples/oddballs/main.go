// Lanqiao, 取球博弈. A move takes a, b or c balls from a heap, and the mover keeps
// them. When no take fits, a player wins who alone holds an odd number; all
// else is a draw. Print +, 0 or - for the first player on each of five heaps.
//
// A position's number is 4 for each ball in the heap, 2 if the mover holds an
// odd number, and 1 if the opponent does.
package main

import (
	"math"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// A case searches up to four positions for each ball of its largest heap.
const (
	maxHeap  = 1000000
	maxBalls = 10000000 // in the largest heaps of all cases
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		var balls int64
		for in.More() {
			takes, heaps := in.Int64sIn(3, 1, math.MaxInt32), in.Int64sIn(5, 0, maxHeap)
			most := largest(heaps)
			balls += most
			if balls > maxBalls {
				in.Failf("the largest heaps of all cases have more than %d balls", maxBalls)
			}
			search := sg.NewDenseSearch(4*int(most+1), func(from int, to *sg.DenseTurn) {
				heap, mine, theirs, over := from/4, from/2%2, from%2, true
				for _, take := range takes {
					if take := int(take); take <= heap {
						to.Add(4*(heap-take) + 2*theirs + (mine+take)%2)
						over = false
					}
				}
				if over {
					to.End([]sg.Outcome{sg.Lose, sg.Draw, sg.Win}[1+mine-theirs])
				}
			})
			for i, heap := range heaps {
				out.WriteByte([]byte{sg.Win: '+', sg.Draw: '0', sg.Lose: '-'}[search.Outcome(4*int(heap))])
				out.WriteByte("    \n"[i])
			}
		}
	})
}

func largest(heaps []int64) (most int64) {
	for _, heap := range heaps {
		if heap > most {
			most = heap
		}
	}
	return most
}
