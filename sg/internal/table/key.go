//go:build go1.22

package table

import (
	"encoding/binary"
	"slices"
)

// AppendKey appends bytes that only these values give, among those of their kinds.
func AppendKey(key []byte, values []Value) []byte {
	for _, value := range values {
		key = binary.AppendVarint(key, value.Number+int64(len(value.List)))
		for _, x := range value.List {
			key = binary.AppendVarint(key, x)
		}
	}
	return key
}

// Key returns AppendKey as a string.
func Key(values []Value) string { return string(AppendKey(nil, values)) }

// Clone copies values with their lists.
func Clone(values []Value) []Value { return CopyInto(nil, values) }

// CopyInto is like Clone, but reuses the memory of an earlier copy.
func CopyInto(room, values []Value) []Value {
	room = slices.Grow(room[:0], len(values))[:len(values)]
	for i, value := range values {
		room[i] = Value{value.Number, append(room[i].List[:0], value.List...)}
	}
	return room
}
