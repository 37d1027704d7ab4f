package nim

// A Take is a move: Count stones leave the heap with index Heap.
type Take struct {
	Heap  int
	Count int64
}

// Wins reports whether the player to move wins, when a move takes any number
// of stones from one heap. It runs in O(n) and panics if a heap is negative.
func Wins(heaps []int64) bool {
	return Grundy(heaps) != 0
}

// Grundy returns the Sprague-Grundy value of the heaps, which is their xor.
// It runs in O(n) and panics if a heap is negative.
func Grundy(heaps []int64) int64 {
	var sum int64
	for _, size := range heaps {
		if size < 0 {
			panic("nim: negative heap")
		}
		sum ^= size
	}
	return sum
}

// Move returns the winning move on the heap with the lowest index: that index
// and the amount to take. If the position is lost, ok is false.
// It runs in O(n) and panics if a heap is negative.
//
// The xor becomes 0 when a heap shrinks to the xor of all the others.
func Move(heaps []int64) (heap int, take int64, ok bool) {
	sum := Grundy(heaps)
	for i, size := range heaps {
		if others := sum ^ size; others < size {
			return i, size - others, true
		}
	}
	return 0, 0, false
}

// Moves returns every winning move, by ascending index; a heap has at most
// one. It runs in O(n) and panics if a heap is negative.
func Moves(heaps []int64) []Take {
	sum := Grundy(heaps)
	if sum == 0 {
		return nil
	}
	takes := make([]Take, 0, len(heaps))
	for i, size := range heaps {
		if others := sum ^ size; others < size {
			takes = append(takes, Take{Heap: i, Count: size - others})
		}
	}
	return takes
}
