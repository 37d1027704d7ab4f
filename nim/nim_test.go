package nim_test

import (
	"math"
	"math/rand"
	"reflect"
	"testing"

	"github.com/impartial/impartial/nim"
)

type position [4]int64

// eachPosition visits all positions with heaps below size, each after its options.
func eachPosition(size int64, visit func(p position)) {
	for code := int64(0); code < size*size*size*size; code++ {
		visit(position{code % size, code / size % size, code / size / size % size, code / size / size / size})
	}
}

// eachMove visits the legal moves of p by ascending heap.
func eachMove(p position, visit func(take nim.Take, next position)) {
	for heap, size := range p {
		for count := int64(1); count <= size; count++ {
			next := p
			next[heap] -= count
			visit(nim.Take{Heap: heap, Count: count}, next)
		}
	}
}

// checkFirstMove compares move with the first of the winning moves.
func checkFirstMove(t *testing.T, p position, move func([]int64) (int, int64, bool), winning []nim.Take) {
	t.Helper()
	heaps := p
	heap, take, ok := move(heaps[:])
	if heaps != p || ok != (winning != nil) || ok && (nim.Take{Heap: heap, Count: take}) != winning[0] {
		t.Fatalf("%v (now %v): move %d, %d, %v; want the first of %v", p, heaps, heap, take, ok, winning)
	}
}

func TestBasicGameMatchesPlay(t *testing.T) {
	values := map[position]int64{}
	eachPosition(9, func(p position) {
		var winning []nim.Take
		reached := map[int64]bool{}
		eachMove(p, func(take nim.Take, next position) {
			reached[values[next]] = true
			if values[next] == 0 {
				winning = append(winning, take)
			}
		})
		for reached[values[p]] {
			values[p]++
		}
		if nim.Grundy(p[:]) != values[p] || nim.Wins(p[:]) != (winning != nil) || !reflect.DeepEqual(nim.Moves(p[:]), winning) {
			t.Fatalf("%v: Grundy %d, Moves %v; want %d, %v", p, nim.Grundy(p[:]), nim.Moves(p[:]), values[p], winning)
		}
		checkFirstMove(t, p, nim.Move, winning)
	})
}

func TestMisereMatchesPlay(t *testing.T) {
	lost := map[position]bool{}
	eachPosition(9, func(p position) {
		var winning []nim.Take
		eachMove(p, func(take nim.Take, next position) {
			if lost[next] {
				winning = append(winning, take)
			}
		})
		lost[p] = winning == nil && p != position{}
		if nim.MisereWins(p[:]) == lost[p] {
			t.Fatalf("MisereWins(%v) = %v", p, lost[p])
		}
		checkFirstMove(t, p, nim.MisereMove, winning)
	})
	if !nim.MisereWins(nil) || !nim.MisereWins([]int64{1, 1}) || nim.MisereWins([]int64{1, 1, 1}) || nim.MisereWins([]int64{2, 2}) {
		t.Error("no heaps and 1 1 must win; 1 1 1 and 2 2 must lose")
	}
}

func TestConsecutiveGrundyMatchesTheHeaps(t *testing.T) {
	for _, base := range []int64{0, 1<<32 - 20, math.MaxInt64 - 40} {
		for skip := int64(0); skip <= 40; skip++ {
			lo := base + skip
			var heaps []int64
			for count := int64(0); skip+count <= 41; count++ {
				if got, want := nim.ConsecutiveGrundy(lo, lo-1+count), nim.Grundy(heaps); got != want {
					t.Fatalf("%d heaps from %d: got %d, want %d", count, lo, got, want)
				}
				heaps = append(heaps, lo+count)
			}
		}
	}
}

func TestLargeMovesLeaveLostPositions(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for i := 0; i < 5000; i++ {
		heaps := []int64{random.Int63(), math.MaxInt64, random.Int63() >> random.Intn(63)}
		moves := nim.Moves(heaps)
		if len(moves)%2 != 1 { // the heaps that hold the top bit of the xor
			t.Fatalf("Moves(%v) = %v", heaps, moves)
		}
		for _, take := range moves {
			heaps[take.Heap] -= take.Count
			if take.Count < 1 || nim.Wins(heaps) || nim.MisereWins(heaps) || nim.MooreWins(heaps, 1) {
				t.Fatalf("%v leaves %v, which is won", take, heaps)
			}
			heaps[take.Heap] += take.Count
		}
	}
	if heap, take, _ := nim.MisereMove([]int64{0, math.MaxInt64}); heap != 1 || take != math.MaxInt64-1 {
		t.Errorf("MisereMove takes %d from heap %d, want all but one", take, heap)
	}
}

func TestPanics(t *testing.T) {
	negative := []int64{3, -1}
	for i, call := range []func(){
		func() { nim.Wins(negative) }, func() { nim.Move(negative) }, func() { nim.Moves(negative) },
		func() { nim.MisereWins(negative) }, func() { nim.MisereMove(negative) },
		func() { nim.MooreWins(negative, 2) }, func() { nim.MooreMove(negative, 2) },
		func() { nim.ConsecutiveGrundy(-1, 4) },
	} {
		if got := panicOf(call); got != "nim: negative heap" {
			t.Errorf("call %d panicked with %v", i, got)
		}
	}
	if got := panicOf(func() { nim.MooreWins(nil, 0) }); got != "nim: a move must reach at least one heap" {
		t.Errorf("MooreWins with k = 0 panicked with %v", got)
	}
	if got := panicOf(func() { nim.ConsecutiveGrundy(5, 3) }); got != "nim: run of negative length" {
		t.Errorf("ConsecutiveGrundy(5, 3) panicked with %v", got)
	}
}

func panicOf(call func()) (value any) {
	defer func() { value = recover() }()
	call()
	return nil
}

func TestNoAllocation(t *testing.T) {
	heaps := []int64{3, 6, 9}
	if count := testing.AllocsPerRun(10, func() { nim.Wins(heaps); nim.Move(heaps); nim.MisereMove(heaps) }); count != 0 {
		t.Errorf("Wins and Move allocate %v times", count)
	}
}
