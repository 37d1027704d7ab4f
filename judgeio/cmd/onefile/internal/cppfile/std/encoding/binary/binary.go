// Package binary stands in for the standard one in C++.
package binary

type (
	littleEndian struct{}
	bigEndian    struct{}
)

var (
	LittleEndian littleEndian
	BigEndian    bigEndian
)

// Each of these checks the last index first, so that a compiler can drop the
// other checks and move all eight bytes at once.

func (littleEndian) Uint64(b []byte) uint64 {
	top := uint64(b[7]) << 56
	return top | uint64(b[6])<<48 | uint64(b[5])<<40 | uint64(b[4])<<32 |
		uint64(b[3])<<24 | uint64(b[2])<<16 | uint64(b[1])<<8 | uint64(b[0])
}

func (bigEndian) Uint64(b []byte) uint64 {
	bottom := uint64(b[7])
	return bottom | uint64(b[6])<<8 | uint64(b[5])<<16 | uint64(b[4])<<24 |
		uint64(b[3])<<32 | uint64(b[2])<<40 | uint64(b[1])<<48 | uint64(b[0])<<56
}

func (littleEndian) PutUint64(b []byte, v uint64) {
	for i := 7; i >= 0; i-- {
		b[i] = byte(v >> (8 * i))
	}
}
