// Nimber multiplication. Needs no other file.

package nim

import "sync"

// The nimbers below 2^16 form a field, so they multiply through logarithms.
const (
	nimberUnits = 1<<16 - 1 // how many of them are not 0

	// The powers of nimberBase are all the units, and its cube is 2^15. Thus a
	// further factor 2^15 is a short step in nimberPowers, within the cache line.
	nimberBase    = 15417
	nimberLogHalf = 3

	// nimberLogZero stands for the logarithm of 0. It lies past all true ones,
	// steps included, where nimberPowers holds zeros.
	nimberLogZero = 1<<16 + 2*nimberLogHalf
)

// The nimbers below 2^8 form a field too, with logarithms of its own.
const (
	nimberByteUnits   = 1<<8 - 1
	nimberByteLogZero = 3 * nimberByteUnits // past any sum of three true ones
)

var (
	nimberTablesOnce sync.Once
	nimberLogs       [1 << 16]uint16
	nimberPowers     [nimberLogZero + 2*nimberLogHalf + 1]uint16
	nimberByteLogs   [1 << 8]uint16
	nimberBytePowers [1 << 16]uint8 // mostly unused, but any uint16 is an index
)

// Product returns the nimber product of a and b: the multiplication that makes
// a field with xor as its addition. In a coin-turning game that is the product
// of two games, the coin at (x, y) is worth Product(g1(x), g2(y)).
//
// It runs in O(1) and is safe for concurrent use. The first call fills 256 KB
// of tables.
func Product(a, b uint64) uint64 {
	nimberTablesOnce.Do(fillNimberTables)
	if a|b < 1<<16 {
		return uint64(smallNimberProduct(uint32(a), uint32(b)))
	}

	// Karatsuba: with Y = 2^32, whose nimber square is Y + 2^31,
	// (a1 Y + a0)(b1 Y + b0) = (mixed + low) Y + low + high 2^31.
	a0, a1, b0, b1 := uint32(a), uint32(a>>32), uint32(b), uint32(b>>32)
	low := joinNimberHalves(nimberLog(a0, b0), nimberLog(a0^a0>>16, b0^b0>>16), nimberLog(a0>>16, b0>>16))
	a0, b0 = a0^a1, b0^b1
	mixed := joinNimberHalves(nimberLog(a0, b0), nimberLog(a0^a0>>16, b0^b0>>16), nimberLog(a0>>16, b0>>16))
	high := joinNimberHalvesScaled(nimberLog(a1, b1), nimberLog(a1^a1>>16, b1^b1>>16), nimberLog(a1>>16, b1>>16))
	return uint64(mixed^low)<<32 | uint64(low^high)
}

// smallNimberProduct multiplies nimbers below 2^16 by Karatsuba on bytes. Its
// tables stay in the fastest cache, so it beats one look-up in nimberPowers.
func smallNimberProduct(a, b uint32) uint32 {
	a0, a1, b0, b1 := uint8(a), uint8(a>>8), uint8(b), uint8(b>>8)
	low := nimberBytePowers[nimberByteLogs[a0]+nimberByteLogs[b0]]
	mixed := nimberBytePowers[nimberByteLogs[a0^a1]+nimberByteLogs[b0^b1]]
	high := nimberBytePowers[nimberByteLogs[a1]+nimberByteLogs[b1]+nimberByteLogs[1<<7]]
	return uint32(mixed^low)<<8 | uint32(low^high)
}

// nimberLog returns the logarithm of the product of the low halves of a and b.
// Adding the carry back reduces it modulo 2^16-1, which keeps the table small
// enough for the cache.
func nimberLog(a, b uint32) uint32 {
	if uint16(a) == 0 || uint16(b) == 0 {
		return nimberLogZero
	}
	sum := uint32(nimberLogs[uint16(a)]) + uint32(nimberLogs[uint16(b)])
	return sum&nimberUnits + sum>>16
}

// joinNimberHalves is Karatsuba one size down, from the logarithms of its
// three products: X = 2^16, and X² = X + h for h = 2^15.
func joinNimberHalves(low, mixed, high uint32) uint32 {
	lowProduct := nimberPowers[low]
	return uint32(nimberPowers[mixed]^lowProduct)<<16 | uint32(lowProduct^nimberPowers[high+nimberLogHalf])
}

// joinNimberHalvesScaled also multiplies by 2^31 = hX. Written out, that makes
// (h mixed + h² high) X + h² (mixed + low).
func joinNimberHalvesScaled(low, mixed, high uint32) uint32 {
	const h = nimberLogHalf
	return uint32(nimberPowers[mixed+h]^nimberPowers[high+2*h])<<16 | uint32(nimberPowers[mixed+2*h]^nimberPowers[low+2*h])
}

func fillNimberTables() {
	// Multiplying by the base is linear, so two tables of a byte each do it.
	var byLow, byHigh [256]uint16
	for bit := 1; bit < 256; bit *= 2 {
		low := nimberProductByHalves(uint16(bit), nimberBase, 16)
		high := nimberProductByHalves(uint16(bit<<8), nimberBase, 16)
		for rest := 0; rest < bit; rest++ {
			byLow[bit+rest], byHigh[bit+rest] = low^byLow[rest], high^byHigh[rest]
		}
	}
	power := uint16(1)
	for exponent := uint16(0); exponent < nimberUnits; exponent++ {
		nimberPowers[exponent], nimberLogs[power] = power, exponent
		power = byLow[power&255] ^ byHigh[power>>8]
	}
	copy(nimberPowers[nimberUnits:nimberLogZero], nimberPowers[:])

	// Every 257th power is a byte.
	for exponent := 0; exponent < nimberByteLogZero; exponent++ {
		log := exponent % nimberByteUnits
		power := uint8(nimberPowers[257*log])
		nimberBytePowers[exponent], nimberByteLogs[power] = power, uint16(log)
	}
	nimberByteLogs[0] = nimberByteLogZero
}

// nimberProductByHalves multiplies nimbers of width bits without tables.
func nimberProductByHalves(a, b uint16, width uint) uint16 {
	if a < 2 || b < 2 {
		return a * b
	}
	half := width / 2
	mask := uint16(1)<<half - 1
	low := nimberProductByHalves(a&mask, b&mask, half)
	mixed := nimberProductByHalves(a&mask^a>>half, b&mask^b>>half, half)
	high := nimberProductByHalves(a>>half, b>>half, half)
	return (mixed^low)<<half | (low ^ nimberProductByHalves(high, 1<<(half-1), half))
}
