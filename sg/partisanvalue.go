//go:build go1.18
// +build go1.18

// The value of a partisan position, from those of its options. Needs surreal.go,
// mex.go, chunkedlist.go and Go 1.18.

package sg

// A playerBound sums up one player's options, as that player values them.
type playerBound struct {
	anyMove bool
	best    Surreal // the largest number
	mex     int     // of the stars that go with it
}

// boundOfOptions takes the codes of the options' parts, cut at ends.
func boundOfOptions(values *chunkedList[Surreal], codes []int32, ends []int, negate bool, stars *mexCollector) (bound playerBound) {
	start := 0
	for _, end := range ends {
		var value Surreal
		if end-start == 1 {
			value = *values.at(int(codes[start] - 1))
			start = end
		}
		for ; start < end; start++ {
			value = value.Plus(*values.at(int(codes[start] - 1)))
		}
		if negate {
			value = value.negated()
		}
		if !bound.anyMove || bound.best.numberBelow(value) {
			bound = playerBound{anyMove: true, best: Surreal{Num: value.Num, Shift: value.Shift}}
			stars.drop()
		}
		if !value.numberBelow(bound.best) {
			stars.add(value.Star)
		}
	}
	bound.mex = stars.take()
	return bound
}

// allows reports whether every option is worse than a number, or confused with it.
func (b playerBound) allows(number Surreal) bool {
	return !b.anyMove || b.best.numberBelow(number) || b.best == number && b.mex == 0
}

// valueBetween is the simplicity rule: a game is the simplest number that both
// bounds allow. If there is none, it is x+*m where both have x and the mex m.
func valueBetween(left, right playerBound) (value Surreal, ok bool) {
	if left.anyMove && right.anyMove && !left.best.numberBelow(right.best.negated()) {
		return Surreal{left.best.Num, left.best.Shift, left.mex}, left.best == right.best.negated() && left.mex == right.mex
	}
	switch {
	case !left.allows(value):
		value = simplestPositive(left, right)
	case !right.allows(value):
		value = simplestPositive(right, left).negated()
	}
	return value, true
}

// simplestPositive tries the first number past low with each denominator.
func simplestPositive(low, high playerBound) Surreal {
	shift := 0
	if high.anyMove && high.best.Shift > 64 {
		shift = high.best.Shift - 64 // anything coarser is too large
	}
	for ; ; shift++ {
		number := low.best
		if number.Shift > shift {
			number = Surreal{Num: number.Num >> uint(number.Shift-shift), Shift: shift}.reduced()
		}
		if !low.allows(number) {
			number = number.Plus(Surreal{Num: 1, Shift: shift})
		}
		if high.allows(number.negated()) {
			return number
		}
	}
}
