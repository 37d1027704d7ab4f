//: native_Sqrt
Float64 native_Sqrt(Float64 x);

//: native_Floor
Float64 native_Floor(Float64 x);

//: native_Mod
Float64 native_Mod(Float64 x, Float64 y);

//: native_Float64bits native_Float64frombits FloatBits
union FloatBits { double value; u64 bits; };
INLINE Uint64 native_Float64bits(Float64 x) { FloatBits u; u.value = x.v; return u.bits; }
INLINE Float64 native_Float64frombits(Uint64 b) { FloatBits u; u.bits = b.v; return u.value; }

//: native_Len64
INLINE Int native_Len64(Uint64 x) {
#ifdef __GNUC__
	return x.v ? 64 - __builtin_clzll(x.v) : 0;
#else
	int n = 0;
	while (n < 64 && x.v >> n) n++;
	return n;
#endif
}

//: native_TrailingZeros64
INLINE Int native_TrailingZeros64(Uint64 x) {
#ifdef __GNUC__
	return x.v ? __builtin_ctzll(x.v) : 64;
#else
	int n = 0;
	while (n < 64 && !(x.v >> n & 1)) n++;
	return n;
#endif
}

//: native_IndexByte
Int native_IndexByte(const Slice<Uint8>& s, Uint8 c);
