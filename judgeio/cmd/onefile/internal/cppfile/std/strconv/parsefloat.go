package strconv

import "math"

// ParseFloat takes a size of 64: the translator refuses any other call.
func ParseFloat(s string, _ int) (float64, error) {
	text, negative := cutSign(s)
	var f float64
	var cause error
	if d, ok := readDecimal(text); ok {
		if f = d.nearest(); f > math.MaxFloat64 {
			cause = ErrRange
		}
	} else if spells(text, "inf") || spells(text, "infinity") {
		f = math.Inf(1)
	} else if spells(s, "nan") {
		f = math.NaN()
	} else {
		return 0, failure("ParseFloat", s, ErrSyntax)
	}
	if negative {
		f = -f
	}
	return f, failure("ParseFloat", s, cause)
}

func spells(s, lower string) bool {
	letters := []byte(s)
	for i := range letters {
		letters[i] |= ' '
	}
	return string(letters) == lower
}

// readDecimal reads a floating-point literal of Go, or an integer.
func readDecimal(s string) (d decimal, ok bool) {
	text, base := cutBase(s)
	marker := byte('p')
	if base != 16 {
		text, base, marker = s, 10, 'e'
	}
	digits, point, i := make([]byte, 0, len(s)), -1, 0
	for ; i < len(text) && text[i]|' ' != marker; i++ {
		if c := text[i]; digitValue(c) < base {
			digits = append(digits, c)
		} else if c == '.' && point < 0 {
			point = len(digits)
		} else if c != '_' {
			return d, false
		}
	}
	if point < 0 {
		point = len(digits)
	}
	exponent, ok := 0, base == 10
	if i < len(text) {
		exponent, ok = readExponent(text[i+1:])
	}
	if !ok || len(digits) == 0 || !underscoresFit(s, base) {
		return d, false
	} else if base == 16 {
		return fromHex(digits, exponent+4*point), true
	}
	return newDecimal(digits, point+exponent), true
}

func readExponent(s string) (exponent int, ok bool) {
	s, negative := cutSign(s)
	for _, c := range []byte(s) {
		if c != '_' && c-'0' > 9 {
			return 0, false
		} else if c != '_' && exponent < 10000 {
			exponent = exponent*10 + int(c-'0')
		}
	}
	if negative {
		exponent = -exponent
	}
	return exponent, s != ""
}

// fromHex gives a decimal that rounds as 0.digits * 2^twos does.
func fromHex(digits []byte, twos int) decimal {
	n := uint64(0)
	for _, c := range digits {
		if n < 1<<60 {
			n, twos = n<<4|uint64(digitValue(c)), twos-4
		} else if c != '0' {
			n |= 1
		}
	}
	return expand(n, twos)
}

// nearest starts from an estimate, and walks to the float that d rounds to.
func (d decimal) nearest() float64 {
	if d.digits == "" || d.point < -330 {
		return 0
	}
	f, exact := d.estimate()
	if exact {
		return f
	}
	bits := math.Float64bits(f)
	for bits > 0 && !d.roundsPast(bits-1, midpointAfter(bits-1)) {
		bits--
	}
	for bits < infinityBits && d.roundsPast(bits, midpointAfter(bits)) {
		bits++
	}
	return math.Float64frombits(bits)
}

// estimate is exact if it rounds once: 15 digits fit a float, and so does 1e22.
func (d decimal) estimate() (f float64, exact bool) {
	head := d.digits
	if len(head) > 18 {
		head = head[:18]
	}
	n, _ := parseShort(head)
	tens := d.point - len(head)
	f, exact = float64(n), len(head) <= 15 && -22 <= tens && tens <= 22
	for tens != 0 {
		step, scale := 1, 1.0
		if tens < 0 {
			step = -1
		}
		for ; tens != 0 && scale < 1e22; tens -= step {
			scale *= 10
		}
		if step > 0 {
			f *= scale
		} else {
			f /= scale
		}
	}
	return f, exact
}
