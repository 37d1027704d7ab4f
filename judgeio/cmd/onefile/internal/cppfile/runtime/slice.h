// Slices and arrays. In a template, GCC before 6 takes "s.len <" for the start
// of arguments to the function len, so a member is never followed by <.

//: Slice
template <class T> struct Slice {
	typedef T Item;
	T* p;
	u32 len, cap;
	OWNER(Slice, p = b.p; len = b.len; cap = b.cap;)
	INLINE Slice() : p(0), len(0), cap(0) {}
	INLINE Slice(T* items, u32 count, const Ref& ref) : p(items), len(count), cap(count), owner(ref) {}
	INLINE T& operator[](Int i) const { return p[checkIndex(i, len)]; }
	INLINE bool isNil() const { return !p; }
	Slice& with(u32 i, const T& item) { p[i] = item; return *this; }
};

//: len+Slice
template <class T> INLINE Int len(const Slice<T>& s) { return s.len; }

//: cap+Slice
template <class T> INLINE Int cap(const Slice<T>& s) { return s.cap; }

//: knownItem+Slice
// The translator has found i to be in range.
template <class T> INLINE T& knownItem(const Slice<T>& s, Int i) { return s.p[i.v]; }

//: itemOf
template <class T> INLINE Ptr<T> itemOf(const Slice<T>& s, Int i) { return Ptr<T>(&s[i], s.owner); }

//: makeSlice
template <class T> Slice<T> makeSlice(Int len, Int cap) {
	if (len < 0 || cap < len) panic("makeslice: len or cap out of range");
	Slice<T> s;
	s.p = newItems<T>(cap.v, s.owner);
	s.len = len.v;
	s.cap = cap.v;
	return s;
}
// The last tiny slice of each length is kept, and serves again if nothing else
// holds it. Go often has such a one on the stack.
template <class T> INLINE Slice<T> makeSlice(Int len) {
	static Block* kept[5];
	if (!Plain<T>::is || u64(len.v) > 4) return makeSlice<T>(len, len);
	Block*& block = kept[len.v];
	if (block && block->refCount == 1) for (int i = 0; len > i; i++) ((T*)(block + 1))[i] = T();
	else { if (block) block->refCount--; block = newBlock(len.v, sizeof(T)); }
	Slice<T> s((T*)(block + 1), len.v, Ref());
	++(s.owner.block = block)->refCount;
	return s;
}

//: reslice+Slice
template <class T> INLINE void reslice(Slice<T>& s, Int low, Int high) {
	checkBounds(low, high, s.cap);
	s.p += low.v;
	s.len = high.v - low.v;
	s.cap -= low.v;
}
template <class T> INLINE void reslice(Slice<T>& s, Int low, Int high, Int max) {
	checkBounds(high, max, s.cap);
	s.cap = max.v;
	reslice(s, low, high);
}

//: reslice
template <class S> INLINE void reslice(S& s, Int low) { reslice(s, low, s.len); }

//: sliced
template <class S> INLINE S sliced(const S& s, Int low) { S part = s; reslice(part, low); return part; }
template <class S> INLINE S sliced(const S& s, Int low, Int high) { S part = s; reslice(part, low, high); return part; }
template <class S> INLINE S sliced(const S& s, Int low, Int high, Int max) { S part = s; reslice(part, low, high, max); return part; }

//: growSlice
// The capacity doubles at first, then grows by a quarter, and by half once each
// copy pays for fresh pages. A block that only this slice sees can be moved,
// which spares memory.
template <class T> void growSlice(Slice<T>& s, u64 needed) {
	u64 cap = s.cap < 256 ? 2 * s.cap : u64(s.cap) + s.cap / (s.cap > 32768 ? 2 : 4) + 192;
	if (cap < needed) cap = needed;
	Block* block = s.owner.block;
	if (block && block->refCount == 1 && s.p == (T*)(block + 1) && block->itemCount == s.len && s.len > 64 && cap <= 0xFFFFFFFFu) {
		s.owner.block = block = (Block*)reallocate(block, sizeof(Block) + u64(s.len) * sizeof(T), sizeof(Block) + cap * sizeof(T));
		s.p = (T*)(block + 1);
		s.cap = block->itemCount = cap;
		return;
	}
	Slice<T> grown = makeSlice<T>(s.len, cap);
	copyItems(grown.p, s.p, s.len);
	s = grown;
}

//: appendTo
// Items come by value, since they may lie in the block that is replaced.
template <class T> INLINE void appendTo(Slice<T>& s, typename Slice<T>::Item item) {
	if (s.len == s.cap) growSlice(s, u64(s.len) + 1);
	s.p[s.len++] = item;
}

//: appendAllTo
template <class T> INLINE void appendAllTo(Slice<T>& s, Slice<T> items) {
	if (items.len > s.cap - s.len) growSlice(s, u64(s.len) + items.len);
	copyItems(s.p + s.len, items.p, items.len);
	s.len += items.len;
}

//: append
template <class T> Slice<T> append(Slice<T> s, const typename Slice<T>::Item& item) { appendTo(s, item); return s; }

//: appendAll
template <class T> Slice<T> appendAll(Slice<T> s, const Slice<T>& items) { appendAllTo(s, items); return s; }

//: copy
template <class T> INLINE Int copy(const Slice<T>& to, const Slice<T>& from) {
	u32 count = from.len > to.len ? to.len : from.len;
	copyItems(to.p, from.p, count);
	return count;
}

//: clearSlice
template <class T> void clearSlice(const Slice<T>& s) { for (u32 i = 0; i < s.len; i++) s.p[i] = T(); }

//: filled
template <class List, class Raw, u32 N> List filled(List list, const Raw (&table)[N]) {
	for (u32 i = 0; i < N; i++) list[i] = table[i];
	return list;
}

//: viewBytes
// Only for reading.
INLINE Slice<Uint8> viewBytes(const String& s) { return Slice<Uint8>((Uint8*)s.p, s.len, s.owner); }

//: bytesOf
inline Slice<Uint8> bytesOf(const String& s) { Slice<Uint8> bytes = makeSlice<Uint8>(s.len); moveBytes(bytes.p, s.p, s.len); return bytes; }

//: stringOf
INLINE String stringOf(const Slice<Uint8>& bytes) { return newString(bytes.p, bytes.len); }

//: Array
// items gives an array, not a pointer. The modref pass of GCC 12 and 13 forgets
// a constant that is added to the address of a member. It would take a read of
// a[1] for one of a[0], and drop the caller's store to a[1].
template <class T, u32 N> struct Array {
	typedef T Item, Items[N ? N : 1];
	enum { count = N };
	Items all;
	INLINE Array() : all() {}
	INLINE Items& items() const { return const_cast<Array*>(this)->all; }
	INLINE T& operator[](Int i) const { return items()[checkIndex(i, N)]; }
	INLINE Array& with(u32 i, const T& item) { all[i] = item; return *this; }
};

//: Array+Plain
template <class T, u32 N> struct Plain<Array<T, N> > : Plain<T> {};

//: BigArray
// An array that would not suit the stack. Its items are allocated at their
// first use and then stay in place, since pointers may lead to them.
template <class T, u32 N> struct BigArray {
	typedef T Item;
	enum { count = N };
	mutable Ref owner;
	INLINE BigArray() {}
	BigArray(const BigArray& a) { *this = a; }
	void operator=(const BigArray& a) {
		if (a.owner.block) copyItems(items(), a.items(), N);
		else if (owner.block) clearSlice(Slice<T>(items(), N, Ref()));
	}
	INLINE T* items() const { return owner.block ? (T*)(owner.block + 1) : newItems<T>(N, owner); }
	INLINE T& operator[](Int i) const { return items()[checkIndex(i, N)]; }
	BigArray& with(u32 i, const T& item) { items()[i] = item; return *this; }
};

//: knownItem+Array knownItem+BigArray
template <template <class, u32> class A, class T, u32 N> INLINE T& knownItem(const A<T, N>& a, Int i) { return a.items()[i.v]; }

//: sliceOf
template <class A> INLINE Slice<typename A::Item> sliceOf(const Ptr<A>& a) { return Slice<typename A::Item>(a->items(), A::count, a.owner); }

//: viewItems
template <class A> INLINE Slice<typename A::Item> viewItems(const A& a) { return Slice<typename A::Item>(a.items(), A::count, Ref()); }

//: viewAll
template <class T, u32 N> INLINE Slice<T> viewAll(T (&items)[N]) { return Slice<T>(items, N, Ref()); }

//: arrayOf
template <class A> A arrayOf(const Slice<typename A::Item>& s) {
	if (u32(A::count) > s.len) panic("cannot convert a short slice to an array");
	A a;
	copyItems(a.items(), s.p, A::count);
	return a;
}

//: arraysAreCompared equalItems
template <class T> INLINE bool equalItems(const T* a, const T* b, u32 count) {
	for (u32 i = 0; i < count; i++) if (!(a[i] == b[i])) return false;
	return true;
}
template <class T, class U> INLINE bool equalItems(const Num<T, U>* a, const Num<T, U>* b, u32 count) { return !compareBytes(a, b, count * sizeof(T)); }
template <template <class, u32> class A, class T, u32 N> INLINE bool operator==(const A<T, N>& a, const A<T, N>& b) { return equalItems(a.items(), b.items(), N); }
