//go:build go1.18
// +build go1.18

// Games in which the players have different moves. Needs rulessurreal.go, rulesoptions.go and Go 1.18.

package sg

// A Partisan finds the values of positions of type S from the rules, and
// remembers them. It is for one goroutine.
type Partisan[S comparable] struct {
	moves  func(from S, left, right *Options[S])
	values *positionTable[S, partisanValue]
	idle   *partisanWork[S] // nil while in use, and lost in a panic
}

// A partisanValue is a Surreal in 16 bytes, with 0 left free for the unknown.
type partisanValue struct {
	num   int64
	shift int32
	star  int32 // one more than Star; -1 for a value of another form
}

type partisanWork[S comparable] struct {
	line        playLine[S, S]
	left, right Options[S]
	stars       mexCollector
}

// NewPartisan returns the game with the given rules. The function moves calls
// left.Add for each move of Left and right.Add for each of Right, and must be
// pure. Whoever cannot move loses. Time, memory and the fast types of position
// are as for Game, plus room for the moves of one position.
func NewPartisan[S comparable](moves func(from S, left, right *Options[S])) *Partisan[S] {
	return &Partisan[S]{moves: moves, values: newPositionTable[S, partisanValue]()}
}

// Value returns the value of the parts played side by side. If play can reach
// a position that is not a number plus a nimber, ok is false. It panics if play
// can return to a position, or if a Num overflows.
func (p *Partisan[S]) Value(parts ...S) (value Surreal, ok bool) {
	for _, part := range parts {
		if p.values.get(part).star == 0 {
			p.solve(part)
		}
	}
	return p.sum(parts, nil)
}

func (p *Partisan[S]) solve(root S) {
	work := p.idle
	if p.idle = nil; work == nil {
		work = new(partisanWork[S])
	}
	line := &work.line
	for line.enter(root); ; {
		if frame := line.top(); frame.cursor < len(line.waiting) {
			part := line.waiting[frame.cursor]
			if frame.cursor++; p.values.get(part).star == 0 && line.enter(part) {
				panic("sg: cycle in Partisan")
			}
			continue
		}
		frame := line.beginListing(p.values.count())
		if value := p.list(frame.position, work); frame.start < len(line.waiting) {
			line.endListing(frame, true)
		} else if p.values.set(frame.position, value); !line.leave() {
			break
		}
	}
	p.idle = work
}

// list returns the value of a position, unless it makes some parts wait.
func (p *Partisan[S]) list(from S, work *partisanWork[S]) partisanValue {
	work.left.erase()
	work.right.erase()
	p.moves(from, &work.left, &work.right)
	left, leftOK := p.bestOptions(&work.left, false, work)
	right, rightOK := p.bestOptions(&work.right, true, work)
	if leftOK && rightOK {
		if value, ok := valueBetween(left, right); ok {
			return partisanValue{value.Num, int32(value.Shift), int32(value.Star + 1)}
		}
	}
	return partisanValue{star: -1}
}

// sum is not ok if a part is of another form, or unknown: then it waits on line.
func (p *Partisan[S]) sum(parts []S, line *playLine[S, S]) (sum Surreal, ok bool) {
	ok = true
	for i, part := range parts {
		known := p.values.get(part)
		value := Surreal{known.num, int(known.shift), int(known.star - 1)}
		if known.star == 0 {
			line.wait(part)
		}
		if ok = ok && known.star > 0; !ok {
			sum = Surreal{}
		} else if i == 0 {
			sum = value
		} else {
			sum = sum.Plus(value)
		}
	}
	return sum, ok
}

// A playerBound sums up one player's options, as that player values them.
type playerBound struct {
	anyMove bool
	best    Surreal // the largest number
	mex     int     // of the stars that go with it
}

func (p *Partisan[S]) bestOptions(options *Options[S], negate bool, work *partisanWork[S]) (bound playerBound, ok bool) {
	ok = true
	for index := range options.ends {
		value, known := p.sum(options.move(index), &work.line)
		if ok = ok && known; negate {
			value = value.negated()
		}
		if !bound.anyMove || bound.best.numberBelow(value) {
			bound = playerBound{anyMove: true, best: Surreal{Num: value.Num, Shift: value.Shift}}
			work.stars.take()
		}
		if !value.numberBelow(bound.best) {
			work.stars.add(value.Star)
		}
	}
	bound.mex = work.stars.take()
	return bound, ok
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
