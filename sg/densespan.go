// Games for points from the ends of a row. Needs no other file.

package sg

// SpanGains collects the moves of one span.
type SpanGains struct {
	lo, hi int
	table  *spanTable
}

type spanTable struct {
	shorter [][]int64 // [k][lo]: the margin of the span from lo that is k+1 shorter
	best    int64
}

const (
	spanBound  = 1 << 61
	spanNoMove = -1 << 63
)

// SpanMargin returns the first player's points less the other's, in a game on a
// row of n. A position is the span [lo, hi) that is left, and play starts on
// [0, n). The function moves is called once for each span that is not empty,
// shortest first, and calls to.Add for each move. With none, the span is worth 0.
//
// It runs in O(n² + calls of Add) with O(n * most) memory. It panics if n < 0
// or most < 1, or if a margin lies beyond ±2^61.
func SpanMargin(n, most int, moves func(lo, hi int, to SpanGains)) int64 {
	// In this form, recent releases of Go inline the rules and Add into one loop.
	return func(solve func() int64) int64 { return solve() }(func() int64 {
		if n < 0 || most < 1 {
			panic("sg: negative row, or most below 1")
		}
		var table spanTable
		margins := make([]int64, n+1)
		for length := 1; length <= n; length++ {
			var spare []int64
			if length <= most {
				spare = make([]int64, n-length+1)
				table.shorter = append(table.shorter, nil)
			} else {
				spare = table.shorter[most-1][:n-length+1]
			}
			copy(table.shorter[1:], table.shorter)
			table.shorter[0] = margins
			margins = spare
			for lo := range margins {
				table.best = spanNoMove
				moves(lo, lo+length, SpanGains{lo, lo + length, &table})
				if uint64(table.best+spanBound) > 2*spanBound {
					if table.best != spanNoMove {
						panic("sg: margin beyond 2^61")
					}
					table.best = 0
				}
				margins[lo] = table.best
			}
		}
		return margins[0]
	})
}

// Add records a move that leaves [lo, hi), by which the mover gains. It panics
// unless that lies within the span and is 1 to most shorter, or if the gain
// lies beyond ±2^62.
func (g SpanGains) Add(lo, hi int, gain int64) {
	front, back := lo-g.lo, g.hi-hi
	if front|back < 0 || uint(front+back-1) >= uint(len(g.table.shorter)) {
		panic("sg: a move must shorten the span by 1 to most")
	}
	if uint64(gain+2*spanBound) > 4*spanBound {
		panic("sg: gain beyond 2^62")
	}
	gain -= g.table.shorter[front+back-1][lo]
	if gain < g.table.best {
		gain = g.table.best
	}
	g.table.best = gain // with no branch to mispredict
}
