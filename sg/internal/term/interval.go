//go:build go1.22

package term

import "math"

// An Interval bounds a number, or the values of a list, at full size. It is how a
// formula is known never to overflow or to divide by zero.
type Interval struct {
	Low, High float64
	Longest   float64 // of a list
	Filled    bool    // a list that is never empty
	Letters   bool    // not numbers, so there is no arithmetic on them
}

// Safe reports whether an int64 holds the interval, with room for its rounding.
func (s Interval) Safe() bool { return s.Low >= -9e18 && s.High <= 9e18 }

func (s Interval) magnitude() float64 { return max(-s.Low, s.High) }

func (s Interval) width() float64 { return s.High - s.Low }
func (s Interval) large() bool    { return s.width() > 64 }

func (s Interval) union(other Interval) Interval {
	return Interval{Low: min(s.Low, other.Low), High: max(s.High, other.High), Letters: s.Letters}
}

// onlyIf returns the interval if the operands are allowed, and else one that is not Safe.
func (s Interval) onlyIf(allowed bool) Interval {
	if !allowed {
		s.High = math.Inf(1)
	}
	return s
}

// What follows are the values of Feature.Bounds.

func within(low, high float64) func(x, y Interval) Interval {
	return func(_, _ Interval) Interval { return Interval{Low: low, High: high} }
}

func shiftedBy(amount float64) func(x, y Interval) Interval {
	return func(x, _ Interval) Interval { return Interval{Low: x.Low + amount, High: x.High + amount} }
}

var truth = within(0, 1)

func sumOfTwo(x, y Interval) Interval   { return Interval{Low: x.Low + y.Low, High: x.High + y.High} }
func difference(x, y Interval) Interval { return Interval{Low: x.Low - y.High, High: x.High - y.Low} }
func lesser(x, y Interval) Interval {
	return Interval{Low: min(x.Low, y.Low), High: min(x.High, y.High)}
}
func greater(x, y Interval) Interval {
	return Interval{Low: max(x.Low, y.Low), High: max(x.High, y.High)}
}
func apart(x, y Interval) Interval { return Interval{High: difference(x, y).magnitude()} }
func root(x, _ Interval) Interval {
	return Interval{Low: min(max(x.Low, 0), 1), High: math.Sqrt(max(x.High, 0))}
}
func golden(x, _ Interval) Interval {
	return Interval{Low: x.Low, High: x.High * math.Phi}.onlyIf(x.Low >= 0)
}
func divisible(x, y Interval) Interval { return truth(x, y).onlyIf(y.Low >= 1) }

func product(x, y Interval) Interval {
	a, b, c, d := x.Low*y.Low, x.Low*y.High, x.High*y.Low, x.High*y.High
	return Interval{Low: min(a, b, c, d), High: max(a, b, c, d)}
}

func quotient(x, y Interval) Interval {
	return Interval{Low: min(x.Low, 0), High: max(x.High, 0) / max(y.Low, 1)}.onlyIf(y.Low >= 1)
}

func remainder(x, y Interval) Interval {
	return Interval{Low: max(min(x.Low, 0), 1-y.High), High: min(max(x.High, 0), y.High-1)}.onlyIf(y.Low >= 1)
}

// A shift by a constant is better written as a division.
func shifted(x, y Interval) Interval { return x.union(Interval{}).onlyIf(y.Low >= 0 && y.width() > 0) }

// With a constant, or between a small term and a large one, xor is a table in
// disguise, whose further entries the cases have not shown.
func xor(x, y Interval) Interval {
	return bitwise(x, y).onlyIf(x.width() > 0 && y.width() > 0 && x.large() == y.large())
}

func bitwise(x, y Interval) Interval {
	both := x.union(y)
	_, width := math.Frexp(both.magnitude())
	limit := math.Ldexp(1, width)
	if both.Low < 0 {
		return Interval{Low: -limit, High: limit}
	}
	return Interval{High: limit}
}

func commonDivisor(x, y Interval) Interval {
	return Interval{Low: min(max(x.Low, y.Low, 0), 1), High: x.union(y).magnitude()}
}

func factor(x, _ Interval) Interval { return Interval{Low: min(x.Low, 1), High: x.magnitude()} }

func halved(x, _ Interval) Interval   { return quotient(x, Interval{Low: 2, High: 2}) }
func halvedUp(x, _ Interval) Interval { return halved(shiftedBy(1)(x, x), x) }
func parity(x, _ Interval) Interval   { return remainder(x, Interval{Low: 2, High: 2}) }

// Factoring is slow for a product of two large numbers.
func factorable(x Interval) bool { return x.High <= 1e13 }

func primeFactor(x, _ Interval) Interval {
	return Interval{Low: min(x.Low, 2), High: x.High}.onlyIf(factorable(x))
}
func factorCount(x, _ Interval) Interval { return Interval{High: 64}.onlyIf(factorable(x)) }
func decimal(x, _ Interval) Interval     { return Interval{High: 9, Longest: 19, Filled: true} }
func perBit(x, _ Interval) Interval      { return Interval{High: x.Longest, Longest: 64}.onlyIf(x.Low >= 0) }
func gaps(x, _ Interval) Interval        { return shiftedBy(-1)(steps(x, x), x) }
func share(x, _ Interval) Interval       { return sumOfAll(x, x).union(Interval{}) }

func size(x, _ Interval) Interval    { return Interval{High: x.magnitude()} }
func highBit(x, _ Interval) Interval { return factor(x, x).onlyIf(x.Low >= 0) }

func factorOfAll(x, _ Interval) Interval { return factor(oneItem(x, x), x) }
func length(x, _ Interval) Interval {
	return Interval{Low: float64(oneIf(x.Filled)), High: x.Longest}
}
func count(x, _ Interval) Interval    { return Interval{High: x.Longest} }
func pairs(x, _ Interval) Interval    { return Interval{High: x.Longest * x.Longest} }
func sumOfAll(x, _ Interval) Interval { return product(x, length(x, x)) }
func signedSumOfAll(x, _ Interval) Interval {
	return sumOfAll(Interval{Low: -x.magnitude(), High: x.magnitude(), Longest: x.Longest}, x)
}
func bitwiseOfAll(x, _ Interval) Interval { return bitwise(x, x) }
func missing(x, y Interval) Interval      { return sumOfTwo(y, count(x, y)) }
func sameValues(x, _ Interval) Interval   { return x }
func someValues(x, _ Interval) Interval   { return x.union(x) }
func itemOrZero(x, _ Interval) Interval   { return x.union(Interval{}) }
func steps(x, _ Interval) Interval        { return difference(x, x).union(x) }

func oneItem(x, _ Interval) Interval {
	if x.Filled {
		return x.union(x)
	}
	return itemOrZero(x, x)
}
