// Rare and common values of an octal game. Needs octal.go.

package sg

import "math/bits"

// rareHeaps tracks the few heaps whose value is rare. A value is common if an
// odd number of its bits lie in a mask. The xor of two common values is then
// rare, which is why, in many games, nearly all values turn out common.
//
// If all splitting takes have one parity, the mask may also cover the parity
// of the heap less that take, since the parts' parities add up to it.
// Any mask gives right values; a good one gives them fast.
type rareHeaps struct {
	mask       uint // over keys; 0 makes every value rare, and leaves list empty
	takeParity int
	list       []rareHeap // ascending, from heap octalBlock
	known      int        // heaps that update has seen
	nextChoice int        // how many it takes to choose the mask anew
}

type rareHeap struct {
	heap      int
	fourTimes uint64 // its value, in each 16 bits
}

func (r *rareHeaps) key(heap, value int) uint {
	return uint(value<<1 | (heap^r.takeParity)&1)
}

func (r *rareHeaps) isCommon(heap, value int) bool {
	return bits.OnesCount(r.key(heap, value)&r.mask)%2 == 1
}

// update takes in the values that are new; all of them are below bound.
func (r *rareHeaps) update(values []int, bound int, splits []int) {
	if len(values) >= r.nextChoice {
		r.nextChoice = len(values) + len(values)/4
		if mask := r.bestMask(values, bound, splits); mask != r.mask {
			r.mask = mask
			r.list = r.list[:0]
			r.known = octalBlock
		}
	}
	for ; r.known < len(values) && r.mask != 0; r.known++ {
		if value := values[r.known]; !r.isCommon(r.known, value) {
			r.list = append(r.list, rareHeap{r.known, uint64(value) * 0x0001000100010001})
		}
	}
}

// bestMask returns the mask with the fewest rare heaps, or 0 while even those
// are so many that trying every split is faster.
func (r *rareHeaps) bestMask(values []int, bound int, splits []int) uint {
	r.takeParity = splits[0] % 2
	step := 1
	for _, take := range splits {
		if take%2 != r.takeParity {
			step = 2 // only masks without the parity bit
		}
	}
	excess := make([]int, 2*bound)
	for heap, value := range values {
		excess[r.key(heap, value)]++
	}
	walshHadamard(excess) // now rare heaps less common ones, for each mask
	best := 0
	for mask := 0; mask < len(excess); mask += step {
		if excess[mask] < excess[best] {
			best = mask
		}
	}
	if rare := (len(values) + excess[best]) / 2; rare > len(values)/8 {
		return 0
	}
	return uint(best)
}

// walshHadamard replaces counts[m] by the sum of all counts[k], each negated
// if k has an odd number of bits in m. The length is a power of two.
func walshHadamard(counts []int) {
	for bit := 1; bit < len(counts); bit *= 2 {
		for i := range counts {
			if i&bit == 0 {
				counts[i], counts[i+bit] = counts[i]+counts[i+bit], counts[i]-counts[i+bit]
			}
		}
	}
}
