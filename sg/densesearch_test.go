package sg_test

import (
	"math/rand"
	"runtime/debug"
	"testing"

	"github.com/impartial/impartial/sg"
)

// A denseMove is an Add, an Again or an End, for either kind of solver.
type denseMove struct {
	next    int // negative for an End
	again   bool
	gain    int64
	outcome sg.Outcome
}

// withEnds gives the moves of a game small gains, and adds some that end it.
func withEnds(random *rand.Rand, next [][]int) [][]denseMove {
	moves := make([][]denseMove, len(next))
	for from := range next {
		tos := append([]int(nil), next[from]...)
		if random.Intn(8) == 0 {
			tos = append(tos, -1)
			swap := random.Intn(len(tos))
			tos[swap], tos[len(tos)-1] = -1, tos[swap]
		}
		for _, to := range tos {
			moves[from] = append(moves[from], denseMove{to, random.Intn(4) == 0, random.Int63n(9) - 4, sg.Outcome(random.Intn(3))})
		}
	}
	return moves
}

func listOutcomes(moves []denseMove, heedStop bool, add func(int) bool, end func(sg.Outcome)) {
	for _, move := range moves {
		if move.next < 0 {
			end(move.outcome)
		} else if add(move.next) && heedStop {
			return
		}
	}
}

// askAround calls ask for one of next now and then, as rules may.
func askAround(from int, next []int, ask func(int)) {
	if from%97 == 5 && len(next) > 0 {
		ask(next[from%len(next)])
	}
}

func TestDenseSearchMatchesSearch(t *testing.T) {
	round := 0
	eachRandomGame(false, func(random *rand.Rand, next [][]int) {
		moves := withEnds(random, next)
		search := sg.NewSearch(func(from int, to *sg.Turn[int]) { listOutcomes(moves[from], true, to.Add, to.End) })
		for _, heedStop := range []bool{true, false} {
			failing, check := flaky(random)
			var dense *sg.DenseSearch
			dense = sg.NewDenseSearch(len(next), func(from int, to *sg.DenseTurn) {
				listOutcomes(moves[from], heedStop, to.Add, to.End)
				check()
				if !heedStop {
					askAround(from, next[from], func(other int) { wantEqual(t, "from the rules", dense.Wins(other), search.Wins(other)) })
				}
			})
			*failing = round%2 == 1
			panicOf(func() { dense.Wins(len(next) - 1) })
			*failing = false
			for _, from := range askingOrder(random, len(next)) {
				got, gotOK := dense.Move(from)
				want, wantOK := search.Move(from)
				if dense.Outcome(from) != search.Outcome(from) || got != want || gotOK != wantOK {
					t.Fatalf("game %d, position %d: %v by %v %v, want %v by %v %v", round, from,
						dense.Outcome(from), got, gotOK, search.Outcome(from), want, wantOK)
				}
			}
		}
		round++
	})
}

// denseSolvers returns the two dense solvers of a game with only plain moves, each
// worth a point, and how many moves they have listed.
func denseSolvers(count int, moves func(from int, add func(next int) bool)) (*sg.DenseSearch, *sg.DenseMinimax, *int) {
	listed := new(int)
	return sg.NewDenseSearch(count, func(from int, to *sg.DenseTurn) {
			moves(from, func(next int) bool { *listed++; return to.Add(next) })
		}), sg.NewDenseMinimax(count, func(from int, to *sg.DenseGains) {
			moves(from, func(next int) bool { *listed++; to.Add(next, 1); return false })
		}), listed
}

func TestDensePlayOfThreeMillionMovesOnASmallStack(t *testing.T) {
	const n = 3000001
	search, minimax, _ := denseSolvers(n+1, func(from int, add func(int) bool) {
		if from > 0 {
			add(from - 1)
		}
	})
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 18))
	wantEqual(t, "Wins and Margin", []any{search.Wins(n), minimax.Margin(n)}, []any{true, int64(1)})
}

// The wide position has a move to the top of each of many long chains, and is
// itself at the end of one.
func TestDenseSolversListAWidePositionFewTimes(t *testing.T) {
	const length, wide = 600, 600 * 100
	for _, above := range []int{0, 1, 100, 255, 256, 257, 1000} {
		listings := 0
		search, minimax, listed := denseSolvers(wide+above+1, func(from int, add func(int) bool) {
			if from == wide {
				listings++
				for top := length - 1; top < wide && !add(top); top += length {
				}
			} else if from > wide || from%length > 0 {
				add(from - 1)
			}
		})
		for i, wins := range []func() bool{
			func() bool { return search.Wins(wide + above) },
			func() bool { return minimax.Margin(wide+above) == 1 },
		} {
			listings, *listed = 0, 0
			wantEqual(t, "the winner", wins(), above%2 == 1)
			if listings > 18 || *listed > 4*wide {
				t.Errorf("solver %d, %d above: %d listings of the wide position, %d moves in all", i, above, listings, *listed)
			}
		}
	}
}

// An odd position wins by its first move, so its second is never explored, though
// the rules go on to list it.
func TestDenseSearchListsShortPlayOnceAndLongPlayTwice(t *testing.T) {
	for length, most := range map[int]int{101: 1, 1001: 2} {
		listings := make([]int, length+2)
		search, _, _ := denseSolvers(length+2, func(from int, add func(int) bool) {
			if listings[from]++; from > 0 {
				add(from - 1)
			}
			if from%2 == 1 {
				add(length + 1)
			}
		})
		wantEqual(t, "Wins, and listings of the needless position", []any{search.Wins(length), listings[length+1]}, []any{true, 0})
		for from, count := range listings {
			if count > most {
				t.Fatalf("position %d of %d was listed %d times", from, length, count)
			}
		}
	}
}

func TestDenseSolversPanicOnACycleEachTime(t *testing.T) {
	for _, length := range []int{1, 2, 255, 256, 257, 258, 513, 5000} {
		for _, before := range []int{0, 1, 300} {
			end := before + length // has no move
			search, minimax, _ := denseSolvers(end+1, func(from int, add func(int) bool) {
				if from == end-1 {
					add(before)
				} else if from < end {
					add(from + 1)
				}
			})
			for _, from := range []int{0, 0, end - 1} {
				wantEqual(t, "DenseSearch", panicOf(func() { search.Wins(from) }), "sg: cycle in DenseSearch; use Search or Retrograde")
				wantEqual(t, "DenseMinimax", panicOf(func() { minimax.Margin(from) }), "sg: cycle in DenseMinimax")
			}
			wantEqual(t, "off the cycle", []any{search.Outcome(end), minimax.Margin(end)}, []any{sg.Lose, int64(0)})
		}
	}
}

func TestDenseSolversRefuseBadPositions(t *testing.T) {
	const outOfRange = "sg: position out of range"
	for _, bad := range []int{-1, 3, int(^uint(0) >> 1), ^int(^uint(0) >> 1)} {
		search, minimax, _ := denseSolvers(3, func(from int, add func(int) bool) {
			_ = from == 1 && add(0) || from == 2 && (add(1) || add(bad))
		})
		for _, call := range []func(){
			func() { search.Wins(bad) }, func() { search.Move(bad) }, func() { search.Wins(2) },
			func() { minimax.Margin(bad) }, func() { minimax.Move(bad) }, func() { minimax.Margin(2) },
		} {
			wantEqual(t, "the panic", panicOf(call), outOfRange)
		}
	}
	tooMany := int64(1) << 31
	for _, count := range []int{-1, int(tooMany)} {
		wantEqual(t, "DenseSearch", panicOf(func() { sg.NewDenseSearch(count, nil) }), "sg: count out of range")
		wantEqual(t, "DenseMinimax", panicOf(func() { sg.NewDenseMinimax(count, nil) }), "sg: count out of range")
	}
	wantEqual(t, "End(7)", panicOf(func() { sg.NewDenseSearch(1, func(_ int, to *sg.DenseTurn) { to.End(7) }).Wins(0) }), "sg: unknown outcome")
}

func TestDenseRulesMayNotAskAboutAnOpenPosition(t *testing.T) {
	const want = "sg: the rules asked about a position that is being solved"
	var ask func()
	search, minimax, _ := denseSolvers(2, func(from int, add func(int) bool) {
		if from == 1 {
			add(0)
		} else {
			ask()
		}
	})
	for _, ask = range []func(){func() { search.Wins(1) }, func() { minimax.Margin(1) }} {
		wantEqual(t, "the panic", panicOf(ask), want)
	}
}

// The draw is listed while the win still waits for the end of the chain.
func TestAKnownDrawDoesNotHideAWinByLongPlay(t *testing.T) {
	for length := 100; length <= 1000; length += 50 {
		drawn, root := length+1, length+2
		search := sg.NewDenseSearch(root+1, func(from int, to *sg.DenseTurn) {
			switch {
			case from == root:
				to.Add(length)
				to.Add(drawn)
			case from == drawn:
				to.End(sg.Draw)
			case from > 0:
				to.Add(from - 1)
			}
		})
		wantEqual(t, "the draw and the root", []sg.Outcome{search.Outcome(drawn), search.Outcome(root)}, []sg.Outcome{sg.Draw, sg.Win})
	}
}
