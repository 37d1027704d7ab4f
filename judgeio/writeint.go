package judgeio

import (
	"encoding/binary"
	"math/bits"
)

// WriteInt writes value in decimal, with nothing after it.
func (w *Writer) WriteInt(value int) {
	w.digitOr((*Writer).integer, uint64(value), value < 0)
}

// WriteInt64 writes value in decimal, with nothing after it.
func (w *Writer) WriteInt64(value int64) {
	w.digitOr((*Writer).integer, uint64(value), value < 0)
}

// WriteUint64 writes value in decimal, with nothing after it.
func (w *Writer) WriteUint64(value uint64) {
	w.digitOr((*Writer).integer, value, false)
}

// digitOr is the short path. Calling a parameter lets Go inline it.
func (w *Writer) digitOr(general func(*Writer, uint64, bool), size uint64, negative bool) {
	if pos := uint(w.used); size < 10 && pos < writerCapacity {
		w.buf[pos], w.used = '0'+byte(size), int(pos)+1
	} else {
		general(w, size, negative)
	}
}

// integer stores whole words; what spills past the number is overwritten later.
func (w *Writer) integer(size uint64, negative bool) {
	pos := uint(w.used)
	if pos >= writerCapacity {
		w.Flush()
		w.integer(size, negative) // cheaper than saving registers across Flush
		return
	}
	if negative {
		w.buf[pos], pos, size = '-', pos+1, -size
	}
	if size < 1e8 {
		w.used = int(w.putLeading(pos, w.eightDigits(size)))
		return
	}
	upper := size / 1e8
	last := w.eightDigits(size - upper*1e8)
	if upper < 1e8 {
		pos = w.putLeading(pos, w.eightDigits(upper))
	} else {
		top := upper / 1e8
		pos = w.putLeading(pos, uint64(w.fourDigits[top])<<32)
		pos = w.putEight(pos, w.eightDigits(upper-top*1e8))
	}
	w.used = int(w.putEight(pos, last))
}

// eightDigits returns the text of a value below 1e8, with leading zeros.
func (w *Writer) eightDigits(value uint64) uint64 {
	upper := uint32(value) / 1e4
	return uint64(w.fourDigits[upper]) | (uint64(w.fourDigits[uint32(value)-upper*1e4]) << 32)
}

func (w *Writer) putEight(pos uint, text uint64) uint {
	binary.LittleEndian.PutUint64(w.buf[uint16(pos):], text)
	return pos + 8
}

// putLeading drops the leading zeros: the low bytes whose low four bits are 0.
func (w *Writer) putLeading(pos uint, text uint64) uint {
	zeroBits := uint(bits.TrailingZeros64((text&0x0F0F0F0F0F0F0F0F)|(1<<56))) & 56
	return w.putEight(pos, text>>zeroBits) - zeroBits/8
}
