package nim_test

import (
	"math"
	"math/rand"
	"testing"

	"github.com/impartial/impartial/nim"
)

// The nimbers below 16 and below 256 are fields of their own.
func TestPowersAndLogsMatchRepeatedProducts(t *testing.T) {
	for _, base := range []uint64{0, 1, 2, 3, 4, 8, 14, 15, 16, 18, 32, 255} {
		first := map[uint64]uint64{}
		for n, power := uint64(0), uint64(1); n < 600; n, power = n+1, nim.Product(power, base) {
			if got := nim.Power(base, n); got != power {
				t.Fatalf("Power(%d, %d) = %d, want %d", base, n, got, power)
			}
			if _, seen := first[power]; !seen {
				first[power] = n
			}
		}
		for a := uint64(0); a < 300; a++ {
			want, exists := first[a]
			if n, ok := nim.Log(base, a); n != want || ok != exists {
				t.Fatalf("Log(%d, %d) = %d, %v; want %d, %v", base, a, n, ok, want, exists)
			}
		}
	}
}

func TestInverse(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for i := uint64(0); i < 1000; i++ {
		for _, a := range []uint64{i + 1, math.MaxUint64 - i, random.Uint64()} {
			if inverse := nim.Inverse(a); schoolbookProduct(a, inverse, 64) != 1 {
				t.Fatalf("Inverse(%d) = %d", a, inverse)
			}
		}
	}
	if got := panicOf(func() { nim.Inverse(0) }); got != "nim: 0 has no inverse" {
		t.Errorf("Inverse(0) panicked with %v", got)
	}
}

var groupPrimes = []uint64{3, 5, 17, 257, 641, 65537, 6700417}

// generator returns a nimber whose powers are all but 0.
func generator(random *rand.Rand) uint64 {
	candidate := random.Uint64()
	for _, prime := range groupPrimes {
		if nim.Power(candidate, math.MaxUint64/prime) == 1 {
			return generator(random)
		}
	}
	return candidate
}

func TestLogInEverySubgroup(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for subset := 0; subset < 1<<len(groupPrimes); subset++ {
		order := uint64(1)
		for i, prime := range groupPrimes {
			if subset>>i&1 == 1 {
				order *= prime
			}
		}
		whole := generator(random)
		base := nim.Power(whole, math.MaxUint64/order)
		for _, n := range []uint64{order - 1, order / 2, random.Uint64(), math.MaxUint64} {
			if got, ok := nim.Log(base, nim.Power(base, n)); got != n%order || !ok {
				t.Fatalf("Log of %d to the %d = %d, %v; want %d", base, n, got, ok, n%order)
			}
		}
		for _, prime := range groupPrimes {
			a := nim.Product(base, nim.Power(whole, math.MaxUint64/prime))
			if n, ok := nim.Log(base, a); ok != (order%prime == 0) || ok && nim.Power(base, n) != a {
				t.Fatalf("Log(%d, %d) = %d, %v for a base of order %d", base, a, n, ok, order)
			}
		}
	}
}

func BenchmarkInverse(b *testing.B) {
	for i := uint64(1); i <= uint64(b.N); i++ {
		productSink ^= nim.Inverse(i * 0x9E3779B97F4A7C15)
	}
}

func BenchmarkLog(b *testing.B) {
	base := generator(rand.New(rand.NewSource(1)))
	for i := uint64(1); i <= uint64(b.N); i++ {
		n, _ := nim.Log(base, i*0x9E3779B97F4A7C15)
		productSink ^= n
	}
}
