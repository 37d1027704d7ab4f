package fibonacci_test

import (
	"math"
	"math/rand"
	"runtime"
	"sort"
	"testing"

	"github.com/impartial/impartial/fibonacci"
)

// takesByPlay returns the smallest winning take of each heap 0..n, when any
// take is allowed now and at most k times that one next. Heap 0 has none.
func takesByPlay(n, k int64) []int64 {
	smallest := make([]int64, n+1)
	smallest[0] = math.MaxInt64
	for heap := int64(1); heap <= n; heap++ {
		take := int64(1)
		for smallest[heap-take] <= k*take {
			take++
		}
		smallest[heap] = take
	}
	return smallest
}

func checkMoves(t *testing.T, k int64, move func(n, limit int64) (int64, bool)) {
	t.Helper()
	for heap, smallest := range takesByPlay(300, k) {
		n := int64(heap)
		for limit := int64(0); limit <= n+1; limit++ {
			if take, ok := move(n, limit); ok != (smallest <= limit) || ok && take != smallest {
				t.Fatalf("n=%d limit=%d k=%d: got %d, %v; the smallest winning take is %d", n, limit, k, take, ok, smallest)
			}
		}
	}
	if _, ok := move(0, -1); ok {
		t.Errorf("k=%d: an empty heap has an opening move", k)
	}
}

func TestMoveMatchesPlay(t *testing.T) {
	checkMoves(t, 2, fibonacci.Move)
}

func TestFactorMoveMatchesPlay(t *testing.T) {
	for _, k := range []int64{1, 2, 3, 4, 5, 6, 7, 11, 40, 298, 299, 300} {
		checkMoves(t, k, func(n, limit int64) (int64, bool) { return fibonacci.FactorMove(n, limit, k) })
	}
}

func TestWinsMatchesPlay(t *testing.T) {
	for n, smallest := range takesByPlay(5000, 2) {
		if got, want := fibonacci.Wins(int64(n)), smallest < int64(n); got != want {
			t.Fatalf("Wins(%d) = %v, want %v", n, got, want)
		}
	}
}

// fibonacciNumbers returns 1, 2, 3, 5, ... as far as an int64 goes.
func fibonacciNumbers() []int64 {
	var numbers []int64
	for a, b := uint64(1), uint64(2); a <= math.MaxInt64; a, b = b, a+b {
		numbers = append(numbers, int64(a))
	}
	return numbers
}

func TestEveryFibonacciNumberLoses(t *testing.T) {
	for _, n := range fibonacciNumbers()[4:] {
		if !fibonacci.Wins(n-1) || fibonacci.Wins(n) || !fibonacci.Wins(n+1) {
			t.Errorf("%d must be lost and its neighbours won", n)
		}
	}
}

func largeHeaps() []int64 {
	random := rand.New(rand.NewSource(1))
	heaps := append(fibonacciNumbers(), math.MaxInt64, math.MaxInt64-1)
	for i := 0; i < 3000; i++ {
		heaps = append(heaps, random.Int63()>>random.Intn(62)+1)
	}
	return heaps
}

func TestZeckendorf(t *testing.T) {
	numbers := fibonacciNumbers()
	for _, n := range append(largeHeaps(), 0) {
		terms, rest, previous := fibonacci.Zeckendorf(n), n, -2
		for _, term := range terms {
			index := sort.Search(len(numbers), func(i int) bool { return numbers[i] >= term })
			if numbers[index] != term || index < previous+2 {
				t.Fatalf("Zeckendorf(%d) = %v: bad term %d", n, terms, term)
			}
			rest, previous = rest-term, index
		}
		if rest != 0 {
			t.Fatalf("Zeckendorf(%d) = %v: wrong sum", n, terms)
		}
	}
}

func TestLargeFactorMoves(t *testing.T) {
	for _, n := range largeHeaps() {
		doubling, _ := fibonacci.Move(n, n)
		for k, want := range map[int64]int64{1: n & -n, 2: doubling, math.MaxInt64: n} {
			if take, ok := fibonacci.FactorMove(n, n, k); take != want || !ok {
				t.Fatalf("FactorMove(%d, %[1]d, %d) = %d, %v; want %d", n, k, take, ok, want)
			}
		}
		if take, _ := fibonacci.FactorMove(n, n, 7); take < n {
			if reply, ok := fibonacci.FactorMove(n-take, 7*take, 7); ok {
				t.Fatalf("k=7: taking %d from %d is answered by %d", take, n, reply)
			}
		}
	}
}

// Every lost heap is listed here, one at a time, where FactorMove leaps.
func TestFactorMoveMatchesTheFullList(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for _, k := range []int64{3, 10, 97, 1000, 100000} {
		lost := []int64{1}
		for last, step := int64(1), 0; last < 1e9; lost = append(lost, last) {
			for lost[step]*k < last {
				step++
			}
			last += lost[step]
		}
		for round := 0; round < 300; round++ {
			n := lost[1+random.Intn(len(lost)-2)] + []int64{-1, 0, 1, random.Int63n(1000)}[round%4]
			var want int64
			for rest := n; rest > 0; rest -= want {
				want = lost[sort.Search(len(lost), func(i int) bool { return lost[i] > rest })-1]
			}
			if take, _ := fibonacci.FactorMove(n, n, k); take != want {
				t.Fatalf("FactorMove(%d, %[1]d, %d) takes %d, want %d", n, k, take, want)
			}
		}
	}
}

func TestFactorMoveKeepsOnlyTheSmallTerms(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	fibonacci.FactorMove(1e8, 1e8, 1e5)
	runtime.ReadMemStats(&after)
	if size := after.TotalAlloc - before.TotalAlloc; size > 1e5 {
		t.Errorf("%d bytes for 1001 terms", size)
	}
}

func TestFactorMoveAllocatesOnceWithinItsBounds(t *testing.T) {
	cases := [][2]int64{{math.MaxInt64, 1e5}, {1e9, 4e5}, {4e6, 4e6 - 2}, {4e6, 2e6}}
	for k := int64(1); k <= 40; k++ {
		for n := k; n > 0; n *= 2 {
			cases = append(cases, [2]int64{n, k}, [2]int64{n - 1, k})
		}
	}
	for _, c := range cases {
		if count := testing.AllocsPerRun(3, func() { fibonacci.FactorMove(c[0], c[0], c[1]) }); count > 1 {
			t.Fatalf("n=%d k=%d: %v allocations", c[0], c[1], count)
		}
	}
}

func TestPanics(t *testing.T) {
	for _, c := range []struct {
		want string
		call func()
	}{
		{"fibonacci: negative heap", func() { fibonacci.Wins(math.MinInt64) }},
		{"fibonacci: negative heap", func() { fibonacci.Zeckendorf(-1) }},
		{"fibonacci: negative heap", func() { fibonacci.FactorMove(-1, 1, 2) }},
		{"fibonacci: negative limit", func() { fibonacci.Move(5, -1) }},
		{"fibonacci: negative limit", func() { fibonacci.FactorMove(5, -1, 2) }},
		{"fibonacci: factor below 1", func() { fibonacci.FactorMove(5, 4, 0) }},
		{"fibonacci: more than 4e6 terms", func() { fibonacci.FactorMove(math.MaxInt64, 1, 1e6) }},
		{"fibonacci: more than 4e6 terms", func() { fibonacci.FactorMove(math.MaxInt64, 1, 1e18) }},
	} {
		if got := panicOf(c.call); got != c.want {
			t.Errorf("panicked with %v, want %q", got, c.want)
		}
	}
}

func panicOf(call func()) (value any) {
	defer func() { value = recover() }()
	call()
	return nil
}

func TestNoAllocation(t *testing.T) {
	if count := testing.AllocsPerRun(10, func() { fibonacci.Wins(1e18); fibonacci.Move(1e18, 9) }); count != 0 {
		t.Errorf("Wins and Move allocate %v times", count)
	}
}
