// Values of games in which the players have different moves. Needs no other file.

package sg

import (
	"math/bits"
	"strconv"
)

// A Surreal is the number Num/2^Shift plus the nimber *Star, in lowest terms.
// Positive numbers favour Left. The zero Surreal is the game with no move.
// The methods panic if Shift or Star is negative.
type Surreal struct {
	Num         int64
	Shift, Star int
}

// Plus returns the value of two games played side by side. It runs in O(1),
// and panics if the result's Num overflows.
func (s Surreal) Plus(t Surreal) Surreal {
	s, t = s.reduced(), t.reduced()
	if s.Shift > t.Shift {
		s, t = t, s
	}
	sum, gap := Surreal{t.Num, t.Shift, s.Star ^ t.Star}, uint(t.Shift-s.Shift)
	switch {
	case s.Num == 0:
	case gap == 0 && sum.Shift > 0: // two odd numbers, of which half the sum fits
		sum.Num, sum.Shift = s.Num>>1+t.Num>>1+1, sum.Shift-1
	default: // s touches only the upper bits of t
		carried := t.Num >> gap
		upper := s.Num + carried
		if (upper^s.Num)&(upper^carried) < 0 || gap > 63 || upper<<gap>>gap != upper {
			panic("sg: Surreal overflows an int64")
		}
		sum.Num += s.Num << gap
	}
	return sum.reduced()
}

// Wins reports whether each player wins when moving first.
func (s Surreal) Wins() (left, right bool) {
	s = s.reduced()
	if s.Num == 0 {
		return s.Star != 0, s.Star != 0
	}
	return s.Num > 0, s.Num < 0
}

// String returns text such as "0", "-3/4", "*1" or "1*2". A denominator past
// 2^63 is written as a power: "1/2^64".
func (s Surreal) String() string {
	s = s.reduced()
	text := strconv.FormatInt(s.Num, 10)
	switch {
	case s.Shift > 63:
		text += "/2^" + strconv.Itoa(s.Shift)
	case s.Shift > 0:
		text += "/" + strconv.FormatUint(1<<uint(s.Shift), 10)
	case s.Num == 0 && s.Star > 0:
		text = ""
	}
	if s.Star > 0 {
		text += "*" + strconv.Itoa(s.Star)
	}
	return text
}

func (s Surreal) reduced() Surreal {
	if s.Shift < 0 || s.Star < 0 {
		panic("sg: negative Shift or Star")
	}
	twos := bits.TrailingZeros64(uint64(s.Num))
	if s.Num == 0 || twos > s.Shift {
		twos = s.Shift
	}
	return Surreal{s.Num >> uint(twos), s.Shift - twos, s.Star}
}

// numberBelow compares the numbers alone, which are in lowest terms.
func (s Surreal) numberBelow(t Surreal) bool {
	if s.Shift < t.Shift {
		return s.Num <= t.Num>>uint(t.Shift-s.Shift)
	}
	return s.Num>>uint(s.Shift-t.Shift) < t.Num
}

func (s Surreal) negated() Surreal {
	if s.Num == -1<<63 {
		panic("sg: Surreal overflows an int64")
	}
	return Surreal{-s.Num, s.Shift, s.Star}
}
