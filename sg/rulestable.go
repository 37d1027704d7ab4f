//go:build go1.18
// +build go1.18

// The table of positions that the solvers share. Needs ruleskeys.go and Go 1.18.

package sg

// A positionTable maps positions to values, where the zero V means unknown.
// Built-in integers, [2]int and [3]int live in pages while they lie close
// together, and otherwise, like strings, in a hash table. Any other S is the
// key of a Go map.
type positionTable[S, V comparable] struct {
	positionKeys[S, V]
	others map[S]V
}

func newPositionTable[S, V comparable]() *positionTable[S, V] {
	t := new(positionTable[S, V])
	if t.positionStore = new(positionStore[S, V]); chooseKeys(&t.positionKeys) {
		t.hashed.reset()
	} else {
		others := map[S]V{}
		t.others, t.get = others, func(position S) V { return others[position] }
	}
	return t
}

// count returns the number of positions that were set.
func (t *positionTable[S, V]) count() int {
	return t.pages.count + t.hashed.entries.length + len(t.others)
}

// expect shapes the pages for a position that is being solved. It is set last,
// and without this the box would be outgrown many times on the way there.
func (t *positionTable[S, V]) expect(position S) {
	if t.others == nil {
		x, y, z := t.point(position)
		t.pages.expected[0].cover(x)
		t.pages.expected[1].cover(y)
		t.pages.expected[2].cover(z)
	}
}

func (t *positionTable[S, V]) set(position S, value V) {
	if t.others != nil {
		t.others[position] = value
		return
	}
	x, y, z := t.point(position)
	if index := t.pages.box.index(x, y, z); t.pages.has(index) || index != outsideTheBox && t.pages.addPage(index) {
		t.pages.set(index, value)
	} else if t.hashed.set(position, hashOfPoint(x, y, z), value) && !t.moveToPages() {
		t.hashed.grow()
	}
}

// moveToPages empties the hash table into new pages, if they are worth it.
func (t *positionTable[S, V]) moveToPages() bool {
	entries := &t.hashed.entries
	if entries.length < t.pages.count/16 { // too few to pay for copying the rest
		return false
	}
	pages, ok := t.pages.rebuilt(t.count(), func(visit func(x, y, z int64, value V) bool) bool {
		for i := entries.length - 1; i >= 0; i-- {
			entry := entries.at(i)
			if x, y, z := t.point(entry.position); !visit(x, y, z, entry.value) {
				return false
			}
		}
		return t.pages.all(visit)
	})
	if ok {
		t.pages = pages
		t.hashed.reset()
	}
	return ok
}
