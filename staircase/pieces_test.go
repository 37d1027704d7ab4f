package staircase_test

import (
	"math"
	"math/bits"
	"math/rand"
	"reflect"
	"testing"

	"github.com/impartial/impartial/staircase"
)

// A board has a bit for each place that holds a piece.
type board uint

// moveByPlay returns the winning move with the smallest from, or zeros. Pieces
// go in the given direction while they stay between 1 and the highest piece.
func moveByPlay(b board, direction int64, known map[board][2]int64) [2]int64 {
	move, ok := known[b]
	if ok {
		return move
	}
	top := int64(bits.Len(uint(b))) - 1
	for from := top; from >= 1; from-- {
		for to := from + direction; b>>from&1 == 1 && 1 <= to && to < top && b>>to&1 == 0; to += direction {
			if moveByPlay(b^1<<from^1<<to, direction, known) == [2]int64{} {
				move = [2]int64{from, to}
			}
		}
	}
	known[b] = move
	return move
}

func checkAllBoards(t *testing.T, direction int64, wins func([]int64) bool, move func([]int64) (int64, int64, bool)) {
	random := rand.New(rand.NewSource(1))
	known := map[board][2]int64{}
	for b := board(0); b < 1<<15; b += 2 {
		var places []int64
		for rest := uint(b); rest != 0; rest &= rest - 1 {
			places = append(places, int64(bits.TrailingZeros(rest)))
		}
		want := moveByPlay(b, direction, known)
		for round := 0; round < 2; round++ { // sorted, then shuffled
			given := append([]int64(nil), places...)
			from, to, ok := move(given)
			if [2]int64{from, to} != want || ok != (want[0] != 0) || wins(given) != ok || !reflect.DeepEqual(given, places) {
				t.Fatalf("%v (now %v): got %d, %d, %v; want %v", places, given, from, to, ok, want)
			}
			random.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
		}
	}
}

func TestMonksMatchPlay(t *testing.T) {
	checkAllBoards(t, +1, staircase.MonksWins, staircase.MonksMove)
}

func TestStripMatchesPlay(t *testing.T) {
	checkAllBoards(t, -1, staircase.StripWins, staircase.StripMove)
}

func TestKnownMoves(t *testing.T) {
	const top = math.MaxInt64
	for _, c := range []struct {
		move     func([]int64) (int64, int64, bool)
		places   []int64
		from, to int64
	}{
		{staircase.MonksMove, []int64{1, 3, 4}, 1, 2},
		{staircase.MonksMove, []int64{1, 3}, 1, 2},
		{staircase.MonksMove, []int64{1, 2, 4, 6}, 2, 3},
		{staircase.MonksMove, []int64{7}, 0, 0},
		{staircase.MonksMove, []int64{0, top}, 0, top - 1},
		{staircase.MonksMove, []int64{0, 1, 1 << 62, top}, 1, 1<<62 - 1},
		{staircase.StripMove, []int64{2, 1}, 0, 0},
		{staircase.StripMove, []int64{top}, top, 1},
		{staircase.StripMove, []int64{top, 1}, top, 2},
	} {
		if from, to, ok := c.move(c.places); from != c.from || to != c.to || ok != (c.to != 0) {
			t.Errorf("%v: got %d, %d, %v; want %d, %d", c.places, from, to, ok, c.from, c.to)
		}
	}
}
