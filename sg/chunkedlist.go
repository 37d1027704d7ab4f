//go:build go1.18
// +build go1.18

// A list that grows in chunks. Needs Go 1.18.

package sg

const listChunkSize = 64 // small, since even a tiny game pays for one

// A chunkedList grows without leaving old copies of itself to the collector,
// which would triple the peak memory of a long slice. The zero value is empty.
type chunkedList[T any] struct {
	chunks []*[listChunkSize]T
	length int
}

func (l *chunkedList[T]) len() int { return l.length }

func (l *chunkedList[T]) at(index int) *T {
	return &l.chunks[uint(index)/listChunkSize][uint(index)%listChunkSize]
}

// push adds an item, for the caller to fill in.
func (l *chunkedList[T]) push() *T {
	if l.length == len(l.chunks)*listChunkSize {
		l.chunks = append(l.chunks, new([listChunkSize]T))
	}
	l.length++
	return l.at(l.length - 1)
}

func (l *chunkedList[T]) pop() T {
	l.length--
	return *l.at(l.length)
}
