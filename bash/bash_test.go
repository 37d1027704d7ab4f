package bash_test

import (
	"math"
	"math/big"
	"math/rand"
	"testing"

	"github.com/impartial/impartial/bash"
)

// grundyByPlay returns the values of heaps 0..n when a move takes lo..hi.
func grundyByPlay(n, lo, hi int64) []int64 {
	values := make([]int64, n+1)
	for heap := range values {
		reached := map[int64]bool{}
		for take := lo; take <= hi && take <= int64(heap); take++ {
			reached[values[int64(heap)-take]] = true
		}
		for reached[values[heap]] {
			values[heap]++
		}
	}
	return values
}

// smallestWinningTake returns 0 if no take of lo..hi leaves a lost heap.
func smallestWinningTake(n, lo, hi int64, lost func(heap int64) bool) int64 {
	for take := lo; take <= hi && take <= n; take++ {
		if lost(n - take) {
			return take
		}
	}
	return 0
}

func TestBasicGameMatchesPlay(t *testing.T) {
	for m := int64(1); m <= 12; m++ {
		values := grundyByPlay(200, 1, m)
		for n := int64(0); n <= 200; n++ {
			want := smallestWinningTake(n, 1, m, func(heap int64) bool { return values[heap] == 0 })
			take, ok := bash.Move(n, m)
			if take != want || ok != (want > 0) || bash.Wins(n, m) != ok || bash.Grundy(n, m) != values[n] {
				t.Fatalf("n=%d m=%d: Move %d %v, Wins %v, Grundy %d; want take %d, value %d",
					n, m, take, ok, bash.Wins(n, m), bash.Grundy(n, m), want, values[n])
			}
		}
	}
}

func TestMisereMatchesPlay(t *testing.T) {
	for m := int64(1); m <= 12; m++ {
		var lost [201]bool
		for n := int64(0); n <= 200; n++ {
			want := smallestWinningTake(n, 1, m, func(heap int64) bool { return lost[heap] })
			lost[n] = n > 0 && want == 0
			if take, ok := bash.MisereMove(n, m); take != want || ok != (want > 0) || bash.MisereWins(n, m) == lost[n] {
				t.Fatalf("n=%d m=%d: MisereMove %d %v, MisereWins %v; want take %d", n, m, take, ok, bash.MisereWins(n, m), want)
			}
		}
	}
}

func TestRangeMatchesPlay(t *testing.T) {
	for hi := int64(1); hi <= 12; hi++ {
		for lo := int64(1); lo <= hi; lo++ {
			values := grundyByPlay(150, lo, hi)
			for n := int64(0); n <= 150; n++ {
				want := smallestWinningTake(n, lo, hi, func(heap int64) bool { return values[heap] == 0 })
				take, ok := bash.RangeMove(n, lo, hi)
				if take != want || ok != (want > 0) || bash.RangeWins(n, lo, hi) != ok || bash.RangeGrundy(n, lo, hi) != values[n] {
					t.Fatalf("n=%d takes %d..%d: RangeMove %d %v, RangeGrundy %d; want take %d, value %d",
						n, lo, hi, take, ok, bash.RangeGrundy(n, lo, hi), want, values[n])
				}
			}
		}
	}
}

func TestGridMatchesPlay(t *testing.T) {
	var lost [31][31]bool // row and column 0 are off the board
	for rows := int64(1); rows <= 30; rows++ {
		for cols := int64(1); cols <= 30; cols++ {
			want := lost[rows-1][cols] || lost[rows][cols-1] || lost[rows-1][cols-1]
			lost[rows][cols] = !want
			if got := bash.GridWins(rows, cols); got != want {
				t.Fatalf("GridWins(%d, %d) = %v, want %v", rows, cols, got, want)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	const top = math.MaxInt64
	if take, ok := bash.Move(top, top); take != top || !ok {
		t.Errorf("Move(top, top) = %d, %v; want the whole heap", take, ok)
	}
	if take, ok := bash.MisereMove(top, top); take != top-1 || !ok {
		t.Errorf("MisereMove(top, top) = %d, %v; want all but one", take, ok)
	}
	if take, ok := bash.RangeMove(top, top, top); take != top || !ok {
		t.Errorf("RangeMove(top, top, top) = %d, %v; want the whole heap", take, ok)
	}
	if bash.Wins(top, top-1) || bash.RangeWins(top-1, top, top) || bash.GridWins(top, top) {
		t.Error("a lost position at the limit is called won")
	}
}

func TestLargeRangeMovesLeaveLostHeaps(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for i := 0; i < 20000; i++ {
		n, hi := random.Int63(), random.Int63()>>random.Intn(63)|1
		lo := 1 + random.Int63n(hi)
		round := new(big.Int).Add(big.NewInt(lo), big.NewInt(hi))
		lost := func(heap int64) bool { return new(big.Int).Mod(big.NewInt(heap), round).Int64() < lo }
		take, ok := bash.RangeMove(n, lo, hi)
		if ok == lost(n) || ok && (take < lo || take > hi || take > n || !lost(n-take)) {
			t.Fatalf("RangeMove(%d, %d, %d) = %d, %v", n, lo, hi, take, ok)
		}
	}
}

func TestPanics(t *testing.T) {
	for message, calls := range map[string][]func(){
		"bash: negative heap": {
			func() { bash.Wins(-1, 3) }, func() { bash.MisereMove(-1, 3) }, func() { bash.RangeMove(-1, 1, 3) },
			func() { bash.FractionGrundy(-1, 2) },
		},
		"bash: divisor below 1":          {func() { bash.FractionGrundy(5, 0) }},
		"bash: largest take below 1":     {func() { bash.Move(5, 0) }, func() { bash.MisereMove(0, 0) }},
		"bash: takes need 1 <= lo <= hi": {func() { bash.RangeWins(5, 0, 3) }, func() { bash.RangeGrundy(5, 3, 2) }},
		"bash: grid without cells":       {func() { bash.GridWins(0, 1) }, func() { bash.GridWins(1, 0) }},
	} {
		for i, call := range calls {
			if got := panicOf(call); got != message {
				t.Errorf("call %d panicked with %v, want %q", i, got, message)
			}
		}
	}
}

func panicOf(call func()) (value any) {
	defer func() { value = recover() }()
	call()
	return nil
}

func TestNoAllocation(t *testing.T) {
	if count := testing.AllocsPerRun(10, func() { bash.Wins(23, 4); bash.Move(23, 4) }); count != 0 {
		t.Errorf("Wins and Move allocate %v times", count)
	}
}
