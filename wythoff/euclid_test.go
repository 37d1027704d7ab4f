package wythoff_test

import (
	"testing"

	"github.com/impartial/impartial/wythoff"
)

func TestEuclidMatchesPlay(t *testing.T) {
	var won [201][201]bool
	for a := int64(0); a <= 200; a++ {
		for b := int64(0); b <= 200; b++ {
			var winning [][2]int64
			for take := b; b > 0 && take <= a; take += b {
				if !won[a-take][b] {
					winning = append(winning, [2]int64{take, 0})
				}
			}
			for take := a; 0 < a && a < b && take <= b; take += a {
				if !won[a][b-take] {
					winning = append(winning, [2]int64{0, take})
				}
			}
			won[a][b] = winning != nil
			takeA, takeB, ok := wythoff.EuclidMove(a, b)
			if wythoff.EuclidWins(a, b) != won[a][b] || ok != won[a][b] || len(winning) > 1 || ok && winning[0] != [2]int64{takeA, takeB} {
				t.Fatalf("%d, %d: EuclidWins %v, EuclidMove %d %d %v; want %v", a, b, wythoff.EuclidWins(a, b), takeA, takeB, ok, winning)
			}
		}
	}
}

// euclidByForcedMoves plays on until a player has a choice or can empty a heap.
// That player wins.
func euclidByForcedMoves(a, b int64) bool {
	if a < b {
		a, b = b, a
	}
	return b > 0 && (a == b || a/b > 1 || !euclidByForcedMoves(a-b, b))
}

func TestEuclidOnLargeHeaps(t *testing.T) {
	numbers := hardNumbers()
	for _, a := range numbers {
		for _, b := range numbers {
			takeA, takeB, ok := wythoff.EuclidMove(a, b)
			if want := euclidByForcedMoves(a, b); ok != want || wythoff.EuclidWins(a, b) != want {
				t.Fatalf("EuclidWins and EuclidMove of %d, %d are not both %v", a, b, want)
			}
			if !ok {
				continue
			}
			legal := 0 < takeA && takeA <= a && takeA%b == 0 && takeB == 0 || 0 < takeB && takeB <= b && takeB%a == 0 && takeA == 0
			if !legal || euclidByForcedMoves(a-takeA, b-takeB) {
				t.Fatalf("EuclidMove(%d, %d) = %d, %d", a, b, takeA, takeB)
			}
		}
	}
}

func TestEuclidPanics(t *testing.T) {
	for i, call := range []func(){func() { wythoff.EuclidWins(-1, 0) }, func() { wythoff.EuclidMove(0, -1) }} {
		if got := panicOf(call); got != "wythoff: negative heap" {
			t.Errorf("call %d panicked with %v", i, got)
		}
	}
}

var euclidSink bool

func BenchmarkEuclidMove(b *testing.B) {
	for i := uint64(0); i < uint64(b.N); i++ {
		_, _, euclidSink = wythoff.EuclidMove(int64(i*0x9E3779B97F4A7C15>>1), int64(i*0xF39CC0605CEDC835>>1))
	}
}
