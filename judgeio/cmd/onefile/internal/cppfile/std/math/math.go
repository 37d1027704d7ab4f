// Package math stands in for the standard one in C++. It has only functions
// whose every bit is Go's, so no logarithms, exponentials or trigonometry.
package math

import "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/native"

const (
	E     = 2.718281828459045235360287471352662497757247093699959574966967627724
	Pi    = 3.141592653589793238462643383279502884197169399375105820974944592307
	Phi   = 1.618033988749894848204586834365638117720309179805762862135448622705
	Sqrt2 = 1.414213562373095048801688724209698078569671875376948073176679737990

	MaxFloat32             = 0x1p128 - 0x1p104
	MaxFloat64             = 0x1p1024 - 0x1p971
	SmallestNonzeroFloat64 = 0x1p-1074

	MaxInt8, MinInt8, MaxUint8    = 1<<7 - 1, -1 << 7, 1<<8 - 1
	MaxInt16, MinInt16, MaxUint16 = 1<<15 - 1, -1 << 15, 1<<16 - 1
	MaxInt32, MinInt32, MaxUint32 = 1<<31 - 1, -1 << 31, 1<<32 - 1
	MaxInt64, MinInt64, MaxUint64 = 1<<63 - 1, -1 << 63, 1<<64 - 1
	MaxInt, MinInt, MaxUint       = MaxUint >> 1, -MaxInt - 1, MaxUint64 >> (32 - ^uint(0)>>63*32)

	signBit, infinityBits = 1 << 63, 0x7ff << 52
)

func Float64bits(x float64) uint64     { return native.Float64bits(x) }
func Float64frombits(b uint64) float64 { return native.Float64frombits(b) }

func NaN() float64             { return Float64frombits(infinityBits | 1<<51 | 1) }
func IsNaN(x float64) bool     { return Float64bits(x)&^signBit > infinityBits }
func Inf(sign int) float64     { return Copysign(Float64frombits(infinityBits), float64(sign)) }
func Signbit(x float64) bool   { return Float64bits(x) >= signBit }
func Abs(x float64) float64    { return Float64frombits(Float64bits(x) &^ signBit) }
func Sqrt(x float64) float64   { return native.Sqrt(x) }
func Floor(x float64) float64  { return native.Floor(x) }
func Ceil(x float64) float64   { return -Floor(-x) }
func Trunc(x float64) float64  { return Copysign(Floor(Abs(x)), x) }
func Mod(x, y float64) float64 { return native.Mod(x, y) }

func IsInf(x float64, sign int) bool { return x == Inf(sign) || sign == 0 && x == Inf(-1) }

func Copysign(x, sign float64) float64 {
	return Float64frombits(Float64bits(x)&^signBit | Float64bits(sign)&signBit)
}

func Round(x float64) float64 {
	whole := Trunc(x)
	if Abs(x-whole) >= 0.5 {
		return whole + Copysign(1, x)
	}
	return whole
}

// Max prefers +Inf to NaN, NaN to any other number, and 0 to -0.
func Max(x, y float64) float64 {
	if x > y || x == y && Signbit(y) || x > MaxFloat64 || IsNaN(x) && !(y > MaxFloat64) {
		return x
	}
	return y
}

func Min(x, y float64) float64 { return -Max(-x, -y) }

func Hypot(x, y float64) float64 {
	long, short := Max(Abs(x), Abs(y)), Min(Abs(x), Abs(y))
	if long == 0 || long > MaxFloat64 {
		return long
	}
	ratio := short / long
	return long * Sqrt(1+ratio*ratio)
}
