package math

// Pow takes a whole exponent, or 0.5: the translator refuses any other call.
// It squares and multiplies with the powers of two kept apart, so that only
// the result can overflow.
func Pow(x, y float64) float64 {
	if y == 0.5 && x < -MaxFloat64 {
		return -x
	} else if y == 0.5 {
		return Sqrt(x + 0) // the sum turns -0 into 0
	}
	times := uint64(1 << 63) // any larger exponent is as even and as extreme
	if Abs(y) < 1<<63 {
		times = uint64(int64(Abs(y)))
	}
	product, square := scaled{1, 0}, scaled{x, 0}.normal()
	for ; times > 0; times /= 2 {
		if times%2 == 1 {
			product = product.times(square)
		}
		square = square.times(square)
	}
	if y < 0 {
		product = scaled{1 / product.fraction, -product.twos}.normal()
	}
	return product.value()
}

// scaled is fraction * 2^twos.
type scaled struct {
	fraction float64
	twos     int
}

const (
	exponentBias = 1023
	// beyondRange is more twos than any float64 has, or lacks.
	beyondRange = 2000
)

func twoTo(n int) float64 { return Float64frombits(uint64(n+exponentBias) << 52) }

func (s scaled) times(t scaled) scaled {
	return scaled{s.fraction * t.fraction, s.twos + t.twos}.normal()
}

// normal brings the fraction near 1, where products round as usual.
func (s scaled) normal() scaled {
	if Abs(s.fraction) <= MaxFloat64 && s.fraction != 0 {
		twos := int(Float64bits(Abs(s.fraction))>>52) - exponentBias
		s = scaled{s.fraction * twoTo(-twos/2) * twoTo(twos/2-twos), s.twos + twos}
	}
	if s.twos > beyondRange {
		s.twos = beyondRange
	} else if s.twos < -beyondRange {
		s.twos = -beyondRange
	}
	return s
}

// value takes two steps, of which only the second can round. Its trip through
// the bits does that on an x87 too, whose registers have a wider range.
func (s scaled) value() float64 {
	return Float64frombits(Float64bits(s.fraction * twoTo(s.twos/2) * twoTo(s.twos-s.twos/2)))
}
