package sg_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/impartial/impartial/sg"
)

func subtractionGame(takes ...int) *sg.Game[int] {
	return sg.NewGame(func(heap int, to *sg.Options[int]) {
		for _, take := range takes {
			if take <= heap {
				to.Add(heap - take)
			}
		}
	})
}

func TestGameMovesMatchKayles(t *testing.T) {
	splits := func(row int) (moves [][]int) {
		for take := 1; take <= 2; take++ {
			for left := 0; left+take <= row; left++ {
				moves = append(moves, []int{left, row - take - left})
			}
		}
		return moves
	}
	game := sg.NewGame(func(row int, to *sg.Options[int]) {
		for _, parts := range splits(row) {
			to.Add(parts...)
		}
	})
	g := octalByPlay("0.77", 40)
	for a := 40; a >= 0; a-- {
		for b := 0; b <= 40; b++ {
			var want []sg.Play[int]
			for part, row := range []int{a, b} {
				for _, to := range splits(row) {
					if g[to[0]]^g[to[1]] == g[a+b-row] {
						want = append(want, sg.Play[int]{Part: part, To: to})
					}
				}
			}
			name := fmt.Sprint(a, b)
			wantEqual(t, "Moves "+name, game.Moves(a, b), want)
			wantEqual(t, "Grundy and Wins "+name, []any{game.Grundy(a, b), game.Wins(a, b)}, []any{g[a] ^ g[b], want != nil})
			part, to, ok := game.Move(a, b)
			wantEqual(t, "Move "+name, []any{sg.Play[int]{Part: part, To: to}, ok}, []any{append(want, sg.Play[int]{})[0], want != nil})
		}
	}
}

func TestGameMoveTakesThreeFromFour(t *testing.T) {
	_, to, _ := subtractionGame(2, 3).Move(4)
	wantEqual(t, "the heap left", to, []int{1})
}

func TestGameOnWythoffMatchesOEIS(t *testing.T) {
	solved := map[[2]int]int{}
	game := sg.NewGame(func(from [2]int, to *sg.Options[[2]int]) {
		solved[from]++
		for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}} {
			for a, b := from[0]-step[0], from[1]-step[1]; a >= 0 && b >= 0; a, b = a-step[0], b-step[1] {
				to.Add([2]int{a, b})
			}
		}
	})
	// A004481, the antidiagonal a+b = 12.
	for a, want := range []int{12, 9, 9, 12, 1, 1, 3, 1, 1, 12, 9, 9, 12} {
		wantEqual(t, "value", game.Grundy([2]int{a, 12 - a}), want)
	}
	for position, times := range solved {
		wantEqual(t, fmt.Sprint("times solved ", position), times, 1)
	}
}

func TestGameOnAChainOfAMillion(t *testing.T) {
	wantEqual(t, "value", subtractionGame(1, 2).Grundy(1000000), 1000000%3)
}

func TestGameOnIntegersOfEverySize(t *testing.T) {
	for _, floor := range []int64{math.MinInt64, -300, 1<<26 - 300, 1<<32 - 300, math.MaxInt64 - 600} {
		game := sg.NewGame(func(from int64, to *sg.Options[int64]) {
			for take := int64(1); take <= 6 && take <= from-floor; take++ {
				to.Add(from - take)
			}
		})
		wantEqual(t, fmt.Sprint("value above ", floor), game.Grundy(floor+600), 600%7)
	}
}

func TestGameSolvesSparseIntegersOnce(t *testing.T) {
	const stride, sparseEnd, denseEnd = 1000, 30000000, 1000000
	solved := 0
	game := sg.NewGame(func(heap int, to *sg.Options[int]) {
		if solved++; heap >= stride {
			to.Add(heap - stride)
		}
	})
	// Far-apart heaps use up the pages; close ones then fill them.
	wantEqual(t, "value", game.Grundy(sparseEnd), 0)
	for heap := 0; heap < denseEnd; heap++ {
		game.Grundy(heap)
	}
	for heap := 0; heap <= sparseEnd; heap += stride {
		wantEqual(t, "value", game.Grundy(heap), heap/stride%2)
	}
	wantEqual(t, "positions solved", solved, denseEnd+(sparseEnd-denseEnd)/stride+1)
}

func TestGameSurvivesACycle(t *testing.T) {
	next := map[string][]string{"start": {"last", "loop"}, "loop": {"start"}}
	game := sg.NewGame(func(from string, to *sg.Options[string]) {
		if from == "last" {
			to.Add()
		}
		for _, name := range next[from] {
			to.Add(name)
		}
	})
	for round := 0; round < 2; round++ {
		wantEqual(t, "panic", panicOf(func() { game.Grundy("start") }), "sg: cycle in Game; use Graph")
		wantEqual(t, "a move that leaves nothing", game.Moves("last"), []sg.Play[string]{{To: []string{}}})
	}
	wantEqual(t, "no parts", game.Wins(), false)
}

func TestRulesMayAskTheGame(t *testing.T) {
	var game *sg.Game[int]
	game = sg.NewGame(func(heap int, to *sg.Options[int]) {
		for rest := heap - 1; rest >= 0; rest-- {
			to.Add(rest)
			wantEqual(t, "value of a smaller heap", game.Grundy(rest), rest)
		}
	})
	wantEqual(t, "value", game.Grundy(20), 20)
}
