// Go's numbers. Each keeps its raw value in v.

//: Num
// An integer that wraps around and is never promoted. U is unsigned, and at
// least as wide as T and int.
#define ASSIGN(op) INLINE void operator op##=(Num b) { *this = *this op b; }
#define WRAP(op) friend INLINE Num operator op(Num a, Num b) { return T(U(a.v) op U(b.v)); } ASSIGN(op)
#define COMPARE(op) friend INLINE bool operator op(Num a, Num b) { return a.v op b.v; }
template <class T, class U> struct Num {
	T v;
	INLINE Num(T raw = 0) : v(raw) {}
	template <class A, class B> INLINE explicit Num(Num<A, B> n) : v(T(n.v)) {}
	WRAP(+) WRAP(-) WRAP(*) WRAP(&) WRAP(|) WRAP(^) ASSIGN(/) ASSIGN(%)
	COMPARE(==) COMPARE(!=) COMPARE(<) COMPARE(<=) COMPARE(>) COMPARE(>=)
	INLINE Num operator-() const { return T(0 - U(v)); }
	INLINE Num operator~() const { return T(~v); }
	INLINE void operator++(int) { *this += 1; }
	INLINE void operator--(int) { *this -= 1; }
	INLINE bool divides() const { if (!v) panic("integer divide by zero"); return T(-1) > 0 || v != T(-1); }
	friend INLINE Num operator/(Num a, Num b) { return b.divides() ? Num(a.v / b.v) : -a; }
	friend INLINE Num operator%(Num a, Num b) { return b.divides() ? a.v % b.v : 0; }
};

//: Int
typedef Num<i64, u64> Int;

//: Int32
typedef Num<int, u32> Int32;

//: Int16
typedef Num<short, u32> Int16;

//: Int8
typedef Num<signed char, u32> Int8;

//: Uint64
typedef Num<u64, u64> Uint64;

//: Uint32
typedef Num<u32, u32> Uint32;

//: Uint16
typedef Num<unsigned short, u32> Uint16;

//: Uint8
typedef Num<u8, u32> Uint8;

//: Shift << >>
struct Shift {
	u64 v;
	INLINE Shift(int count) : v(count) {}
	template <class T, class U> INLINE Shift(Num<T, U> count) : v(count.v) { if (count < 0) panic("negative shift amount"); }
};

//: <<
template <class T, class U> INLINE Num<T, U> operator<<(Num<T, U> a, Shift n) { return n.v < 8 * sizeof(T) ? T(U(a.v) << n.v) : 0; }
template <class T, class U> INLINE void operator<<=(Num<T, U>& a, Shift n) { a = a << n; }

//: >>
template <class T, class U> INLINE Num<T, U> operator>>(Num<T, U> a, Shift n) { return n.v < 8 * sizeof(T) ? T(a.v >> n.v) : T(a < 0 ? -1 : 0); }
template <class T, class U> INLINE void operator>>=(Num<T, U>& a, Shift n) { a = a >> n; }

//: Float64 hasDoublePrecision
// Passing through memory rounds each result, where the processor would keep
// more digits or fuse two operations. The x87 would also round a subnormal
// product twice; scaled to the bottom of its own range, it rounds once.
#if defined(__GNUC__) && defined(__i386__)
#define SCALED(op) a.v * __builtin_ldexpl(1, -15360) op b.v * __builtin_ldexpl(1, 15360)
#else
#define SCALED(op) a.v op b.v
#endif
#define ROUND(op, result) friend INLINE Float64 operator op(Float64 a, Float64 b) { return double(result); } INLINE void operator op##=(Float64 b) { *this = *this op b; }
#define ORDER(op) friend INLINE bool operator op(Float64 a, Float64 b) { return a.v op b.v; }
struct Float64 {
	double v;
#if defined(__i386__) || defined(__FP_FAST_FMA) || defined(__FMA__)
	INLINE Float64(double raw = 0) { volatile double rounded = raw; v = rounded; }
#else
	INLINE Float64(double raw = 0) : v(raw) {}
#endif
	template <class T, class U> INLINE explicit Float64(Num<T, U> n) { *this = double(n.v); }
	ROUND(+, a.v + b.v) ROUND(-, a.v - b.v) ROUND(*, SCALED(*)) ROUND(/, SCALED(/))
	ORDER(==) ORDER(!=) ORDER(<) ORDER(<=) ORDER(>) ORDER(>=)
	INLINE Float64 operator-() const { return -v; }
	INLINE void operator++(int) { *this += 1; }
	INLINE void operator--(int) { *this -= 1; }
};
const bool hasDoublePrecision = (useDoublePrecision(), true);

//: truncateToInt
// Out of range, these three give what Go gives on amd64.
INLINE Int truncateToInt(Float64 x) { return x > -9223372036854775808.0 && x < 9223372036854775808.0 ? i64(x.v) : -9223372036854775807LL - 1; }

//: truncateToInt32
INLINE Int32 truncateToInt32(Float64 x) { return x > -2147483648.0 && x < 2147483648.0 ? int(x.v) : -2147483647 - 1; }

//: truncateToUint64
INLINE Uint64 truncateToUint64(Float64 x) {
	if (x < 9223372036854775808.0) return Uint64(truncateToInt(x));
	return Uint64(truncateToInt(x - 9223372036854775808.0)) | 9223372036854775808ULL;
}

//: minOf
// With ?: GCC would choose between addresses, and so keep both in memory.
template <class T> INLINE T minOf(const T& a, const T& b) { if (b < a) return b; return a; }

//: minOf+Float64
// NaN wins, and -0 is below 0.
INLINE Float64 minOf(Float64 a, Float64 b) { return a < b ? a : b < a ? b : a == b && a != 0 ? a : -(-a - b); }

//: maxOf
template <class T> INLINE T maxOf(const T& a, const T& b) { if (a < b) return b; return a; }

//: maxOf+Float64
INLINE Float64 maxOf(Float64 a, Float64 b) { return a > b ? a : b > a ? b : a == b && a != 0 ? a : a + b; }
