// The values of an octal game, heap by heap. Needs octal.go.

package sg

import (
	"bytes"
	"encoding/binary"
)

const (
	octalBlock       = 128     // splits that are marked between two looks at the mex
	octalBatch       = 8       // heaps whose rare splits are marked together
	octalPackedBound = 1 << 15 // a mex of values below this fits in 16 bits
)

// octalMarks has a 1 for each value that a heap can reach. Any uint16 is an
// index, and the padding keeps the heaps of a batch in different cache sets.
type octalMarks [1<<16 + 320]byte

// markFour marks the four 16-bit values in a word.
func (m *octalMarks) markFour(four uint64) {
	m[uint16(four)] = 1
	m[uint32(four)>>16] = 1
	m[uint16(four>>32)] = 1
	m[four>>48] = 1
}

// An octalSolver uses the sparse-space method. In many games few heaps have a
// rare value, as rareHeaps defines it, and the mex of a heap is known after its
// splits with a rare part and a few more.
type octalSolver struct {
	digits         string
	leaves, splits []int // the takes that leave one heap, and two; ascending
	values         []int
	bound          int // a power of two above every value, and so above any xor

	plain mexCollector

	// The values again, in 16 bits each. Reading little forwards and big
	// backwards lines up four pairs of equal sum in two words.
	little, big []byte
	packedBound int
	rare        rareHeaps
	batch       *[octalBatch]octalMarks // by heap%octalBatch; cleared after use
}

func newOctalSolver(game Octal) *octalSolver {
	s := &octalSolver{digits: game.digits, bound: 1, packedBound: octalPackedBound}
	for take, digit := range []byte(game.digits) {
		if digit&octalLeavesOneHeap != 0 {
			s.leaves = append(s.leaves, take)
		}
		if digit&octalLeavesTwoHeaps != 0 {
			s.splits = append(s.splits, take)
		}
	}
	return s
}

// extendTo works out the values up to heap n. Before each heap, values holds
// those of all smaller heaps, and bound is above them. While bound is at most
// packedBound, little and big hold the same values; bound never falls, so once
// 16 bits may be too few, every later heap takes the plain way.
func (s *octalSolver) extendTo(n int) {
	// Packing starts with a batch, two blocks above every take.
	firstPacked := (len(s.digits)/octalBlock + 3) * octalBlock
	s.values = append(make([]int, 0, n+1), s.values...)
	s.little = append(make([]byte, 0, 2*(n+1)), s.little...)
	s.big = append(make([]byte, 0, 2*(n+1)), s.big...)
	for heap := len(s.values); heap <= n; heap++ {
		var value int
		if heap < firstPacked || len(s.splits) == 0 || s.bound > s.packedBound {
			value = s.plainValue(heap)
		} else {
			value = s.packedValue(heap)
		}
		s.values = append(s.values, value)
		s.little = append(s.little, byte(value), byte(value>>8))
		s.big = append(s.big, byte(value>>8), byte(value))
		if value == s.bound {
			s.bound *= 2
		}
	}
}

// plainValue tries every move.
func (s *octalSolver) plainValue(heap int) int {
	if heap < len(s.digits) && s.digits[heap]&octalLeavesNothing != 0 {
		s.plain.add(0)
	}
	for _, take := range s.leaves {
		if take < heap {
			s.plain.add(s.values[heap-take])
		}
	}
	for _, take := range s.splits {
		for left, right := 1, heap-take-1; left <= right; left, right = left+1, right-1 {
			s.plain.add(s.values[left] ^ s.values[right])
		}
	}
	return s.plain.take()
}

// packedValue tries few moves. Splits with a rare part reach all the common
// values that can be reached, so the others are tried only for as long as the
// candidate for the mex is a rare value.
//
// In the loop every value below mex is reached, and from the end of the first
// round so is every common value that can be. An unmarked mex is thus final if
// it is common, or is bound, which no xor reaches, or no split is left.
func (s *octalSolver) packedValue(heap int) int {
	if heap%octalBatch == 0 {
		s.startBatch(heap)
	}
	marks := &s.batch[heap%octalBatch]
	for _, take := range s.leaves {
		marks[s.values[heap-take]] = 1
	}
	reached, mex := marks[:s.bound+1], 0
	for left := 1; left <= (heap-s.splits[0])/2; left += octalBlock {
		for _, take := range s.splits {
			if sum := heap - take; left <= sum/2 {
				s.markBlock(marks, sum, left)
			}
		}
		if left > 1 && reached[mex] == 0 {
			continue
		}
		mex += bytes.IndexByte(reached[mex:], 0)
		if mex == s.bound || s.rare.isCommon(heap, mex) {
			break
		}
	}
	for i := range reached {
		reached[i] = 0
	}
	return mex
}

// startBatch marks the splits with a rare part for the heaps from first on.
// Their other parts are neighbours, so one word holds four of them. It leaves
// out splits with a part so small that the first block has them.
func (s *octalSolver) startBatch(first int) {
	if s.batch == nil {
		s.batch = new([octalBatch]octalMarks)
	}
	s.rare.update(s.values, s.bound, s.splits)
	batch, little := s.batch, s.little
	for _, take := range s.splits {
		for _, part := range s.rare.list {
			other := first - take - part.heap
			if other < 1 {
				break
			}
			others := little[2*other : 2*other+16 : 2*other+16]
			four := part.fourTimes ^ binary.LittleEndian.Uint64(others)
			batch[0][uint16(four)] = 1
			batch[1][uint32(four)>>16] = 1
			batch[2][uint16(four>>32)] = 1
			batch[3][four>>48] = 1
			four = part.fourTimes ^ binary.LittleEndian.Uint64(others[8:])
			batch[4][uint16(four)] = 1
			batch[5][uint32(four)>>16] = 1
			batch[6][uint16(four>>32)] = 1
			batch[7][four>>48] = 1
		}
	}
}

// markBlock marks a block of splits of sum, from the one with the part left.
// Running past the middle only repeats splits.
func (s *octalSolver) markBlock(marks *octalMarks, sum, left int) {
	const size = 2 * octalBlock
	upStart, downEnd := 2*left, 2*(sum-left+1)
	up, down := s.little[upStart:][:size:size], s.big[downEnd-size:][:size:size]
	for i := 0; i <= size-32; i += 32 {
		u, d := up[i:][:32:32], down[size-32-i:][:32:32]
		marks.markFour(binary.LittleEndian.Uint64(u) ^ binary.BigEndian.Uint64(d[24:]))
		marks.markFour(binary.LittleEndian.Uint64(u[8:]) ^ binary.BigEndian.Uint64(d[16:]))
		marks.markFour(binary.LittleEndian.Uint64(u[16:]) ^ binary.BigEndian.Uint64(d[8:]))
		marks.markFour(binary.LittleEndian.Uint64(u[24:]) ^ binary.BigEndian.Uint64(d))
	}
}
