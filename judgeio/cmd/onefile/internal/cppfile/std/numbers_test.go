package std_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"runtime"
	"strconv"
	"testing"

	ourbinary "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/encoding/binary"
	ourmath "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/math"
	ourbig "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/math/big"
	ourbits "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/math/bits"
	ourstrconv "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/strconv"
)

func TestMath(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the translation follows Go on amd64; elsewhere Go rounds Hypot otherwise")
	}
	s := newSource()
	s.samePairs(t,
		ourmath.Float64bits, math.Float64bits,
		ourmath.Float64frombits, math.Float64frombits,
		ourmath.NaN, math.NaN,
		ourmath.IsNaN, math.IsNaN,
		ourmath.Inf, math.Inf,
		ourmath.IsInf, math.IsInf,
		ourmath.Signbit, math.Signbit,
		ourmath.Abs, math.Abs,
		ourmath.Sqrt, math.Sqrt,
		ourmath.Floor, math.Floor,
		ourmath.Ceil, math.Ceil,
		ourmath.Trunc, math.Trunc,
		ourmath.Mod, math.Mod,
		ourmath.Copysign, math.Copysign,
		ourmath.Round, math.Round,
		ourmath.Max, math.Max,
		ourmath.Min, math.Min,
		ourmath.Hypot, math.Hypot,
	)
	for round := 0; round < rounds(3000); round++ {
		exponent := pick(s, 0.5, float64(s.Intn(20)-10), float64(s.Intn(2400)-1200), float64(int64(s.word())))
		sameCall(t, ourmath.Pow, math.Pow, pick(s, s.float(), 1+s.NormFloat64()/1e9), exponent)
	}
}

func TestConstants(t *testing.T) {
	for constants := []any{
		ourmath.E, math.E,
		ourmath.Pi, math.Pi,
		ourmath.Phi, math.Phi,
		ourmath.Sqrt2, math.Sqrt2,
		ourmath.MaxFloat32, math.MaxFloat32,
		ourmath.MaxFloat64, math.MaxFloat64,
		ourmath.SmallestNonzeroFloat64, math.SmallestNonzeroFloat64,
		ourmath.MaxInt, math.MaxInt,
		ourmath.MinInt, math.MinInt,
		ourmath.MaxInt8, math.MaxInt8,
		ourmath.MinInt8, math.MinInt8,
		ourmath.MaxUint8, math.MaxUint8,
		ourmath.MaxInt16, math.MaxInt16,
		ourmath.MinInt16, math.MinInt16,
		ourmath.MaxUint16, math.MaxUint16,
		ourmath.MaxInt32, math.MaxInt32,
		ourmath.MinInt32, math.MinInt32,
		uint64(ourmath.MaxUint32), uint64(math.MaxUint32),
		int64(ourmath.MaxInt64), int64(math.MaxInt64),
		int64(ourmath.MinInt64), int64(math.MinInt64),
		uint64(ourmath.MaxUint64), uint64(math.MaxUint64),
		uint64(ourmath.MaxUint), uint64(math.MaxUint),
		ourbits.UintSize, bits.UintSize,
		ourstrconv.IntSize, strconv.IntSize,
	}; len(constants) > 0; constants = constants[2:] {
		if constants[0] != constants[1] {
			t.Errorf("got %T %[1]v, want %T %[2]v", constants[0], constants[1])
		}
	}
}

func TestBits(t *testing.T) {
	s := newSource(textPieces...)
	s.samePairs(t,
		ourbits.Len, bits.Len,
		ourbits.Len32, bits.Len32,
		ourbits.Len64, bits.Len64,
		ourbits.LeadingZeros, bits.LeadingZeros,
		ourbits.LeadingZeros32, bits.LeadingZeros32,
		ourbits.LeadingZeros64, bits.LeadingZeros64,
		ourbits.TrailingZeros, bits.TrailingZeros,
		ourbits.TrailingZeros32, bits.TrailingZeros32,
		ourbits.TrailingZeros64, bits.TrailingZeros64,
		ourbits.OnesCount, bits.OnesCount,
		ourbits.OnesCount8, bits.OnesCount8,
		ourbits.OnesCount16, bits.OnesCount16,
		ourbits.OnesCount32, bits.OnesCount32,
		ourbits.OnesCount64, bits.OnesCount64,
		ourbits.RotateLeft64, bits.RotateLeft64,
		ourbits.Reverse32, bits.Reverse32,
		ourbits.Reverse64, bits.Reverse64,
		ourbits.Mul64, bits.Mul64,
		ourbits.Div64, bits.Div64,
		ourbits.Rem64, bits.Rem64,
		ourbinary.LittleEndian.Uint64, binary.LittleEndian.Uint64,
		ourbinary.BigEndian.Uint64, binary.BigEndian.Uint64,
		ourbinary.LittleEndian.PutUint64, binary.LittleEndian.PutUint64,
	)
	for round := 0; round < rounds(500); round++ {
		sameCall(t, ourbits.Add64, bits.Add64, s.word(), s.word(), s.Uint64()%2)
		sameCall(t, ourbits.Sub64, bits.Sub64, s.word(), s.word(), s.Uint64()%2)
	}
}

func TestIntegerText(t *testing.T) {
	s := newSource("0", "0", "1", "7", "9", "f", "Z", "_", "-", "+", "0x", "0B", "0o", " ", "@", "922337203685477580", "1844674407370955161")
	s.samePairs(t,
		ourstrconv.Itoa, strconv.Itoa,
		ourstrconv.FormatInt, strconv.FormatInt,
		ourstrconv.FormatUint, strconv.FormatUint,
		ourstrconv.AppendInt, strconv.AppendInt,
		ourstrconv.AppendUint, strconv.AppendUint,
		ourstrconv.FormatBool, strconv.FormatBool,
		ourstrconv.Atoi, strconv.Atoi,
		ourstrconv.Quote, strconv.Quote,
	)
	for round := 0; round < rounds(3000); round++ {
		base, size := pick(s, 0, 0, 10, 10, s.Intn(39)-1), pick(s, 0, 64, 64, 8, 32, 65, -1)
		sameCall(t, ourstrconv.FormatInt, strconv.FormatInt, int64(s.word()), base)
		sameCall(t, ourstrconv.ParseInt, strconv.ParseInt, s.text(4), base, size)
		sameCall(t, ourstrconv.ParseUint, strconv.ParseUint, s.text(4), base, size)
	}
	for c := 0; c < 256; c++ {
		sameCall(t, ourstrconv.Quote, strconv.Quote, string([]byte{byte(c)}))
		sameCall(t, ourstrconv.QuoteRune, strconv.QuoteRune, rune(c/2))
	}
}

func TestFloatText(t *testing.T) {
	s := newSource("0", "1", "5", "5", ".", ".", "e", "E", "p", "-", "+", "_", "0x", "0x1", "a", "308", "Inf", "inity", "NaN", "fffffffffffff8")
	for round := 0; round < rounds(2000); round++ {
		f := s.float()
		format, precision := "eEfgG"[s.Intn(5)], pick(s, -1, s.Intn(4), s.Intn(25))
		sameCall(t, ourstrconv.FormatFloat, strconv.FormatFloat, f, format, precision, 64)
		sameCall(t, ourstrconv.ParseFloat, strconv.ParseFloat, strconv.FormatFloat(f, pick(s, format, 'x'), precision, 64), 64)
		sameCall(t, ourstrconv.ParseFloat, strconv.ParseFloat, s.text(6), 64)
		if next := math.Nextafter(f, 0); round%10 == 0 && !math.IsNaN(f) {
			tie := new(big.Float).SetPrec(60).Add(big.NewFloat(f), big.NewFloat(next))
			sameCall(t, ourstrconv.ParseFloat, strconv.ParseFloat, tie.SetMantExp(tie, -1).Text('e', pick(s, 30, 800)), 64)
		}
	}
	for twos := -1074; twos < 1024; twos++ { // where the gap below is the narrower
		sameCall(t, ourstrconv.FormatFloat, strconv.FormatFloat, math.Ldexp(1, twos), byte('g'), -1, 64)
	}
}

type bigInt[T any] interface {
	SetString(string, int) (T, bool)
	SetInt64(int64) T
	Set(T) T
	Abs(T) T
	Neg(T) T
	Add(T, T) T
	Sub(T, T) T
	Mul(T, T) T
	Cmp(T) int
	Sign() int
	Int64() int64
}

func arithmetic[T bigInt[T]](newInt func(int64) T) func(a, b string, small int64) string {
	return func(a, b string, small int64) string {
		x, xOK := newInt(0).SetString(a, 10)
		y, yOK := newInt(0).SetString(b, 10)
		if !xOK || !yOK {
			return fmt.Sprint(xOK, yOK)
		}
		z := newInt(small)
		text := fmt.Sprint(z, z.Int64(), x.Sign(), x.Cmp(y), x.Cmp(x), newInt(1).Add(x, y), newInt(1).Sub(x, y), newInt(1).Mul(x, y))
		return text + fmt.Sprint(z.Set(x).Mul(z, z).Sub(y, z), x.Neg(x), y.Abs(y))
	}
}

func TestBig(t *testing.T) {
	newSource("0", "1", "-", "+", "_", "999999999", "999999999", "000000000", "12345", "12345").
		samePairs(t, arithmetic(ourbig.NewInt), arithmetic(big.NewInt))
}
