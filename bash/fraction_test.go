package bash_test

import (
	"fmt"
	"math"
	"math/rand"
	"testing"

	"github.com/impartial/impartial/bash"
)

func TestFractionMatchesPlay(t *testing.T) {
	for k := int64(1); k <= 50; k++ {
		var values, reachedFrom [2001]int64
		for n := int64(0); n <= 2000; n++ {
			for take := int64(1); take*k <= n; take++ {
				reachedFrom[values[n-take]] = n + 1
			}
			for reachedFrom[values[n]] == n+1 {
				values[n]++
			}
			if got := bash.FractionGrundy(n, k); got != values[n] {
				t.Fatalf("FractionGrundy(%d, %d) = %d, want %d", n, k, got, values[n])
			}
		}
	}
}

// fractionBySingleSteps follows the recurrence, and joins no steps.
func fractionBySingleSteps(n, k int64) int64 {
	for n%k != 0 && n > k {
		n -= n/k + 1
	}
	return n / k
}

func TestFractionAtTheLimit(t *testing.T) {
	const top = math.MaxInt64
	random := rand.New(rand.NewSource(1))
	for i := int64(0); i < 300; i++ {
		for _, n := range []int64{top - i, random.Int63() >> random.Intn(63)} {
			k := 1 + random.Int63n(1+i*3)
			if got, want := bash.FractionGrundy(n, k), fractionBySingleSteps(n, k); got != want {
				t.Fatalf("FractionGrundy(%d, %d) = %d, want %d", n, k, got, want)
			}
		}
	}
	// From k to 2k-1 a move takes one stone, so the values alternate. Single
	// steps would not end here.
	for _, c := range [][3]int64{{top, top, 1}, {top - 1, top, 0}, {top, top - 1, 0}, {top, 1 << 62, 0}, {top - 1, 1 << 62, 1}} {
		if got := bash.FractionGrundy(c[0], c[1]); got != c[2] {
			t.Errorf("FractionGrundy(%d, %d) = %d, want %d", c[0], c[1], got, c[2])
		}
	}
}

var fractionSink int64

// The slowest k is near √n.
func BenchmarkFractionGrundy(b *testing.B) {
	for _, k := range []int64{2, 1e3, 3e4, 1e6} {
		b.Run(fmt.Sprint("n=1e9,k=", k), func(b *testing.B) {
			for i := 0; i < b.N; i++ {
				fractionSink ^= bash.FractionGrundy(1e9-int64(i%1000), k)
			}
		})
	}
}
