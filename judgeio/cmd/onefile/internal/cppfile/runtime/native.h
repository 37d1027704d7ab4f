//: nativeSqrt
Float64 nativeSqrt(Float64 x);

//: nativeFloor
Float64 nativeFloor(Float64 x);

//: nativeMod
Float64 nativeMod(Float64 x, Float64 y);

//: nativeFloat64bits nativeFloat64frombits
union FloatBits { double value; u64 bits; };
INLINE Uint64 nativeFloat64bits(Float64 x) { FloatBits u; u.value = x.v; return u.bits; }
INLINE Float64 nativeFloat64frombits(Uint64 b) { FloatBits u; u.bits = b.v; return u.value; }

//: nativeLen64
INLINE Int nativeLen64(Uint64 x) {
#ifdef __GNUC__
	return x.v ? 64 - __builtin_clzll(x.v) : 0;
#else
	int n = 0;
	while (n < 64 && x.v >> n) n++;
	return n;
#endif
}

//: nativeTrailingZeros64
INLINE Int nativeTrailingZeros64(Uint64 x) {
#ifdef __GNUC__
	return x.v ? __builtin_ctzll(x.v) : 64;
#else
	int n = 0;
	while (n < 64 && !(x.v >> n & 1)) n++;
	return n;
#endif
}
