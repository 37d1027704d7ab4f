//go:build go1.18
// +build go1.18

// The types of position that have a fast table. Needs rulespages.go, ruleshash.go and Go 1.18.

package sg

// positionKeys holds a table's values, and the functions that depend on the
// type of its positions. They are chosen once: a type switch would cost as much
// as a lookup.
type positionKeys[S, V comparable] struct {
	get   func(position S) V
	point func(position S) (x, y, z int64)

	// These two are for integers only. filter returns a function that is false
	// for the numbers in a set of bits, and otherwise asks rest.
	number func(position S) uint64
	filter func(set *[]uint64, rest func(position S) bool) func(position S) bool

	*positionStore[S, V]
}

// A positionStore stands apart from the closures that use it, since the C++
// translation never frees a cycle of pointers.
type positionStore[S, V comparable] struct {
	pages  pointPages[V]
	hashed hashedPositions[S, V] // what the pages lack
}

// chooseKeys reports whether S is one of the fast types.
func chooseKeys[S, V comparable](keys *positionKeys[S, V]) bool {
	switch typed := any(keys).(type) {
	case *positionKeys[int, V]:
		useIntegerKeys(typed)
	case *positionKeys[int8, V]:
		useIntegerKeys(typed)
	case *positionKeys[int16, V]:
		useIntegerKeys(typed)
	case *positionKeys[int32, V]:
		useIntegerKeys(typed)
	case *positionKeys[int64, V]:
		useIntegerKeys(typed)
	case *positionKeys[uint, V]:
		useIntegerKeys(typed)
	case *positionKeys[uint8, V]:
		useIntegerKeys(typed)
	case *positionKeys[uint16, V]:
		useIntegerKeys(typed)
	case *positionKeys[uint32, V]:
		useIntegerKeys(typed)
	case *positionKeys[uint64, V]:
		useIntegerKeys(typed)
	case *positionKeys[uintptr, V]:
		useIntegerKeys(typed)
	case *positionKeys[[2]int, V]:
		usePairKeys(typed)
	case *positionKeys[[3]int, V]:
		useTripleKeys(typed)
	case *positionKeys[string, V]:
		useTextKeys(typed)
	}
	return keys.get != nil
}

type builtInInteger interface {
	int | int8 | int16 | int32 | int64 | uint | uint8 | uint16 | uint32 | uint64 | uintptr
}

// Go inlines nothing into the closures of a function that it has inlined.
//
//go:noinline
func useIntegerKeys[I builtInInteger, V comparable](keys *positionKeys[I, V]) {
	store := keys.positionStore
	keys.number = func(position I) uint64 { return uint64(position) }
	keys.filter = filterIntegers[I]
	keys.point = func(position I) (x, y, z int64) { return int64(position), 0, 0 }
	keys.get = func(position I) V {
		if index := uint64(int64(position) - store.pages.box.lowX); store.pages.has(index) {
			return store.pages.get(index)
		}
		return store.hashed.get(position, hashOfPoint(int64(position), 0, 0))
	}
}

//go:noinline
func filterIntegers[I builtInInteger](set *[]uint64, rest func(position I) bool) func(position I) bool {
	return func(position I) bool {
		n, words := uint64(position), *set
		return (n/64 >= uint64(len(words)) || words[n/64]>>(n%64)&1 == 0) && rest(position)
	}
}

//go:noinline
func usePairKeys[V comparable](keys *positionKeys[[2]int, V]) {
	store := keys.positionStore
	keys.point = func(position [2]int) (x, y, z int64) { return int64(position[0]), int64(position[1]), 0 }
	keys.get = func(position [2]int) V {
		x, y := int64(position[0]), int64(position[1])
		if index := store.pages.box.index(x, y, 0); store.pages.has(index) {
			return store.pages.get(index)
		}
		return store.hashed.get(position, hashOfPoint(x, y, 0))
	}
}

//go:noinline
func useTripleKeys[V comparable](keys *positionKeys[[3]int, V]) {
	store := keys.positionStore
	keys.point = func(position [3]int) (x, y, z int64) {
		return int64(position[0]), int64(position[1]), int64(position[2])
	}
	keys.get = func(position [3]int) V {
		x, y, z := int64(position[0]), int64(position[1]), int64(position[2])
		if index := store.pages.box.index(x, y, z); store.pages.has(index) {
			return store.pages.get(index)
		}
		return store.hashed.get(position, hashOfPoint(x, y, z))
	}
}

// A string stands at its hash, on a z that no page can reach.
//
//go:noinline
func useTextKeys[V comparable](keys *positionKeys[string, V]) {
	store := keys.positionStore
	keys.point = func(position string) (x, y, z int64) { return int64(hashOfText(position)), 0, pointReach }
	keys.get = func(position string) V {
		return store.hashed.get(position, hashOfPoint(int64(hashOfText(position)), 0, pointReach))
	}
}
