//go:build go1.18
// +build go1.18

// A list that grows without copying. Needs Go 1.18.

package sg

const chunkLength = 1 << 10

// A chunkedList leaves no old copies of itself to the collector, which would
// triple the peak memory of a long slice. The zero value is empty.
type chunkedList[T any] struct {
	chunks [][]T
	length int
}

func (l *chunkedList[T]) at(index int) *T {
	return &l.chunks[uint(index)/chunkLength][uint(index)%chunkLength]
}

func (l *chunkedList[T]) push(item T) {
	chunk, offset := l.length/chunkLength, l.length%chunkLength
	if chunk == len(l.chunks) {
		room := chunkLength
		if chunk == 0 {
			room = 16 // many games are tiny
		}
		l.chunks = append(l.chunks, make([]T, 0, room))
	}
	l.chunks[chunk] = append(l.chunks[chunk][:offset], item)
	l.length++
}
