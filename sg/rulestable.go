//go:build go1.18
// +build go1.18

// The table of positions that the solvers share. Needs ruleskeys.go, ruleslist.go and Go 1.18.

package sg

// A positionTable maps positions to values, where the zero V means unknown.
// Built-in integers, [2]int and [3]int live in pages while they lie close
// together, and otherwise, like strings, in a hash table. Any other S is the
// key of a Go map.
type positionTable[S, V comparable] struct {
	keys  positionKeys[S, V]
	pages pointPages[V]

	// Open addressing. A slot holds an index into entries, plus one, in the
	// bits below len(slots), and more of the hash in the rest.
	slots   []uint32
	entries chunkedList[positionEntry[S, V]]

	others map[S]V
}

type positionEntry[S, V comparable] struct {
	position S
	value    V
	hash     uint32
}

const fewestPositionSlots = 256

func newPositionTable[S, V comparable]() *positionTable[S, V] {
	t := new(positionTable[S, V])
	if t.keys = keysOf(&t.pages, t.hashed); t.keys.get != nil {
		t.slots = make([]uint32, fewestPositionSlots)
		return t
	}
	others := map[S]V{}
	t.others, t.keys.get = others, func(position S) V { return others[position] }
	return t
}

// count returns the number of positions that were set.
func (t *positionTable[S, V]) count() int {
	return t.pages.count + t.entries.length + len(t.others)
}

func (t *positionTable[S, V]) get(position S) V {
	return t.keys.get(position)
}

func (t *positionTable[S, V]) hashed(position S, hash uint32) (value V) {
	mask := uint32(len(t.slots) - 1)
	for slot := hash & mask; t.slots[slot] != 0; slot = (slot + 1) & mask {
		if held := t.slots[slot]; held^hash <= mask {
			if entry := t.entries.at(int(held&mask) - 1); entry.position == position {
				return entry.value
			}
		}
	}
	return value
}

func (t *positionTable[S, V]) set(position S, value V) {
	if t.others != nil {
		t.others[position] = value
		return
	}
	x, y, z := t.keys.point(position)
	if index := t.pages.box.index(x, y, z); t.pages.has(index) || t.pages.addPage(index) {
		t.pages.set(index, value)
		return
	}
	hash, mask := hashOfPoint(x, y, z), uint32(len(t.slots)-1)
	slot := hash & mask
	for ; t.slots[slot] != 0; slot = (slot + 1) & mask {
		if held := t.slots[slot]; held^hash <= mask {
			if entry := t.entries.at(int(held&mask) - 1); entry.position == position {
				entry.value = value
				return
			}
		}
	}
	t.entries.push(positionEntry[S, V]{position, value, hash})
	t.slots[slot] = hash&^mask | uint32(t.entries.length)
	if t.entries.length > len(t.slots)/2 && !t.moveToPages() {
		t.rehash(2 * len(t.slots))
	}
}

func (t *positionTable[S, V]) rehash(size int) {
	slots, mask := make([]uint32, size), uint32(size-1)
	for entry := 0; entry < t.entries.length; entry++ {
		hash := t.entries.at(entry).hash
		slot := hash & mask
		for slots[slot] != 0 {
			slot = (slot + 1) & mask
		}
		slots[slot] = hash&^mask | uint32(entry+1)
	}
	t.slots = slots
}

// moveToPages empties the hash table into new pages, if they are worth it.
func (t *positionTable[S, V]) moveToPages() bool {
	if t.entries.length < t.pages.count/16 { // too few to pay for copying the rest
		return false
	}
	pages, ok := newPointPages(t.count(), func(visit func(x, y, z int64, value V) bool) bool {
		for i := t.entries.length - 1; i >= 0; i-- {
			entry := t.entries.at(i)
			if x, y, z := t.keys.point(entry.position); !visit(x, y, z, entry.value) {
				return false
			}
		}
		return t.pages.all(visit)
	})
	if ok {
		t.pages, t.slots, t.entries = pages, make([]uint32, fewestPositionSlots), chunkedList[positionEntry[S, V]]{}
	}
	return ok
}
