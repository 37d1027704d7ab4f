package wythoff_test

import (
	"math"
	"math/big"
	"math/rand"
	"reflect"
	"testing"

	"github.com/impartial/impartial/wythoff"
)

const lastPair = 3523014627193176565

func TestMatchesPlay(t *testing.T) {
	var lost [150][150]bool
	for a := int64(0); a < 150; a++ {
		for b := int64(0); b < 150; b++ {
			var want [][2]int64
			for _, step := range [][2]int64{{1, 1}, {1, 0}, {0, 1}} {
				for x, y := step[0], step[1]; x <= a && y <= b; x, y = x+step[0], y+step[1] {
					if lost[a-x][b-y] {
						want = append(want, [2]int64{x, y})
					}
				}
			}
			lost[a][b] = want == nil
			if got := wythoff.Moves(a, b); !reflect.DeepEqual(got, want) {
				t.Fatalf("Moves(%d, %d) = %v, want %v", a, b, got, want)
			}
			if x, y, ok := wythoff.Move(a, b); ok == lost[a][b] || ok && [2]int64{x, y} != want[0] {
				t.Fatalf("Move(%d, %d) = %d, %d, %v; want the first of %v", a, b, x, y, ok, want)
			}
			checkWins(t, a, b, !lost[a][b])
		}
	}
}

func checkWins(t *testing.T, a, b int64, want bool) {
	t.Helper()
	if wythoff.Wins(a, b) != want || wythoff.Wins(b, a) != want || wythoff.BigWins(big.NewInt(a), big.NewInt(b)) != want {
		t.Fatalf("Wins and BigWins of %d, %d are not all %v", a, b, want)
	}
}

func TestPublishedPairs(t *testing.T) {
	// OEIS A000201 and A001950.
	for k, want := range map[int64][2]int64{0: {0, 0}, 1: {1, 2}, 4: {6, 10}, 13: {21, 34}, 34: {55, 89}, 55: {88, 143}, 60: {97, 157}} {
		if a, b := wythoff.Pair(k); [2]int64{a, b} != want {
			t.Errorf("Pair(%d) = %d, %d; want %v", k, a, b, want)
		}
	}
}

func TestWhereFloatsFail(t *testing.T) {
	checkWins(t, 165580140, 267914295, false)
	checkWins(t, 433494436, 701408732, false)
	checkWins(t, 165580141, 267914296, true)
	checkWins(t, 433494437, 701408733, true)
}

// pairByRoot returns the k-th lost position from an exact square root.
func pairByRoot(k *big.Int) (a, b *big.Int) {
	a = new(big.Int).Mul(k, k)
	a.Mul(a, big.NewInt(5)).Sqrt(a).Add(a, k).Rsh(a, 1)
	return a, new(big.Int).Add(a, k)
}

// hardNumbers returns random numbers, the largest, and those around Fibonacci
// numbers, whose multiples of φ come closest to an integer.
func hardNumbers() []int64 {
	random := rand.New(rand.NewSource(1))
	numbers := []int64{lastPair, math.MaxInt64 - 1, math.MaxInt64}
	for a, b := uint64(1), uint64(2); a <= math.MaxInt64; a, b = b, a+b {
		numbers = append(numbers, int64(a)-1, int64(a), int64(a)+1)
	}
	for i := 0; i < 200; i++ {
		numbers = append(numbers, random.Int63()>>random.Intn(4))
	}
	return numbers
}

func TestLargePairs(t *testing.T) {
	for _, k := range hardNumbers() {
		if k > lastPair {
			continue
		}
		a, b := wythoff.Pair(k)
		if wantA, wantB := pairByRoot(big.NewInt(k)); a != wantA.Int64() || b != wantB.Int64() {
			t.Fatalf("Pair(%d) = %d, %d; want %v, %v", k, a, b, wantA, wantB)
		}
		checkWins(t, a, b, false)
		if k > 0 {
			checkWins(t, a-1, b-1, true)
		}
	}
	if _, b := pairByRoot(big.NewInt(lastPair + 1)); b.IsInt64() {
		t.Error("the pair after the last one fits in an int64")
	}
}

func TestLargeMovesLeaveLostPositions(t *testing.T) {
	wins := func(a, b int64) bool { return wythoff.BigWins(big.NewInt(a), big.NewInt(b)) }
	numbers := hardNumbers()
	for _, a := range numbers {
		for _, b := range numbers {
			moves := wythoff.Moves(a, b)
			if (len(moves) > 0) != wins(a, b) {
				t.Fatalf("Moves(%d, %d) = %v", a, b, moves)
			}
			for _, take := range moves {
				x, y := take[0], take[1]
				legal := 0 <= x && x <= a && 0 <= y && y <= b && (x == y || x == 0 || y == 0)
				if !legal || wins(a-x, b-y) {
					t.Fatalf("Moves(%d, %d) has the bad move %v", a, b, take)
				}
			}
		}
	}
}

func TestBigWinsOnHundredsOfDigits(t *testing.T) {
	one := big.NewInt(1)
	for k, next := big.NewInt(1), big.NewInt(2); k.BitLen() < 1000; k, next = next, new(big.Int).Add(k, next) {
		a, b := pairByRoot(k)
		if wythoff.BigWins(a, b) || wythoff.BigWins(b, a) {
			t.Fatalf("pair %v is called won", k)
		}
		if !wythoff.BigWins(new(big.Int).Add(a, one), new(big.Int).Add(b, one)) || !wythoff.BigWins(a.Sub(a, one), b.Sub(b, one)) {
			t.Fatalf("a neighbour of pair %v is called lost", k)
		}
	}
}

func TestPanics(t *testing.T) {
	const heap, index = "wythoff: negative heap", "wythoff: pair index out of range"
	got := []any{
		panicOf(func() { wythoff.Wins(-1, 0) }),
		panicOf(func() { wythoff.Moves(0, -1) }),
		panicOf(func() { wythoff.BigWins(big.NewInt(1), big.NewInt(-1)) }),
		panicOf(func() { wythoff.Pair(-1) }),
		panicOf(func() { wythoff.Pair(lastPair + 1) }),
	}
	if want := []any{heap, heap, heap, index, index}; !reflect.DeepEqual(got, want) {
		t.Errorf("panics are %q, want %q", got, want)
	}
}

func panicOf(call func()) (value any) {
	defer func() { value = recover() }()
	call()
	return nil
}

func TestNoAllocation(t *testing.T) {
	if count := testing.AllocsPerRun(10, func() { wythoff.Wins(8, 9); wythoff.Move(8, 9) }); count != 0 {
		t.Errorf("Wins and Move allocate %v times", count)
	}
}
