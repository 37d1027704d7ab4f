package nim_test

import (
	"math"
	"math/rand"
	"testing"

	"github.com/impartial/impartial/nim"
)

// The product is the value of a coin in the game of turning the four corners
// of a rectangle.
func TestProductMatchesPlay(t *testing.T) {
	var value [64][64]uint64
	for a := range value {
		for b := range value {
			var reached [257]bool
			for x := 0; x < a; x++ {
				for y := 0; y < b; y++ {
					reached[value[x][b]^value[a][y]^value[x][y]] = true
				}
			}
			for reached[value[a][b]] {
				value[a][b]++
			}
			if got := nim.Product(uint64(a), uint64(b)); got != value[a][b] {
				t.Fatalf("Product(%d, %d) = %d, want %d", a, b, got, value[a][b])
			}
		}
	}
}

func TestPublishedProducts(t *testing.T) {
	// OEIS A051775, the antidiagonal a+b = 11.
	for a, want := range []uint64{0, 10, 14, 4, 10, 8, 8, 10, 4, 14, 10, 0} {
		if got := nim.Product(uint64(a), uint64(11-a)); got != want {
			t.Errorf("Product(%d, %d) = %d, want %d", a, 11-a, got, want)
		}
	}
	// The sample of Library Checker's Nim Product.
	if got := nim.Product(math.MaxUint64, math.MaxUint64); got != 11290409524105353207 {
		t.Errorf("the square of MaxUint64 is %d", got)
	}
}

// schoolbookProduct uses only the rule that F = 2^(2^i) times a smaller number
// is their ordinary product, and that F times F is F + F/2.
func schoolbookProduct(a, b uint64, width uint) uint64 {
	if a < 2 || b < 2 {
		return a * b
	}
	half := width / 2
	a1, a0, b1, b0 := a>>half, a&(1<<half-1), b>>half, b&(1<<half-1)
	high := schoolbookProduct(a1, b1, half)
	return (high^schoolbookProduct(a1, b0, half)^schoolbookProduct(a0, b1, half))<<half ^
		schoolbookProduct(high, 1<<(half-1), half) ^ schoolbookProduct(a0, b0, half)
}

func TestProductMatchesSchoolbook(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	// Zero and equal quarters lead to the logarithm of zero.
	operand := func() (n uint64) {
		quarters := []uint64{0, 1, 1<<16 - 1, random.Uint64() >> 48, random.Uint64() >> 48, random.Uint64() >> 48}
		for i := 0; i < 4; i++ {
			n = n<<16 | quarters[random.Intn(len(quarters))]
		}
		return n
	}
	for i := 0; i < 5000; i++ {
		a, b := operand(), operand()
		if got, want := nim.Product(a, b), schoolbookProduct(a, b, 64); got != want {
			t.Fatalf("Product(%d, %d) = %d, want %d", a, b, got, want)
		}
	}
	// Every entry of the tables, and the largest sums of logarithms.
	for a := uint64(0); a < 1<<16; a++ {
		if got, want := nim.Product(a, a), schoolbookProduct(a, a, 16); got != want {
			t.Fatalf("Product(%d, %[1]d) = %d, want %d", a, got, want)
		}
		if got, want := nim.Product(a<<48, a<<48), nim.Product(nim.Product(a, a), nim.Product(1<<48, 1<<48)); got != want {
			t.Fatalf("the square of %d<<48 is %d, want %d", a, got, want)
		}
	}
}

// Operands below 2^16 have a path of their own.
func TestSmallProductsMatchSchoolbook(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for a := uint64(0); a <= 1<<16; a++ {
		// The second meets every pair of high bytes, and of low ones.
		for _, b := range []uint64{random.Uint64() >> 48, a>>8&255 | a&255<<8, 1 << 16} {
			if got, want := nim.Product(a, b), schoolbookProduct(a, b, 32); got != want {
				t.Fatalf("Product(%d, %d) = %d, want %d", a, b, got, want)
			}
		}
	}
}

var productSink uint64

func BenchmarkProduct(b *testing.B) {
	for i := uint64(0); i < uint64(b.N); i++ {
		productSink ^= nim.Product(i*0x9E3779B97F4A7C15, i*0xF39CC0605CEDC835)
	}
}

func BenchmarkSmallProduct(b *testing.B) {
	for i := uint64(0); i < uint64(b.N); i++ {
		productSink ^= nim.Product(i*0x9E3779B97F4A7C15>>48, i*0xF39CC0605CEDC835>>48)
	}
}
