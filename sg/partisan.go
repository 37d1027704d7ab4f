//go:build go1.18
// +build go1.18

// Games in which the players have different moves. Needs partisanvalue.go,
// gameoptions.go and Go 1.18.

package sg

// A Partisan finds the values of positions of type S from the rules, and
// remembers them. It is for one goroutine.
type Partisan[S comparable] struct {
	moves func(from S, left, right *Options[S])
	idle  *partisanWork[S] // nil while in use, and lost in a panic

	// Most games have few different values, so the memo holds only their codes.
	codes  *positionMemo[S, int32] // one more than an index of values, or otherForm
	values chunkedList[Surreal]
	codeOf map[Surreal]int32 // of the first sharedValues
}

// otherForm is the code of a value that is no number plus a nimber.
const otherForm = -1

// Where a game has more different values than this, they seldom repeat, and
// finding those that do would take several times the memory that it saves.
const sharedValues = 1 << 15

type partisanWork[S comparable] struct {
	stack       solverStack[S, struct{}, uint64] // of the type that Options has, so that C++ needs one copy
	left, right Options[S]
	codes       []int32 // of the parts in left, then of those in right
	stars       mexCollector
}

// NewPartisan returns the game with the given rules. The function moves calls
// left.Add for each move of Left and right.Add for each of Right, and must be
// pure. Whoever cannot move loses.
//
// Time and the fast types of position are as for Game. So is memory, plus room
// for the moves of one position and 24 bytes for each different value; in a game
// with over 32,768 of those, up to 24 bytes for each position.
func NewPartisan[S comparable](moves func(from S, left, right *Options[S])) *Partisan[S] {
	return &Partisan[S]{moves: moves, codes: newPositionMemo[S, int32](), codeOf: map[Surreal]int32{}}
}

// Value returns the value of the parts played side by side. If play can reach
// a position that is not a number plus a nimber, ok is false. It panics if play
// can return to a position, or if a Num overflows.
func (p *Partisan[S]) Value(parts ...S) (value Surreal, ok bool) {
	for _, part := range parts {
		if p.codes.get(&part) == 0 {
			p.solve(part)
		}
		code := p.codes.get(&part)
		if code == otherForm {
			return Surreal{}, false
		}
		value = value.Plus(*p.values.at(int(code - 1)))
	}
	return value, true
}

// solve takes the steps that solverStack describes. It uses no frame's result, so
// a position is listed until all its parts are known.
func (p *Partisan[S]) solve(root S) {
	work := p.idle
	p.idle = nil
	if work == nil {
		work = new(partisanWork[S])
	}
	stack := &work.stack
	p.codes.expect(&root)
	stack.start(root)
	for !stack.empty() {
		if !stack.hasWaiting() {
			p.list(work)
		} else if p.codes.get(stack.next()) != 0 {
			stack.take()
			continue
		}
		if stack.hasWaiting() {
			cycle := stack.descend()
			if cycle {
				panic("sg: cycle in Partisan")
			}
			continue
		}
		p.codes.set(stack.position(), p.codeOfListed(work))
		if stack.ascend() {
			stack.take()
		}
	}
	p.idle = work
}

// list looks up the parts of all moves.
func (p *Partisan[S]) list(work *partisanWork[S]) {
	left, right, stack := &work.left.recorded, &work.right.recorded, &work.stack
	left.erase()
	right.erase()
	p.moves(*stack.position(), &work.left, &work.right)
	stack.beginListing()
	work.codes = work.codes[:0]
	for _, parts := range [2][]S{left.parts, right.parts} {
		for i := 0; i < len(parts) && !stack.overflowed(); i++ {
			code := p.codes.get(&parts[i])
			work.codes = append(work.codes, code)
			if code == 0 {
				stack.wait(parts[i], struct{}{})
			}
		}
	}
	stack.endListing(true)
}

func (p *Partisan[S]) codeOfListed(work *partisanWork[S]) int32 {
	for _, code := range work.codes {
		if code == otherForm {
			return otherForm
		}
	}
	left := boundOfOptions(&p.values, work.codes, work.left.recorded.ends, false, &work.stars)
	right := boundOfOptions(&p.values, work.codes[len(work.left.recorded.parts):], work.right.recorded.ends, true, &work.stars)
	value, ok := valueBetween(left, right)
	if !ok {
		return otherForm
	}
	code := p.codeOf[value]
	if code == 0 {
		*p.values.push() = value
		code = int32(p.values.len())
		if code <= sharedValues {
			p.codeOf[value] = code
		}
	}
	return code
}
