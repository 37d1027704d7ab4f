//go:build go1.18
// +build go1.18

// The memo's hash table. Needs chunkedlist.go and Go 1.18.

package sg

// A positionHashTable has open addressing. A slot holds an index into entries,
// plus one, in the bits below len(slots), and the rest of the hash above them.
// The zero table is empty and full.
type positionHashTable[S, V comparable] struct {
	slots   []uint32
	entries chunkedList[positionHashEntry[S, V]]
}

type positionHashEntry[S, V comparable] struct {
	position S
	value    V
	hash     uint32
}

const (
	firstHashSlots  = 64      // cheap enough for a new solver in each test case
	cachedHashSlots = 1 << 14 // below this a table is kept sparser: empty slots cost less than collisions
)

func (h *positionHashTable[S, V]) get(position *S, hash uint32) (value V) {
	mask := uint32(len(h.slots) - 1)
	for slot := hash & mask; uint(slot) < uint(len(h.slots)) && h.slots[slot] != 0; slot = (slot + 1) & mask {
		if held := h.slots[slot]; held^hash <= mask {
			if entry := h.entries.at(int(held&mask) - 1); entry.position == *position {
				return entry.value
			}
		}
	}
	return value
}

// set needs a table that is not full.
func (h *positionHashTable[S, V]) set(position *S, hash uint32, value V) {
	mask := uint32(len(h.slots) - 1)
	slot := hash & mask
	for ; h.slots[slot] != 0; slot = (slot + 1) & mask {
		if held := h.slots[slot]; held^hash <= mask {
			if entry := h.entries.at(int(held&mask) - 1); entry.position == *position {
				entry.value = value
				return
			}
		}
	}
	entry := h.entries.push()
	entry.position = *position
	entry.value = value
	entry.hash = hash
	h.slots[slot] = hash&^mask | uint32(h.entries.len())
}

func (h *positionHashTable[S, V]) full() bool {
	if len(h.slots) < cachedHashSlots {
		return h.entries.len() >= len(h.slots)/4
	}
	return h.entries.len() > len(h.slots)/2
}

func (h *positionHashTable[S, V]) grow() {
	size := 2 * len(h.slots)
	if size == 0 {
		size = firstHashSlots
	} else if size < cachedHashSlots {
		size *= 2
	}
	slots, mask := make([]uint32, size), uint32(size-1)
	for index := 0; index < h.entries.len(); index++ {
		hash := h.entries.at(index).hash
		slot := hash & mask
		for slots[slot] != 0 {
			slot = (slot + 1) & mask
		}
		slots[slot] = hash&^mask | uint32(index+1)
	}
	h.slots = slots
}
