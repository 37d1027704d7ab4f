package strconv

const fractionBits, infinityBits = 52, 0x7ff << 52

// A decimal is exactly 0.digits * 10^point. Its digits neither start nor end
// with a 0, so zero has none.
type decimal struct {
	digits string
	point  int
}

func newDecimal(digits []byte, point int) decimal {
	first, end := 0, len(digits)
	for first < end && digits[first] == '0' {
		first++
	}
	for first < end && digits[end-1] == '0' {
		end--
	}
	if first == end {
		return decimal{}
	}
	return decimal{string(digits[first:end]), point - first}
}

// expand writes out n * 2^twos. To halve is to multiply by 5 and move the point.
func expand(n uint64, twos int) decimal {
	const base, baseDigits = 1000000000, 9
	limbs := append(make([]uint64, 0, 8), n%base, n/base%base, n/base/base)
	prime, count, point := uint64(2), twos, 0
	if twos < 0 {
		prime, count, point = 5, -twos, twos
	}
	for count > 0 {
		factor, carry := uint64(1), uint64(0)
		for ; count > 0 && factor*prime < base; count-- {
			factor *= prime
		}
		for i, limb := range limbs {
			total := limb*factor + carry
			carry = total / base
			limbs[i] = total - carry*base
		}
		if carry > 0 {
			limbs = append(limbs, carry)
		}
	}
	digits := make([]byte, baseDigits*len(limbs))
	for i, limb := range limbs {
		for at, rest := len(digits)-1-baseDigits*i, uint32(limb); rest > 0; at, rest = at-1, rest/10 {
			digits[at] = byte(rest % 10)
		}
	}
	for i := range digits {
		digits[i] += '0'
	}
	return newDecimal(digits, len(digits)+point)
}

// unpack gives the float with these bits, and no sign, as n * 2^twos.
func unpack(bits uint64) (n uint64, twos int) {
	if bits>>fractionBits == 0 {
		return bits, -1074
	}
	return bits&(1<<fractionBits-1) | 1<<fractionBits, int(bits>>fractionBits) - 1075
}

// midpointAfter lies between the float with these bits and the next one.
func midpointAfter(bits uint64) decimal {
	n, twos := unpack(bits)
	return expand(2*n+1, twos-1)
}

// roundsPast reports whether d, which is not zero, rounds to a float beyond
// the one with these bits and this midpoint after it. A tie goes to even bits.
func (d decimal) roundsPast(bits uint64, midpoint decimal) bool {
	if d.point != midpoint.point {
		return d.point > midpoint.point
	}
	return d.digits > midpoint.digits || d.digits == midpoint.digits && bits%2 == 1
}

// cut keeps n digits, and adds one to the last if up.
func (d decimal) cut(n int, up bool) decimal {
	digits := []byte("0" + d.digits[:n])
	for ; up; n-- {
		digits[n]++
		if up = digits[n] > '9'; up {
			digits[n] = '0'
		}
	}
	return newDecimal(digits, d.point+1)
}

// nearerUp reports whether rounding to n digits goes up. A tie goes to even.
func (d decimal) nearerUp(n int) bool {
	return d.digits[n:] > "5" || d.digits[n:] == "5" && d.digit(n-1)%2 == 1
}

func (d decimal) round(n int) decimal {
	if n < 0 {
		return decimal{}
	} else if n >= len(d.digits) {
		return d
	}
	return d.cut(n, d.nearerUp(n))
}

func (d decimal) digit(i int) byte {
	if i < 0 || i >= len(d.digits) {
		return '0'
	}
	return d.digits[i]
}
