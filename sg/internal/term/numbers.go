//go:build go1.22

package term

// The search calls these functions, and the printer copies them into formulas.
// So they are plain Go 1.13, within the subset that translates to C++.

import (
	"math"
	"math/bits"
)

func smaller(a, b int64) int64 {
	if a < b {
		return a
	}
	return b
}

func larger(a, b int64) int64 {
	if a > b {
		return a
	}
	return b
}

func absolute(n int64) int64 {
	if n < 0 {
		return -n
	}
	return n
}

func distance(a, b int64) int64 {
	if a < b {
		return b - a
	}
	return a - b
}

func oneIf(condition bool) int64 {
	if condition {
		return 1
	}
	return 0
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return absolute(a)
}

// trailingZeros returns how often 2 divides n, or 0 for 0.
func trailingZeros(n int64) int64 {
	return int64(bits.TrailingZeros64(uint64(n)) % 64)
}

// oddPart returns n without its factors of 2.
func oddPart(n int64) int64 {
	return n >> uint(trailingZeros(n))
}

func bitLength(n int64) int64 {
	return int64(bits.Len64(uint64(n)))
}

func lowestBit(n int64) int64 {
	return n & -n
}

// highestBit returns the largest power of two up to n, or 0 for 0.
func highestBit(n int64) int64 {
	return int64(uint64(1) << uint(bitLength(n)) >> 1)
}

func onesCount(n int64) int64 {
	return int64(bits.OnesCount64(uint64(n)))
}

// squareRoot rounds down, exactly. It returns 0 for a negative n.
func squareRoot(n int64) int64 {
	if n <= 0 {
		return 0
	}
	root := int64(math.Sqrt(float64(n))) + 1
	for uint64(root)*uint64(root) > uint64(n) {
		root--
	}
	return root
}

// timesPhi returns floor(n * phi) for n >= 0, exactly, from 128 bits of phi-1.
func timesPhi(n int64) int64 {
	high, low := bits.Mul64(uint64(n), 0x9e3779b97f4a7c15)
	more, _ := bits.Mul64(uint64(n), 0xf39cc0605cedc834)
	_, carry := bits.Add64(low, more, 0)
	return n + int64(high+carry)
}

func isPowerOfTwo(n int64) bool {
	return n > 0 && n&(n-1) == 0
}

func isSquare(n int64) bool {
	root := squareRoot(n)
	return root*root == n
}

func isFibonacci(n int64) bool {
	a, b := uint64(0), uint64(1)
	for n > 0 && a < uint64(n) {
		a, b = b, a+b
	}
	return a == uint64(n)
}

// isPrime is the Miller-Rabin test, with bases that make it exact for any int64.
func isPrime(n int64) bool {
	bases := [...]int64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}
	for _, base := range bases {
		if n < base*base || n%base == 0 {
			return n >= 2 && n < base*base
		}
	}
	for _, base := range bases {
		power, odd := int64(1), oddPart(n-1)
		for rest := odd; rest > 0; rest /= 2 {
			if rest%2 == 1 {
				power = timesModulo(power, base, n)
			}
			base = timesModulo(base, base, n)
		}
		passes := power == 1
		for ; odd < n-1 && !passes; odd *= 2 {
			passes = power == n-1
			power = timesModulo(power, power, n)
		}
		if !passes {
			return false
		}
	}
	return true
}

// leastPrimeFactor returns n itself if that is less than 2. What trial division
// leaves, it splits by Pollard's rho method.
func leastPrimeFactor(n int64) int64 {
	const tried = 200
	for p := int64(2); p < tried && p*p <= n; p += 1 + p%2 {
		if n%p == 0 {
			return p
		}
	}
	if n < tried*tried || isPrime(n) {
		return n
	}
	for step := int64(1); ; step++ {
		slow, fast, divisor := int64(2), int64(2), int64(1)
		for divisor == 1 {
			slow = timesModulo(slow, slow, n) + step
			fast = timesModulo(fast, fast, n) + step
			fast = timesModulo(fast, fast, n) + step
			divisor = gcd(slow-fast, n)
		}
		if divisor != n {
			return smaller(leastPrimeFactor(divisor), leastPrimeFactor(n/divisor))
		}
	}
}

// primeFactorCount counts each prime as often as it divides n.
func primeFactorCount(n int64) (count int64) {
	for ; n > 1; count++ {
		n /= leastPrimeFactor(n)
	}
	return count
}

func timesModulo(a, b, n int64) int64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	_, rest := bits.Div64(high, low, uint64(n))
	return int64(rest)
}
