// Package bits stands in for the standard one in C++.
package bits

import "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/native"

const UintSize = 32 << (^uint(0) >> 63)

func Len(x uint) int     { return native.Len64(uint64(x)) }
func Len32(x uint32) int { return native.Len64(uint64(x)) }
func Len64(x uint64) int { return native.Len64(x) }

func LeadingZeros(x uint) int     { return UintSize - Len(x) }
func LeadingZeros32(x uint32) int { return 32 - Len32(x) }
func LeadingZeros64(x uint64) int { return 64 - Len64(x) }

func TrailingZeros(x uint) int     { return native.TrailingZeros64(uint64(x) | ^uint64(^uint(0))) }
func TrailingZeros32(x uint32) int { return native.TrailingZeros64(uint64(x) | 1<<32) }
func TrailingZeros64(x uint64) int { return native.TrailingZeros64(x) }

func OnesCount(x uint) int     { return OnesCount64(uint64(x)) }
func OnesCount8(x uint8) int   { return OnesCount64(uint64(x)) }
func OnesCount16(x uint16) int { return OnesCount64(uint64(x)) }
func OnesCount32(x uint32) int { return OnesCount64(uint64(x)) }

// OnesCount64 counts in pairs, nibbles and bytes; the product adds the bytes.
func OnesCount64(x uint64) int {
	x -= x >> 1 & 0x5555555555555555
	x = x&0x3333333333333333 + x>>2&0x3333333333333333
	return int((x + x>>4) & 0x0f0f0f0f0f0f0f0f * 0x0101010101010101 >> 56)
}

func RotateLeft64(x uint64, k int) uint64 { return x<<(k&63) | x>>(-k&63) }

func Reverse32(x uint32) uint32 { return uint32(Reverse64(uint64(x)) >> 32) }

func Reverse64(x uint64) uint64 {
	for width, low := 32, uint64(1<<32-1); width > 0; width /= 2 {
		x = x&low<<width | x>>width&low
		low ^= low << (width / 2)
	}
	return x
}

func Add64(x, y, carry uint64) (sum, carryOut uint64) {
	sum = x + y + carry
	if sum < x || sum == x && carry != 0 {
		carryOut = 1
	}
	return sum, carryOut
}

func Sub64(x, y, borrow uint64) (diff, borrowOut uint64) {
	diff, carry := Add64(x, ^y, 1-borrow)
	return diff, 1 - carry
}

func Mul64(x, y uint64) (hi, lo uint64) {
	xLow, yLow := uint64(uint32(x)), uint64(uint32(y))
	first := x>>32*yLow + xLow*yLow>>32
	second := y>>32*xLow + uint64(uint32(first))
	return x>>32*(y>>32) + first>>32 + second>>32, x * y
}

func Div64(hi, lo, y uint64) (quo, rem uint64) {
	if y <= hi {
		panic("bits: division by zero, or a quotient that overflows")
	}
	shift := LeadingZeros64(y)
	hi, lo, y = hi<<shift|lo>>(64-shift), lo<<shift, y<<shift
	upper, rem := divideStep(hi, lo>>32, y)
	lower, rem := divideStep(rem, uint64(uint32(lo)), y)
	return upper<<32 | lower, rem >> shift
}

// divideStep divides high<<32 | next by y, whose top bit is set. The guess
// from y's upper half is too large by two at most.
func divideStep(high, next, y uint64) (quo, rem uint64) {
	for quo = high / (y >> 32); ; quo-- {
		hi, lo := Mul64(quo, y)
		if low := high<<32 | next; hi < high>>32 || hi == high>>32 && lo <= low {
			return quo, low - lo
		}
	}
}

func Rem64(hi, lo, y uint64) uint64 {
	_, rem := Div64(hi%y, lo, y)
	return rem
}
