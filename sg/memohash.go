// Hash functions for the memo. Needs no other file.

package sg

func hashOfText(text string) uint64 {
	hash, last := uint64(len(text)), len(text)-8
	if last < 0 {
		for i := 0; i < len(text); i++ {
			hash = hash<<8 | uint64(text[i])
		}
		return stirHash(hash, 0)
	}
	for i := 0; i < last; i += 8 {
		hash = stirHash(hash, firstWordOf(text[i:]))
	}
	return stirHash(hash, firstWordOf(text[last:])) // it may overlap the one before
}

func firstWordOf(text string) uint64 {
	_ = text[7]
	return uint64(text[0]) | uint64(text[1])<<8 | uint64(text[2])<<16 | uint64(text[3])<<24 |
		uint64(text[4])<<32 | uint64(text[5])<<40 | uint64(text[6])<<48 | uint64(text[7])<<56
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
