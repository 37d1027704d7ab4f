// A winning move in Moore's Nim. Needs moore.go and nim.go.

package nim

// MooreMove returns a move that wins the game of MooreWins: up to k takes, by
// ascending heap. If the position is lost, ok is false. It runs in O(n) for
// each of the 63 binary digits, and panics if a heap is negative or k < 1.
//
// It mends the digits from the highest. A heap that has lost a higher digit
// may have any lower ones, so it draws in further heaps only where those are
// too few. Among heaps that would do, it prefers the lowest indices.
func MooreMove(heaps []int64, k int) (takes []Take, ok bool) {
	if !MooreWins(heaps, k) {
		return nil, false
	}
	// A heap in the move has a size below its old one, without the digits to come.
	sizes, inMove := append([]int64(nil), heaps...), 0
	for digit := int64(1) << 62; digit > 0; digit >>= 1 {
		var holders uint
		for _, size := range sizes {
			if size&digit != 0 {
				holders++
			}
		}
		surplus := int(holders % (uint(k) + 1))
		if inMove+surplus <= k {
			dropMooreDigit(sizes, digit, surplus)
			inMove += surplus
		} else {
			addMooreDigit(sizes, heaps, digit, k-surplus+1)
		}
	}
	for i, size := range sizes {
		if size < heaps[i] {
			takes = append(takes, Take{Heap: i, Count: heaps[i] - size})
		}
	}
	return takes, true
}

// dropMooreDigit clears digit, and all below it, in count sizes that have it.
func dropMooreDigit(sizes []int64, digit int64, count int) {
	for i := 0; count > 0; i++ {
		if sizes[i]&digit != 0 {
			sizes[i] &^= digit | (digit - 1)
			count--
		}
	}
}

// addMooreDigit sets digit in count sizes that are already below their heaps.
func addMooreDigit(sizes, heaps []int64, digit int64, count int) {
	for i := 0; count > 0; i++ {
		if sizes[i] < heaps[i] {
			sizes[i] |= digit
			count--
		}
	}
}
