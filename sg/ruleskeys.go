//go:build go1.18
// +build go1.18

// The types of position that have a fast table. Needs rulespages.go and Go 1.18.

package sg

// positionKeys is the part of a table that depends on the type of its
// positions. It is chosen once: a type switch would cost as much as a lookup.
type positionKeys[S, V comparable] struct {
	point  func(position S) (x, y, z int64)
	get    func(position S) V
	number func(position S) uint64         // for integers only
	hashed func(position S, hash uint32) V // for what the pages lack
}

// keysOf leaves point and get nil if S is not one of the fast types.
func keysOf[S, V comparable](pages *pointPages[V], hashed func(position S, hash uint32) V) positionKeys[S, V] {
	keys := &positionKeys[S, V]{hashed: hashed}
	switch typed := any(keys).(type) {
	case *positionKeys[int, V]:
		useIntegerKeys(typed, pages)
	case *positionKeys[int8, V]:
		useIntegerKeys(typed, pages)
	case *positionKeys[int16, V]:
		useIntegerKeys(typed, pages)
	case *positionKeys[int32, V]:
		useIntegerKeys(typed, pages)
	case *positionKeys[int64, V]:
		useIntegerKeys(typed, pages)
	case *positionKeys[uint, V]:
		useIntegerKeys(typed, pages)
	case *positionKeys[uint8, V]:
		useIntegerKeys(typed, pages)
	case *positionKeys[uint16, V]:
		useIntegerKeys(typed, pages)
	case *positionKeys[uint32, V]:
		useIntegerKeys(typed, pages)
	case *positionKeys[uint64, V]:
		useIntegerKeys(typed, pages)
	case *positionKeys[uintptr, V]:
		useIntegerKeys(typed, pages)
	case *positionKeys[[2]int, V]:
		usePairKeys(typed, pages)
	case *positionKeys[[3]int, V]:
		useTripleKeys(typed, pages)
	case *positionKeys[string, V]:
		useTextKeys(typed)
	}
	return *keys
}

type builtInInteger interface {
	int | int8 | int16 | int32 | int64 | uint | uint8 | uint16 | uint32 | uint64 | uintptr
}

// Go inlines nothing into the closures of a function that it has inlined.
//
//go:noinline
func useIntegerKeys[I builtInInteger, V comparable](keys *positionKeys[I, V], pages *pointPages[V]) {
	keys.number = func(position I) uint64 { return uint64(position) }
	keys.point = func(position I) (x, y, z int64) { return int64(position), 0, 0 }
	keys.get = func(position I) V {
		if index := uint64(int64(position) - pages.box.lowX); pages.has(index) {
			return pages.get(index)
		}
		return keys.hashed(position, hashOfPoint(int64(position), 0, 0))
	}
}

//go:noinline
func usePairKeys[V comparable](keys *positionKeys[[2]int, V], pages *pointPages[V]) {
	keys.point = func(position [2]int) (x, y, z int64) { return int64(position[0]), int64(position[1]), 0 }
	keys.get = func(position [2]int) V {
		x, y := int64(position[0]), int64(position[1])
		if index := pages.box.index(x, y, 0); pages.has(index) {
			return pages.get(index)
		}
		return keys.hashed(position, hashOfPoint(x, y, 0))
	}
}

//go:noinline
func useTripleKeys[V comparable](keys *positionKeys[[3]int, V], pages *pointPages[V]) {
	keys.point = func(position [3]int) (x, y, z int64) {
		return int64(position[0]), int64(position[1]), int64(position[2])
	}
	keys.get = func(position [3]int) V {
		x, y, z := int64(position[0]), int64(position[1]), int64(position[2])
		if index := pages.box.index(x, y, z); pages.has(index) {
			return pages.get(index)
		}
		return keys.hashed(position, hashOfPoint(x, y, z))
	}
}

// A string stands at its hash, on a z that no page can reach.
//
//go:noinline
func useTextKeys[V comparable](keys *positionKeys[string, V]) {
	keys.point = func(position string) (x, y, z int64) { return int64(hashOfText(position)), 0, pointReach }
	keys.get = func(position string) V {
		return keys.hashed(position, hashOfPoint(int64(hashOfText(position)), 0, pointReach))
	}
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
