//go:build go1.22

package find

// How a bank keeps and compares the values of its terms.

import (
	"math/bits"
	"slices"
)

const maxSample = 256

// A mask is a set of the sample's rows.
type mask [maxSample / 64]uint64

func maskOf(truths []int64) (m mask) {
	for i := range m {
		some, word := truths[min(64*i, len(truths)):min(64*i+64, len(truths))], int64(0)
		for j := len(some) - 1; j >= 0; j-- {
			word += word + some[j]
		}
		m[i] = uint64(word)
	}
	return m
}

func (m *mask) and(o *mask) mask { return mask{m[0] & o[0], m[1] & o[1], m[2] & o[2], m[3] & o[3]} }
func (m *mask) xor(o *mask) mask { return mask{m[0] ^ o[0], m[1] ^ o[1], m[2] ^ o[2], m[3] ^ o[3]} }

func (m *mask) within(o *mask) bool {
	return m[0]&^o[0] == 0 && m[1]&^o[1]|m[2]&^o[2]|m[3]&^o[3] == 0
}

func (m *mask) count() int {
	return bits.OnesCount64(m[0]) + bits.OnesCount64(m[1]) + bits.OnesCount64(m[2]) + bits.OnesCount64(m[3])
}

// A store is memory that each bank takes over from the one before it.
type store struct {
	blocks [][]int64
	used   int

	hashes []uint64 // of the columns so far, by open addressing
	count  int
}

const fewestHashes = 1 << 12

func (s *store) reset() {
	s.used, s.count = 0, 0
	s.hashes = slices.Grow(s.hashes[:0], fewestHashes)[:fewestHashes]
	clear(s.hashes)
}

// isNew adds a hash, and reports whether it was missing.
func (s *store) isNew(hash uint64) bool {
	hash = mix(hash) | 1<<63 // 0 is a free slot
	if !insert(s.hashes, hash) {
		return false
	}
	s.count++
	if 2*s.count > len(s.hashes) {
		old := s.hashes
		s.hashes = make([]uint64, 4*len(old))
		for _, hash := range old {
			if hash != 0 {
				insert(s.hashes, hash)
			}
		}
	}
	return true
}

func insert(slots []uint64, hash uint64) (isNew bool) {
	last := uint64(len(slots) - 1)
	i := hash & last
	for slots[i] != 0 && slots[i] != hash {
		i = (i + 1) & last
	}
	isNew = slots[i] == 0
	slots[i] = hash
	return isNew
}

const blockSize = 1 << 16

func (s *store) copyOf(numbers []int64) []int64 {
	if s.used%blockSize+len(numbers) > blockSize {
		s.used += blockSize - s.used%blockSize
	}
	if s.used/blockSize == len(s.blocks) {
		s.blocks = append(s.blocks, make([]int64, blockSize))
	}
	room := s.blocks[s.used/blockSize][s.used%blockSize:][:len(numbers):len(numbers)]
	s.used += copy(room, numbers)
	return room
}

var weights = func() (weights [maxSample]uint64) {
	for i := range weights {
		weights[i] = mix(uint64(i)) | 1
	}
	return weights
}()

// hash is linear: that of a sum of columns is the sum of their hashes.
func hash(numbers []int64) (sum uint64) {
	for i, x := range numbers {
		sum += uint64(x) * weights[uint8(i)]
	}
	return sum
}

func hashLists(lists [][]int64) (sum uint64) {
	for _, list := range lists {
		sum = mix(sum + hash(list) + uint64(len(list)))
	}
	return sum
}

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^0x9e3779b97f4a7c15, x^0xd1342543de82ef95)
	return high ^ low
}
