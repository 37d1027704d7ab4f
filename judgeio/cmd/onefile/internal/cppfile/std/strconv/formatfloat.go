package strconv

import "math"

func FormatFloat(f float64, format byte, precision, bitSize int) string {
	return string(AppendFloat(nil, f, format, precision, bitSize))
}

// AppendFloat takes the formats e, E, f, g and G, and a size of 64: the
// translator refuses any other call.
func AppendFloat(dst []byte, f float64, format byte, precision, _ int) []byte {
	bits := math.Float64bits(math.Abs(f))
	switch {
	case bits > infinityBits:
		return append(dst, "NaN"...)
	case math.Signbit(f):
		dst = append(dst, '-')
	case bits == infinityBits:
		dst = append(dst, '+')
	}
	if bits == infinityBits {
		return append(dst, "Inf"...)
	}
	d := expand(unpack(bits))
	if precision < 0 {
		d = d.shortest(bits)
	}
	switch {
	case format|' ' == 'g':
		return d.appendGeneral(dst, format-'g'+'e', precision)
	case format == 'f' && precision < 0:
		return d.appendFixed(dst, len(d.digits)-d.point)
	case format == 'f':
		return d.round(d.point+precision).appendFixed(dst, precision)
	case precision < 0:
		return d.appendScientific(dst, format, len(d.digits)-1)
	}
	return d.round(precision+1).appendScientific(dst, format, precision)
}

// shortest gives the fewest digits of d that read back as these bits.
func (d decimal) shortest(bits uint64) decimal {
	if bits == 0 {
		return d
	}
	low, high := midpointAfter(bits-1), midpointAfter(bits)
	n := 1
	// While both bounds agree with d, only a bound itself could be shorter.
	for low.point == high.point && n < len(low.digits) && low.digit(n-1) == high.digit(n-1) {
		n++
	}
	for ; n < len(d.digits); n++ {
		down, up := d.cut(n, false), d.cut(n, true)
		downFits, upFits := down.roundsPast(bits-1, low), !up.roundsPast(bits, high)
		if upFits && (!downFits || d.nearerUp(n)) {
			return up
		} else if downFits {
			return down
		}
	}
	return d
}

func (d decimal) appendGeneral(dst []byte, e byte, precision int) []byte {
	if precision == 0 {
		precision = 1
	}
	if precision < 0 {
		precision = 6
	} else {
		d = d.round(precision)
	}
	if d.point < -3 || d.point > precision {
		return d.appendScientific(dst, e, len(d.digits)-1)
	}
	return d.appendFixed(dst, len(d.digits)-d.point)
}

func (d decimal) appendFixed(dst []byte, places int) []byte {
	if d.point <= 0 {
		dst = append(dst, '0')
	}
	for i := 0; i < d.point; i++ {
		dst = append(dst, d.digit(i))
	}
	if places > 0 {
		dst = append(dst, '.')
	}
	for i := 0; i < places; i++ {
		dst = append(dst, d.digit(d.point+i))
	}
	return dst
}

func (d decimal) appendScientific(dst []byte, e byte, places int) []byte {
	dst = decimal{d.digits, 1}.appendFixed(dst, places)
	exponent, sign := d.point-1, byte('+')
	if d.digits == "" {
		exponent = 0
	} else if exponent < 0 {
		exponent, sign = -exponent, '-'
	}
	if dst = append(dst, e, sign); exponent < 10 {
		dst = append(dst, '0')
	}
	return AppendUint(dst, uint64(exponent), 10)
}
