// Package heap stands in for the standard one in C++. Of equal elements it
// gives the same one first.
package heap

type Interface interface {
	Len() int
	Less(i, j int) bool
	Swap(i, j int)
	Push(x any)
	Pop() any
}

func Init(h Interface) {
	for size, at := h.Len(), h.Len()/2; at > 0; at-- {
		sink(h, at-1, size)
	}
}

func Push(h Interface, x any) {
	h.Push(x)
	rise(h, h.Len()-1)
}

// Pop swaps even a lone element, since Swap may record where it is.
func Pop(h Interface) any {
	last := h.Len() - 1
	h.Swap(0, last)
	sink(h, 0, last)
	return h.Pop()
}

func Remove(h Interface, at int) any {
	if last := h.Len() - 1; at != last {
		h.Swap(at, last)
		settle(h, at, last)
	}
	return h.Pop()
}

func Fix(h Interface, at int) { settle(h, at, h.Len()) }

func settle(h Interface, at, size int) {
	if sink(h, at, size) == at {
		rise(h, at)
	}
}

func rise(h Interface, at int) {
	for ; at > 0 && h.Less(at, (at-1)>>1); at = (at - 1) >> 1 {
		h.Swap((at-1)>>1, at)
	}
}

// sink returns where the element comes to rest.
func sink(h Interface, at, size int) int {
	for child := 2*at + 1; child < size; at, child = child, 2*child+1 {
		if child+1 < size && h.Less(child+1, child) {
			child++
		}
		if !h.Less(child, at) {
			break
		}
		h.Swap(at, child)
	}
	return at
}
