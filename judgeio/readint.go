package judgeio

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"strconv"
)

// Int reads an integer that fits in an int, which has 32 bits on some judges.
func (r *Reader) Int() int {
	const most = 1<<(bits.UintSize-1) - 1
	return int(r.digitOr((*Reader).integer, -most-1, most))
}

// IntIn reads an integer from lo to hi, inclusive, and refuses any other.
func (r *Reader) IntIn(lo, hi int) int {
	return int(r.digitOr((*Reader).integer, int64(lo), int64(hi)))
}

// Int64 reads an integer that fits in an int64.
func (r *Reader) Int64() int64 {
	return r.digitOr((*Reader).integer, math.MinInt64, math.MaxInt64)
}

// Int64In reads an integer from lo to hi, inclusive, and refuses any other.
func (r *Reader) Int64In(lo, hi int64) int64 {
	return r.digitOr((*Reader).integer, lo, hi)
}

// Count reads how many there are of something: from 0 to math.MaxInt32.
func (r *Reader) Count() int {
	return int(r.digitOr((*Reader).integer, 0, math.MaxInt32))
}

// Natural reads an integer from 0 to math.MaxInt64, such as the size of a heap.
func (r *Reader) Natural() int64 {
	return r.digitOr((*Reader).integer, 0, math.MaxInt64)
}

// digitOr is the short path, for one digit between ASCII spaces. Calling a
// parameter, not a method, keeps it just small enough for Go to inline.
func (r *Reader) digitOr(general func(*Reader, int64, int64) int64, lo, hi int64) int64 {
	text := r.buf[uint16(r.pos):]
	if digit := int64(text[1] - '0'); isASCIISpace[text[2]] && digit <= 9 && isSpaceButCR[text[0]] && lo <= digit && digit <= hi {
		r.pos += 2
		return digit
	}
	return general(r, lo, hi)
}

// integer is the fast path, for a good number that lies whole in the buffer
// between ASCII spaces.
func (r *Reader) integer(lo, hi int64) int64 {
	pos := uint16(r.pos)
	if isSpaceButCR[r.buf[pos]] {
		pos++
	}
	for r.buf[pos] <= ' ' {
		if r.buf[pos] == '\r' && r.buf[pos+1] == '\n' {
			pos++
		} else if !isSpaceButCR[r.buf[pos]] {
			break
		}
		pos++
		if digit := int64(r.buf[pos] - '0'); isASCIISpace[r.buf[pos+1]] && digit <= 9 && lo <= digit && digit <= hi {
			r.pos = int(pos) + 1
			return digit
		}
	}
	var sign int64
	if r.buf[pos] == '-' {
		sign, pos = -1, pos+1
	}
	text := r.buf[pos:][:32]
	var size uint64
	var length uint
	if first := digitLanes(text); nonDigitLanes(first) != 0 {
		size, length = leadingLanes(first)
		if length == 0 {
			return r.integerSlowly(lo, hi)
		}
	} else if second := digitLanes(text[8:]); nonDigitLanes(second) != 0 {
		size, length = leadingLanes(second)
		size, length = size+joinLanes(first)*powersOfTen[length&7], length+8
	} else {
		// Up to three digits more, unrolled for speed.
		size, length = joinLanes(first)*1e8+joinLanes(second), 16
		if text[16]-'0' <= 9 {
			size, length = size*10+uint64(text[16]-'0'), 17
			if text[17]-'0' <= 9 {
				size, length = size*10+uint64(text[17]-'0'), 18
				if text[18]-'0' <= 9 {
					size, length = size*10+uint64(text[18]-'0'), 19
					if int64(size) < 0 {
						return r.integerSlowly(lo, hi)
					}
				}
			}
		}
	}
	value := (int64(size) ^ sign) - sign
	if !isASCIISpace[text[length&31]] || value < lo || value > hi {
		return r.integerSlowly(lo, hi)
	}
	r.pos = int(pos) + int(length)
	return value
}

var powersOfTen = [8]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7}

// digitLanes loads eight bytes, the first lowest, with '0'..'9' turned to 0..9.
func digitLanes(text []byte) uint64 {
	return binary.LittleEndian.Uint64(text) ^ 0x3030303030303030
}

// nonDigitLanes sets the top bit of the first lane above 9, and of none before.
func nonDigitLanes(lanes uint64) uint64 {
	return ((lanes + 0x7676767676767676) | lanes) & 0x8080808080808080
}

// leadingLanes returns the value and the number of the first digits, up to 7.
// The shift drops what follows them and brings in leading zeros.
func leadingLanes(lanes uint64) (value uint64, count uint) {
	stop := uint(bits.TrailingZeros64(nonDigitLanes(lanes) | (1 << 63)))
	return joinLanes((lanes << 8) << (^stop & 63)), stop / 8
}

// joinLanes returns the value of eight digits. Each product merges neighbours:
// into two digits, then four, then eight.
func joinLanes(lanes uint64) uint64 {
	lanes = ((lanes * (10<<8 + 1)) >> 8) & 0x00FF00FF00FF00FF
	lanes = ((lanes * (100<<16 + 1)) >> 16) & 0x0000FFFF0000FFFF
	return (lanes * (10000<<32 + 1)) >> 32
}

// integerSlowly takes the rest: refills, odd spacing, rare forms and errors.
func (r *Reader) integerSlowly(lo, hi int64) int64 {
	size, negative, fits := r.signAndSize()
	value := int64(size)
	if negative {
		value = -value
	}
	if overflows := !fits || (size != 0 && negative != (value < 0)); overflows || value < lo || value > hi {
		r.failToken(fmt.Sprintf("is out of range %d..%d", lo, hi))
	}
	return value
}

func (r *Reader) signAndSize() (size uint64, negative, fits bool) {
	r.startToken()
	for more := true; more && len(r.token) < 2*maxQuotedBytes; {
		more = r.extendToken()
		// Leading zeros past the quoted ones take no room.
		if head := maxQuotedBytes + 1; len(r.token) > head && len(bytes.Trim(r.token[:head], "+-0")) == 0 {
			r.token = append(r.token[:head], bytes.TrimLeft(r.token[head:], "0")...)
		}
	}
	digits, negative := r.token, r.token[0] == '-'
	if negative || digits[0] == '+' {
		digits = digits[1:]
	}
	size, err := strconv.ParseUint(string(digits), 10, 64)
	if err != nil && err.(*strconv.NumError).Err == strconv.ErrSyntax {
		r.failToken("is not an integer")
	}
	return size, negative, err == nil
}
