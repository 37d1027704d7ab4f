//go:build go1.18
// +build go1.18

// Values of positions that lie far apart. Needs ruleslist.go and Go 1.18.

package sg

// hashedPositions is a hash table with open addressing. A slot holds an index
// into entries, plus one, in the bits below len(slots), and the rest of the hash.
type hashedPositions[S, V comparable] struct {
	slots   []uint32
	entries chunkedList[hashedPosition[S, V]]
}

type hashedPosition[S, V comparable] struct {
	position S
	value    V
	hash     uint32
}

// Below cachedSlots a table is kept sparser: empty slots cost less than collisions.
const cachedSlots = 1 << 14

func (h *hashedPositions[S, V]) reset() {
	*h = hashedPositions[S, V]{slots: make([]uint32, 1024)}
}

func (h *hashedPositions[S, V]) get(position S, hash uint32) (value V) {
	mask := uint32(len(h.slots) - 1)
	for slot := hash & mask; h.slots[slot] != 0; slot = (slot + 1) & mask {
		if held := h.slots[slot]; held^hash <= mask {
			if entry := h.entries.at(int(held&mask) - 1); entry.position == position {
				return entry.value
			}
		}
	}
	return value
}

// set reports whether the table must now grow.
func (h *hashedPositions[S, V]) set(position S, hash uint32, value V) (full bool) {
	mask := uint32(len(h.slots) - 1)
	slot := hash & mask
	for ; h.slots[slot] != 0; slot = (slot + 1) & mask {
		if held := h.slots[slot]; held^hash <= mask {
			if entry := h.entries.at(int(held&mask) - 1); entry.position == position {
				entry.value = value
				return false
			}
		}
	}
	entry := h.entries.extend()
	entry.position, entry.value, entry.hash = position, value, hash
	h.slots[slot] = hash&^mask | uint32(h.entries.length)
	return h.entries.length > len(h.slots)/2 || len(h.slots) < cachedSlots && h.entries.length >= len(h.slots)/4
}

func (h *hashedPositions[S, V]) grow() {
	size := 2 * len(h.slots)
	if size < cachedSlots {
		size *= 2
	}
	slots, mask := make([]uint32, size), uint32(size-1)
	for index := 0; index < h.entries.length; index++ {
		hash := h.entries.at(index).hash
		slot := hash & mask
		for slots[slot] != 0 {
			slot = (slot + 1) & mask
		}
		slots[slot] = hash&^mask | uint32(index+1)
	}
	h.slots = slots
}

func hashOfText(text string) uint64 {
	hash := uint64(len(text))
	for ; len(text) >= 8; text = text[8:] {
		hash = stirHash(hash, uint64(text[0])|uint64(text[1])<<8|uint64(text[2])<<16|uint64(text[3])<<24|
			uint64(text[4])<<32|uint64(text[5])<<40|uint64(text[6])<<48|uint64(text[7])<<56)
	}
	var rest uint64
	for i := 0; i < len(text); i++ {
		rest = rest<<8 | uint64(text[i])
	}
	return stirHash(hash, rest)
}

func hashOfPoint(x, y, z int64) uint32 {
	hash := stirHash(uint64(y)*0xD6E8FEB86659FD93+uint64(z)*0xA0761D6478BD642F, uint64(x))
	return uint32(stirHash(hash, 0))
}

// stirHash carries each bit upwards by a product, and then down again.
func stirHash(hash, word uint64) uint64 {
	hash = (hash + word) * 0x9E3779B97F4A7C15
	return hash ^ hash>>32
}
