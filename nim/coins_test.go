package nim_test

import (
	"math"
	"math/bits"
	"testing"

	"github.com/impartial/impartial/nim"
)

// checkCoinGame plays on whole rows of 11 coins, a bit for each head, so it
// also shows that the heads add up by xor.
func checkCoinGame(t *testing.T, grundy func(int64) uint64, mayTurn func(coins uint) bool) {
	var values [1 << 11]uint64
	for row := uint(0); row < uint(len(values)); row++ {
		reached := map[uint64]bool{}
		for next := uint(0); next < row; next++ { // the rightmost coin turned was a head
			if mayTurn(row ^ next) {
				reached[values[next]] = true
			}
		}
		for reached[values[row]] {
			values[row]++
		}
		var got uint64
		for heads := row; heads != 0; heads &= heads - 1 {
			got ^= grundy(int64(bits.TrailingZeros(heads)))
		}
		if got != values[row] {
			t.Fatalf("row %b has the value %d, want %d", row, got, values[row])
		}
	}
}

func TestTurtlesMatchPlay(t *testing.T) {
	checkCoinGame(t, nim.TurtlesGrundy, func(coins uint) bool { return bits.OnesCount(coins) <= 3 })
}

func TestRulerMatchesPlay(t *testing.T) {
	checkCoinGame(t, nim.RulerGrundy, func(coins uint) bool {
		return bits.Len(coins)-bits.TrailingZeros(coins) == bits.OnesCount(coins)
	})
}

func TestCoinsAtFarPlaces(t *testing.T) {
	for place, want := range map[int64][2]uint64{
		1<<32 - 1:         {1<<33 - 1, 1 << 32},
		1 << 32:           {1 << 33, 1},
		math.MaxInt64 - 1: {math.MaxUint64 - 2, 1},
		math.MaxInt64:     {math.MaxUint64 - 1, 1 << 63},
	} {
		if got := [2]uint64{nim.TurtlesGrundy(place), nim.RulerGrundy(place)}; got != want {
			t.Errorf("Turtles and Ruler at %d are %v, want %v", place, got, want)
		}
	}
	for i, grundy := range []func(int64) uint64{nim.TurtlesGrundy, nim.RulerGrundy} {
		if got := panicOf(func() { grundy(-1) }); got != "nim: negative place" {
			t.Errorf("call %d panicked with %v", i, got)
		}
	}
}
