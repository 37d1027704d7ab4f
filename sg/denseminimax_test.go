package sg_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand"
	"testing"

	"github.com/impartial/impartial/sg"
)

func listGains(moves []denseMove, add, again func(int, int64), end func(int64)) {
	for _, move := range moves {
		switch {
		case move.next < 0:
			end(move.gain)
		case move.again:
			again(move.next, move.gain)
		default:
			add(move.next, move.gain)
		}
	}
}

func TestDenseMinimaxMatchesMinimax(t *testing.T) {
	round := 0
	eachRandomGame(false, func(random *rand.Rand, next [][]int) {
		moves := withEnds(random, next)
		minimax := sg.NewMinimax(func(from int, to *sg.Gains[int]) { listGains(moves[from], to.Add, to.Again, to.End) })
		for _, asking := range []bool{false, true} {
			failing, check := flaky(random)
			var dense *sg.DenseMinimax
			dense = sg.NewDenseMinimax(len(next), func(from int, to *sg.DenseGains) {
				listGains(moves[from], to.Add, to.Again, to.End)
				check()
				if asking {
					askAround(from, next[from], func(other int) { wantEqual(t, "from the rules", dense.Margin(other), minimax.Margin(other)) })
				}
			})
			*failing = round%2 == 1
			panicOf(func() { dense.Margin(len(next) - 1) })
			*failing = false
			for _, from := range askingOrder(random, len(next)) {
				got, gotOK := dense.Move(from)
				want, wantOK := minimax.Move(from)
				if dense.Margin(from) != minimax.Margin(from) || got != want || gotOK != wantOK {
					t.Fatalf("game %d, position %d: %v by %v %v, want %v by %v %v", round, from,
						dense.Margin(from), got, gotOK, minimax.Margin(from), want, wantOK)
				}
			}
		}
		round++
	})
}

// A move takes any number from a pile, and is worth a point.
func TestDenseMinimaxListsAPileAboutOnce(t *testing.T) {
	const n = 3000
	for name, rest := range map[string]func(pile, move int) int{
		"fewest first": func(pile, move int) int { return pile - 1 - move },
		"most first":   func(_, move int) int { return move },
	} {
		listings := 0
		margin := sg.NewDenseMinimax(n+1, func(pile int, to *sg.DenseGains) {
			listings++
			for move := 0; move < pile; move++ {
				to.Add(rest(pile, move), 1)
			}
		}).Margin(n)
		if margin != 1 || listings > n+n/10 {
			t.Errorf("%s: margin %d after %d listings", name, margin, listings)
		}
	}
}

// Both the first move and the last make play long.
func TestDenseMinimaxStacksFewOfItsMoves(t *testing.T) {
	const n, moves = 3000, 3000 * 3000 / 2
	_, minimax, _ := denseSolvers(n+1, func(pile int, add func(int) bool) {
		for move := 1; move <= pile; move++ {
			add((2*pile - 1 - move) % pile)
		}
	})
	if bytes := allocatedBy(func() { wantEqual(t, "the margin", minimax.Margin(n), int64(1)) }); bytes > moves/16 {
		t.Errorf("%d bytes for %d moves", bytes, moves)
	}
}

const marginBeyond = "sg: margin beyond 2^61"

// extremeGain is within 2 of a multiple of 2^61, or of either end of an int64.
func extremeGain(random *rand.Rand) int64 {
	return []int64{0, 0, 0, 1 << 61, -1 << 61, 1 << 61, -1 << 61, 1 << 62, -1 << 62, 3 << 61, -3 << 61, math.MinInt64}[random.Intn(12)] + random.Int63n(5) - 2
}

// exactMargin returns nil if play can reach a margin beyond ±2^61.
func exactMargin(moves [][]denseMove, from int) *big.Int {
	best := new(big.Int)
	for i, move := range moves[from] {
		total := big.NewInt(move.gain)
		if move.next >= 0 {
			rest := exactMargin(moves, move.next)
			if rest == nil {
				return nil
			}
			if !move.again {
				rest.Neg(rest)
			}
			total.Add(total, rest)
		}
		if i == 0 || total.Cmp(best) > 0 {
			best = total
		}
	}
	if best.CmpAbs(big.NewInt(1<<61)) > 0 {
		return nil
	}
	return best
}

func TestDenseMinimaxIsExactOrPanics(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 20000; round++ {
		moves := make([][]denseMove, 4)
		for from := range moves {
			for count := random.Intn(4); count > 0; count-- {
				moves[from] = append(moves[from], denseMove{next: random.Intn(from+1) - 1, again: random.Intn(4) == 0, gain: extremeGain(random)})
			}
		}
		dense := sg.NewDenseMinimax(len(moves), func(from int, to *sg.DenseGains) { listGains(moves[from], to.Add, to.Again, to.End) })
		for _, from := range random.Perm(len(moves)) {
			var got int64
			failure, want := panicOf(func() { got = dense.Margin(from) }), exactMargin(moves, from)
			if want == nil && failure != marginBeyond || want != nil && (failure != nil || got != want.Int64()) {
				t.Fatalf("position %d of %v: %v, panic %v; want %v", from, moves, got, failure, want)
			}
		}
	}
}

func TestSpanMarginMatchesMinimax(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 300; round++ {
		n, most, salt := random.Intn(16), 1+random.Intn(1+round%20), random.Uint32()
		eachMove := func(lo, hi int, add func(lo, hi int, gain int64)) {
			for front := 0; front <= most; front++ {
				for back := 0; front+back <= most && front+back <= hi-lo; back++ {
					hash := (salt + uint32(lo<<24|hi<<16|front<<8|back)) * 2654435761
					if hash = (hash ^ hash>>15) * 2654435761; front+back > 0 && hash>>30 > 0 {
						add(lo+front, hi-back, int64(hash>>8%200)-100)
					}
				}
			}
		}
		calls := 0
		got := sg.SpanMargin(n, most, func(lo, hi int, to sg.SpanGains) { calls++; eachMove(lo, hi, to.Add) })
		want := sg.NewMinimax(func(span [2]int, to *sg.Gains[[2]int]) {
			eachMove(span[0], span[1], func(lo, hi int, gain int64) { to.Add([2]int{lo, hi}, gain) })
		}).Margin([2]int{0, n})
		wantEqual(t, fmt.Sprint("margin and calls for ", n, most), []any{got, calls}, []any{want, n * (n + 1) / 2})
	}
}

func TestSpanMarginKeepsFewRows(t *testing.T) {
	const n = 1000
	for most, rows := range map[int]uint64{1: 2, 3: 4, math.MaxInt: n * 6 / 10} {
		if bytes := allocatedBy(func() { sg.SpanMargin(n, most, func(int, int, sg.SpanGains) {}) }); bytes > (rows+1)*8*n {
			t.Errorf("most = %d took %d bytes", most, bytes)
		}
	}
}

func TestSpanMarginAtItsLimits(t *testing.T) {
	const badMove, badSize = "sg: a move must shorten the span by 1 to most", "sg: negative row, or most below 1"
	for _, move := range [][2]int{{2, 6}, {1, 4}, {4, 7}, {2, 3}, {4, 5}, {math.MinInt, 6}, {2, math.MinInt}, {math.MaxInt, math.MinInt + 3}} {
		wantEqual(t, fmt.Sprint("[2, 6) to ", move), panicOf(func() {
			sg.SpanMargin(9, 2, func(lo, hi int, to sg.SpanGains) {
				if lo == 2 && hi == 6 {
					to.Add(move[0], move[1], 0)
				}
			})
		}), badMove)
	}
	wantEqual(t, "more than is left", panicOf(func() { sg.SpanMargin(1, 2, func(lo, hi int, to sg.SpanGains) { to.Add(lo+2, hi, 0) }) }), badMove)
	wantEqual(t, "n = -1", panicOf(func() { sg.SpanMargin(-1, 1, nil) }), badSize)
	wantEqual(t, "most = 0", panicOf(func() { sg.SpanMargin(1, 0, nil) }), badSize)

	for row, want := range map[[2]int64]any{
		{1 << 61, 0}: int64(1 << 61), {0, 1 << 61}: int64(-1 << 61), {1 << 62, 1 << 61}: int64(1 << 61), {-1 << 62, -1 << 61}: int64(-1 << 61),
		{1 << 61, -1}: marginBeyond, {-1, 1 << 61}: marginBeyond, {1 << 62, 1<<61 + 1}: marginBeyond,
		{math.MaxInt64, -1}: "sg: gain beyond 2^62", {math.MinInt64, 0}: "sg: gain beyond 2^62",
	} {
		var got any
		if failure := panicOf(func() {
			got = sg.SpanMargin(2, 1, func(lo, hi int, to sg.SpanGains) {
				if hi == 2 {
					to.Add(lo+1, hi, row[lo])
				}
			})
		}); failure != nil {
			got = failure
		}
		wantEqual(t, fmt.Sprint(row), got, want)
	}
}
