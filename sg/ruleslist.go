//go:build go1.18
// +build go1.18

// A list that grows without copying. Needs Go 1.18.

package sg

const chunkLength = 1 << 8

// A chunkedList leaves no old copies of itself to the collector, which would
// triple the peak memory of a long slice. The zero value is empty.
type chunkedList[T any] struct {
	chunks []*[chunkLength]T
	length int
}

func (l *chunkedList[T]) at(index int) *T {
	return &l.chunks[uint(index)/chunkLength][uint(index)%chunkLength]
}

// extend adds an item, for the caller to fill in.
func (l *chunkedList[T]) extend() *T {
	if l.length == len(l.chunks)*chunkLength {
		l.chunks = append(l.chunks, new([chunkLength]T))
	}
	l.length++
	return l.at(l.length - 1)
}
