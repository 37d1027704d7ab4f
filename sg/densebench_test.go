package sg_test

import (
	"math/bits"
	"testing"

	"github.com/impartial/impartial/sg"
)

func countTrue(flags []bool) (count int) {
	for _, flag := range flags {
		if flag {
			count++
		}
	}
	return count
}

// A move fills one cell of a row of 22, or two neighbours. Whoever fills the row loses.
func BenchmarkArrayDenseSearchCells(b *testing.B) {
	const n, full = 22, 1<<22 - 1
	race(b, func() bool {
		return sg.NewDenseSearch(full+1, func(empty int, to *sg.DenseTurn) {
			if empty == 0 {
				to.End(sg.Win)
			}
			for cell := 0; cell < n; cell++ {
				if empty>>cell&1 == 1 && to.Add(empty^1<<cell) || empty>>cell&3 == 3 && to.Add(empty^3<<cell) {
					return
				}
			}
		}).Wins(full)
	}, func() bool {
		memo := make([]int8, full+1)
		var wins func(empty int) bool
		wins = func(empty int) bool {
			if memo[empty] == 0 {
				won := empty == 0
				for cell := 0; cell < n && !won; cell++ {
					won = empty>>cell&1 == 1 && !wins(empty^1<<cell) || empty>>cell&3 == 3 && !wins(empty^3<<cell)
				}
				if memo[empty] = -1; won {
					memo[empty] = 1
				}
			}
			return memo[empty] > 0
		}
		return wins(full)
	})
}

const triangleHeaps = 1000000

// triangleWins counts the heaps that win where a move takes 1, 3, 6, 10 and so on.
func triangleWins() int {
	won := make([]bool, triangleHeaps+1)
	for heap := range won {
		for take, side := 1, 2; take <= heap; take, side = take+side, side+1 {
			if !won[heap-take] {
				won[heap] = true
				break
			}
		}
	}
	return countTrue(won)
}

func BenchmarkArrayDenseSearchTriangles(b *testing.B) {
	race(b, func() (wins int) {
		search := sg.NewDenseSearch(triangleHeaps+1, func(heap int, to *sg.DenseTurn) {
			for take, side := 1, 2; take <= heap; take, side = take+side, side+1 {
				if to.Add(heap - take) {
					return
				}
			}
		})
		for heap := 0; heap <= triangleHeaps; heap++ {
			if search.Wins(heap) {
				wins++
			}
		}
		return wins
	}, triangleWins)
}

func BenchmarkArraySieveTriangles(b *testing.B) {
	race(b, func() int {
		return countTrue(sg.Sieve(triangleHeaps, func(lost int, mark func(int)) {
			for take, side := 1, 2; lost+take <= triangleHeaps; take, side = take+side, side+1 {
				mark(lost + take)
			}
		}))
	}, triangleWins)
}

func cardPoints(count int) []int64 {
	points := make([]int64, count)
	for i := range points {
		points[i] = int64(i*i%2003 - 1000)
	}
	return points
}

func BenchmarkArrayDenseMinimaxCards(b *testing.B) { raceCards(b, allCards) }

func BenchmarkArrayDenseMinimaxCardsInOrder(b *testing.B) { raceCards(b, 0) }

const allCards = 1<<20 - 1

// A move takes any of 20 cards, whose points count once for each card that is there.
// The solver is asked about each set of cards, from firstAsked up to all of them.
func raceCards(b *testing.B, firstAsked int) {
	points := cardPoints(400)
	gain := func(left, rest int) int64 { return points[20*bits.TrailingZeros(uint(rest))] * int64(left) }
	race(b, func() (margin int64) {
		game := sg.NewDenseMinimax(allCards+1, func(cards int, to *sg.DenseGains) {
			for left, rest := bits.OnesCount(uint(cards)), cards; rest > 0; rest &= rest - 1 {
				to.Add(cards^rest&-rest, gain(left, rest))
			}
		})
		for cards := firstAsked; cards <= allCards; cards++ {
			margin = game.Margin(cards)
		}
		return margin
	}, func() int64 {
		margins := make([]int64, allCards+1)
		for cards := 1; cards <= allCards; cards++ {
			best := int64(-1 << 62)
			for left, rest := bits.OnesCount(uint(cards)), cards; rest > 0; rest &= rest - 1 {
				if total := gain(left, rest) - margins[cards^rest&-rest]; total > best {
					best = total
				}
			}
			margins[cards] = best
		}
		return margins[allCards]
	})
}

// A move takes any number of 10,000 cards from a pile, and scores the last. Play
// is long and wide.
func BenchmarkArrayDenseMinimaxPile(b *testing.B) {
	points := cardPoints(10000)
	race(b, func() int64 {
		return sg.NewDenseMinimax(len(points)+1, func(pile int, to *sg.DenseGains) {
			for rest := pile - 1; rest >= 0; rest-- {
				to.Add(rest, points[rest])
			}
		}).Margin(len(points))
	}, func() int64 { return pileMargin(points) })
}

func pileMargin(points []int64) int64 {
	margins := make([]int64, len(points)+1)
	for pile := 1; pile <= len(points); pile++ {
		best := int64(-1 << 62)
		for rest := pile - 1; rest >= 0; rest-- {
			if total := points[rest] - margins[rest]; total > best {
				best = total
			}
		}
		margins[pile] = best
	}
	return margins[len(points)]
}

// The same, but the rules list the move that takes one card last. Both ends of the
// list then make play long, so each position is listed twice.
func BenchmarkArrayDenseMinimaxPileListedTwice(b *testing.B) {
	points := cardPoints(10000)
	race(b, func() int64 {
		return sg.NewDenseMinimax(len(points)+1, func(pile int, to *sg.DenseGains) {
			for rest := pile - 2; rest >= 0; rest-- {
				to.Add(rest, points[rest])
			}
			if pile > 0 {
				to.Add(pile-1, points[pile-1])
			}
		}).Margin(len(points))
	}, func() int64 { return pileMargin(points) })
}

// A move scores either end of a row of 5,000. The loop keeps one row of its table.
func BenchmarkArraySpanMargin(b *testing.B) {
	row := cardPoints(5000)
	race(b, func() int64 {
		return sg.SpanMargin(len(row), 1, func(lo, hi int, to sg.SpanGains) {
			to.Add(lo+1, hi, row[lo])
			to.Add(lo, hi-1, row[hi-1])
		})
	}, func() int64 {
		margins := make([]int64, len(row)+1)
		for length := 1; length <= len(row); length++ {
			for lo := 0; lo+length <= len(row); lo++ {
				first, last := row[lo]-margins[lo+1], row[lo+length-1]-margins[lo]
				if last > first {
					first = last
				}
				margins[lo] = first
			}
		}
		return margins[0]
	})
}

// A move knocks three neighbouring pins out of a row of 20,000.
func BenchmarkArrayTable(b *testing.B) {
	const n = 20000
	race(b, func() int {
		return sg.Table(n, func(pins int, g []int, add func(int)) {
			for left, right := 0, pins-3; left <= right; left, right = left+1, right-1 {
				add(g[left] ^ g[right])
			}
		})[n]
	}, func() int {
		g, reachedFrom := make([]int, n+1), make([]int, n)
		for pins := 1; pins <= n; pins++ {
			for left, right := 0, pins-3; left <= right; left, right = left+1, right-1 {
				reachedFrom[g[left]^g[right]] = pins
			}
			for reachedFrom[g[pins]] == pins {
				g[pins]++
			}
		}
		return g[n]
	})
}

// A move takes from one of three heaps of 80, or the same from all.
func BenchmarkArrayTable3(b *testing.B) {
	const n = 80
	race(b, func() int {
		return sg.Table3(n, n, n, func(x, y, z int, g [][][]int, add func(int)) {
			for take := 1; take <= x; take++ {
				add(g[x-take][y][z])
			}
			for take := 1; take <= y; take++ {
				add(g[x][y-take][z])
			}
			for take := 1; take <= z; take++ {
				add(g[x][y][z-take])
			}
			for take := 1; take <= x && take <= y && take <= z; take++ {
				add(g[x-take][y-take][z-take])
			}
		})[n][n][n]
	}, func() int {
		g, reachedFrom := new([n + 1][n + 1][n + 1]int), make([]int, 4*n+1)
		for cell := 1; cell < (n+1)*(n+1)*(n+1); cell++ {
			x, y, z := cell/(n+1)/(n+1), cell/(n+1)%(n+1), cell%(n+1)
			for take := 1; take <= x; take++ {
				reachedFrom[g[x-take][y][z]] = cell
			}
			for take := 1; take <= y; take++ {
				reachedFrom[g[x][y-take][z]] = cell
			}
			for take := 1; take <= z; take++ {
				reachedFrom[g[x][y][z-take]] = cell
			}
			for take := 1; take <= x && take <= y && take <= z; take++ {
				reachedFrom[g[x-take][y-take][z-take]] = cell
			}
			for reachedFrom[g[x][y][z]] == cell {
				g[x][y][z]++
			}
		}
		return g[n][n][n]
	})
}

// A move steps 1 to 3,000 cells back round a ring of 20,000, and cell 0 is lost.
func BenchmarkArrayRetrograde(b *testing.B) {
	const n, most = 20000, 3000
	race(b, func() (wins int) {
		for _, outcome := range sg.Retrograde(n, func(cell int) int {
			if cell == 0 {
				return 0
			}
			return most
		}, func(cell int, visit func(int)) {
			for step := 1; step <= most; step++ {
				if earlier := (cell + step) % n; earlier != 0 {
					visit(earlier)
				}
			}
		}) {
			if outcome == sg.Win {
				wins++
			}
		}
		return wins
	}, func() int {
		won, refuted, queue := make([]bool, n), make([]int, n), append(make([]int, 0, n), 0)
		for i := 0; i < len(queue); i++ {
			cell := queue[i]
			for step := 1; step <= most; step++ {
				earlier := (cell + step) % n
				if earlier == 0 || won[earlier] {
					continue
				}
				if refuted[earlier]++; !won[cell] || refuted[earlier] == most {
					won[earlier], queue = !won[cell], append(queue, earlier)
				}
			}
		}
		return countTrue(won)
	})
}
