// Octal games. Needs octalsolver.go, octalrare.go, heapperiodic.go and mex.go.

package sg

import (
	"errors"
	"fmt"
	"strings"
)

// The bits of an octal digit: what a move may leave of the heap.
const (
	octalLeavesNothing = 1 << iota
	octalLeavesOneHeap
	octalLeavesTwoHeaps
)

// An Octal is a game in which a move takes stones from a heap and may split
// the rest. In its code, the k-th digit after the point rules the taking of k
// stones. It is the sum of 1 if they may be the whole heap, 2 if one heap may
// be left, and 4 if two may be left. A 4 before the point allows a split
// without taking. Kayles, for one, is ".77". The zero Octal has no moves.
type Octal struct {
	digits string // digits[k] is 0..7, for taking k; the last is not 0
}

// ParseOctal returns the game with a code such as ".137", "0.77" or "4.3".
// The error for a bad code names the character at fault.
func ParseOctal(code string) (Octal, error) {
	if code == "" || code == "." {
		return Octal{}, errors.New("sg: octal code has no digits")
	}
	digits, afterPoint := []byte{0}, false
	for i, char := range code {
		want := ""
		switch {
		case afterPoint && '0' <= char && char <= '7':
			digits = append(digits, byte(char-'0'))
		case afterPoint:
			want = "a digit from 0 to 7"
		case char == '.':
			afterPoint = true
		case i > 0:
			want = "a point"
		case char == '0' || char == '4':
			digits[0] = byte(char - '0')
		default:
			want = "0, 4 or a point"
		}
		if want != "" {
			return Octal{}, fmt.Errorf("sg: octal code has %q as character %d, want %s", char, i+1, want)
		}
	}
	return Octal{digits: strings.TrimRight(string(digits), "\x00")}, nil
}

// MustOctal is ParseOctal for a code that is known to be good. It panics with
// the error's text otherwise.
func MustOctal(code string) Octal {
	game, err := ParseOctal(code)
	if err != nil {
		panic(err.Error())
	}
	return game
}

// Table returns the values of heaps 0..n, and panics if n < 0. For each digit
// that splits it takes O(n²) time at worst, but in many games only O(nr), where
// r is the number of heaps with a rare value: a few thousand or fewer.
func (o Octal) Table(n int) []int {
	if n < 0 {
		panic("sg: negative heap")
	}
	solver := newOctalSolver(o)
	solver.extendTo(n)
	return solver.values
}

// Period returns the proved period of the game, or false if heaps 0..limit are
// too few to prove it. It stops as soon as it has the proof, and costs about
// as much as Table up to there. It panics if limit < 0.
//
// The proof is Guy and Smith's: if a move takes at most t stones, and a period
// p holds from a heap s >= 1 until heap 2(s+p)+t-1, then it holds for ever.
func (o Octal) Period(limit int) (Periodic, bool) {
	if limit < 0 {
		panic("sg: negative heap")
	}
	largestTake := 0
	if o.digits != "" {
		largestTake = len(o.digits) - 1
	}
	solver := newOctalSolver(o)
	// The least s+p that fits the values can only grow with them, so no proof
	// is complete before the heap that it calls for.
	for n := 0; n <= limit; {
		solver.extendTo(n)
		length, matched := longestRepeat(solver.values[1:])
		needed := 2*(n+1-matched) + largestTake - 1
		if needed <= n {
			return periodicWithLength(solver.values, length), true
		}
		n = needed
	}
	return Periodic{}, false
}
