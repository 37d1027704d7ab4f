// Strings. Many may share one block.

//: checkIndex
INLINE u64 checkIndex(Int i, u32 size) { if (u64(i.v) >= size) panic("index out of range"); return i.v; }

//: checkBounds
INLINE void checkBounds(Int low, Int high, u32 most) { if (u64(high.v) > most || u64(low.v) > u64(high.v)) panic("slice bounds out of range"); }

//: String
struct String {
	const char* p;
	u32 len;
	OWNER(String, p = b.p; len = b.len;)
	INLINE String() : p(0), len(0) {}
	template <u32 N> INLINE String(const char (&literal)[N]) : p(literal), len(N - 1) {}
};

//: newString
String newString(const void* bytes, u32 size, u64 spare = 0) {
	String s;
	s.owner.block = newBlock(size + spare, 1);
	s.p = (char*)(s.owner.block + 1);
	s.len = s.owner.block->itemsUsed = size;
	moveBytes(s.owner.block + 1, bytes, size);
	return s;
}

//: stringsAreJoined extend native_OpenFile
// No string sees the bytes past itemsUsed. So one that ends there grows in
// place, which makes a + b + c one allocation, and a loop of += linear. A
// slice's block, which a string may view, leaves itemsUsed 0.
String operator+(const String& a, const String& b) {
	Block* block = a.owner.block;
	bool fits = block && block->itemsUsed && a.p + a.len == (char*)(block + 1) + block->itemsUsed && b.len <= block->itemCount - block->itemsUsed;
	String s = fits ? a : newString(a.p, a.len, u64(b.len) + a.len / 4 + 12);
	moveBytes((char*)s.p + s.len, b.p, b.len);
	s.len += b.len;
	s.owner.block->itemsUsed += b.len;
	return s;
}

//: extend
INLINE void extend(String& a, const String& b) { a = a + b; }

//: byteAt
INLINE Uint8 byteAt(const String& s, Int i) { return s.p[checkIndex(i, s.len)]; }

//: knownByte
// The translator has found i to be in range.
INLINE Uint8 knownByte(const String& s, Int i) { return s.p[i.v]; }

//: len+String
INLINE Int len(const String& s) { return s.len; }

//: stringsAreCompared
INLINE bool operator==(const String& a, const String& b) { return a.len == b.len && !compareBytes(a.p, b.p, a.len); }

//: stringsAreOrdered
inline bool operator<(const String& a, const String& b) {
	int order = compareBytes(a.p, b.p, a.len < b.len ? a.len : b.len);
	return order ? order < 0 : a.len < b.len;
}
INLINE bool operator>(const String& a, const String& b) { return b < a; }
INLINE bool operator<=(const String& a, const String& b) { return !(b < a); }
INLINE bool operator>=(const String& a, const String& b) { return !(a < b); }

//: reslice+String
INLINE void reslice(String& s, Int low, Int high) { checkBounds(low, high, s.len); s.p += low.v; s.len = high.v - low.v; }

//: panicWith
NORETURN inline void panicWith(const String& text) { panic(text.len ? text.p : "", text.len); }

//: digitsBefore
inline char* digitsBefore(char* end, u64 bits, bool negative) {
	if (negative) bits = 0 - bits;
	do *--end = '0' + bits % 10; while (bits /= 10);
	if (negative) *--end = '-';
	return end;
}

//: decimal
inline String decimal(u64 bits, bool negative) {
	char text[21], *start = digitsBefore(text + 21, bits, negative);
	return newString(start, text + 21 - start, 12);
}
template <class T, class U> INLINE String decimal(Num<T, U> n) { return decimal(n.v, n < 0); }
