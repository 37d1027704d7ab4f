package nim_test

import (
	"math"
	"math/rand"
	"testing"

	"github.com/impartial/impartial/nim"
)

func TestMooreMatchesPlay(t *testing.T) {
	for _, k := range []int{1, 2, 3, 4, math.MaxInt} {
		var lost []position
		eachPosition(8, func(p position) {
			want := false
			for _, next := range lost {
				changed, legal := 0, true
				for i := range p {
					legal = legal && next[i] <= p[i]
					if next[i] != p[i] {
						changed++
					}
				}
				want = want || legal && changed <= k
			}
			if !want {
				lost = append(lost, p)
			}
			if got := nim.MooreWins(p[:], k); got != want {
				t.Fatalf("MooreWins(%v, %d) = %v, want %v", p, k, got, want)
			}
			checkMooreMove(t, p[:], k)
		})
	}
}

// checkMooreMove wants a legal move to a lost position, unless heaps is lost.
func checkMooreMove(t *testing.T, heaps []int64, k int) {
	t.Helper()
	left := append([]int64(nil), heaps...)
	takes, ok := nim.MooreMove(left, k)
	legal := ok == nim.MooreWins(heaps, k) && ok == (len(takes) > 0) && len(takes) <= k
	for i, take := range takes {
		legal = legal && 0 < take.Count && take.Count <= heaps[take.Heap] && (i == 0 || takes[i-1].Heap < take.Heap)
		left[take.Heap] -= take.Count
	}
	if !legal || nim.MooreWins(left, k) {
		t.Fatalf("MooreMove(%v, %d) = %v, %v", heaps, k, takes, ok)
	}
}

func TestMooreMoveOnLargeHeaps(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for i := 0; i < 5000; i++ {
		heaps := make([]int64, random.Intn(20))
		for j := range heaps {
			heaps[j] = []int64{math.MaxInt64, random.Int63(), random.Int63() >> random.Intn(64)}[random.Intn(3)]
		}
		checkMooreMove(t, heaps, 1+random.Intn(12))
		checkMooreMove(t, heaps, math.MaxInt)
	}
}

func BenchmarkMooreMove(b *testing.B) {
	random := rand.New(rand.NewSource(1))
	heaps := make([]int64, 1e5)
	for i := range heaps {
		heaps[i] = random.Int63()
	}
	b.ResetTimer()
	for i := 0; i < b.N; i++ {
		nim.MooreMove(heaps, 1000)
	}
}
