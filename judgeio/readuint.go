package judgeio

import "math/bits"

// Uint64 reads an integer that fits in a uint64.
func (r *Reader) Uint64() uint64 {
	return uint64(r.digitOr((*Reader).unsigned, 0, 9))
}

// unsigned is integer without sign or bounds, and returns the bits of a uint64.
// It does not branch on 19 or 20 digits, which on random values is a coin toss.
func (r *Reader) unsigned(_, _ int64) int64 {
	pos := uint16(r.pos)
	if isSpaceButCR[r.buf[pos]] {
		pos++
	} else if r.buf[pos] == '\r' && r.buf[pos+1] == '\n' {
		pos += 2
	}
	text := r.buf[pos:][:32]
	if first := digitLanes(text); first&255 > 9 {
		if r.More() && r.buf[r.pos]-'0' <= 9 {
			return r.unsigned(0, 0) // once at most: odd spacing is now behind
		}
	} else if nonDigitLanes(first) != 0 {
		// The processor foresees where this loop ends, and starts on the next number.
		size, end := first&255, int(pos)+1
		for first >>= 8; first&255 <= 9; first >>= 8 {
			size, end = size*10+(first&255), end+1
		}
		if isASCIISpace[uint8(first)^'0'] {
			r.pos = end
			return int64(size)
		}
	} else if second := digitLanes(text[8:]); nonDigitLanes(second) != 0 {
		if rest, length := leadingLanes(second); isASCIISpace[text[8+(length&7)]] {
			r.pos = int(pos) + 8 + int(length)
			return int64(joinLanes(first)*powersOfTen[length&7] + rest)
		}
	} else {
		rest, length := leadingLanes(digitLanes(text[16:]))
		over, size := bits.Mul64(joinLanes(first)*1e8+joinLanes(second), powersOfTen[length&7])
		size += rest
		if over == 0 && size >= rest && isASCIISpace[text[16+(length&7)]] {
			r.pos = int(pos) + 16 + int(length)
			return int64(size)
		}
	}
	return int64(r.unsignedSlowly())
}

func (r *Reader) unsignedSlowly() uint64 {
	size, negative, fits := r.signAndSize()
	if !fits || (negative && size != 0) {
		r.failToken("is out of range 0..18446744073709551615")
	}
	return size
}
