// Heaps of any size. Needs no other file.

package wythoff

import "math/big"

// BigWins is Wins for heaps of any size. It costs two multiplications, leaves
// a and b unchanged, and panics if a heap is negative.
func BigWins(a, b *big.Int) bool {
	if a.Sign() < 0 || b.Sign() < 0 {
		panic("wythoff: negative heap")
	}
	if a.Cmp(b) > 0 {
		a, b = b, a
	}
	// The position is lost if a <= gap*φ < a+1. The number gap*φ is the
	// positive root of f(x) = x² - gap*x - gap², so f(a) <= 0 < f(a+1).
	gap := new(big.Int).Sub(b, a)
	f := new(big.Int).Mul(a, a)
	f.Sub(f, new(big.Int).Mul(gap, b))
	if f.Sign() > 0 {
		return true
	}
	f.Add(f, a).Add(f, a).Sub(f, gap) // f(a+1) - 1
	return f.Sign() < 0
}
