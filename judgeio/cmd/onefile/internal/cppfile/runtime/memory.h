// Counted references. Every Go value is valid when all its bytes are zero, and
// may be moved by copying them.

//: Block
// The head of an allocation. Without dropBlock, it refers to nothing else.
struct Block {
	union { u32 refCount; Block* nextDead; };
	u32 itemCount, itemsUsed;
	void (*dropBlock)(Block*);
};

//: destroyBlock
// A queue, where recursion down a long list would overflow the stack.
NOTHROW void destroyBlock(Block* b) {
	static Block* dead;
	if (!b->dropBlock) return deallocate(b);
	b->nextDead = dead;
	dead = b;
	if (isFreeing) return;
	for (isFreeing = true; (b = dead) != 0; b->dropBlock(b)) dead = b->nextDead;
	isFreeing = false;
}

//: Ref
struct Ref {
	Block* block;
	INLINE explicit Ref(Block* adopted = 0) : block(adopted) {}
	INLINE Ref(const Ref& r) : block(r.block) { if (block) ++block->refCount; }
	INLINE ~Ref() { if (block && !--block->refCount) destroyBlock(block); }
	INLINE void operator=(const Ref& r) { Ref old(block); block = r.block; if (block) ++block->refCount; }
};

//: OWNER
// It gives struct S an owner, and spells out the copying, which at -O0 would
// otherwise be calls. The rest comes first: n = n->next may free the source.
#define OWNER(S, rest) Ref owner; INLINE S(const S& b) { rest owner = b.owner; } INLINE ~S() {} INLINE void operator=(const S& b) { rest owner = b.owner; }

//: newBlock
Block* newBlock(u64 count, u64 itemSize) {
	if (count > 0xFFFFFFFFu) panic("out of memory");
	Block* block = (Block*)allocateZeroed(sizeof(Block) + count * itemSize);
	block->refCount = 1;
	block->itemCount = count;
	return block;
}

//: Plain
// Whether a type holds no reference. The translator adds its structs.
template <class T> struct Plain { enum { is = 0 }; };
template <class T, class U> struct Plain<Num<T, U> > { enum { is = 1 }; };
template <> struct Plain<bool> { enum { is = 1 }; };

//: Plain+Float64
template <> struct Plain<Float64> { enum { is = 1 }; };

//: dropItems
template <class T> void dropItems(Block* block) {
	for (u32 i = 0; i < block->itemCount; i++) ((T*)(block + 1))[i].~T();
	deallocate(block);
}

//: newItems
template <class T> INLINE T* newItems(u64 count, Ref& owner) {
	owner.block = newBlock(count, sizeof(T));
	if (!Plain<T>::is) owner.block->dropBlock = dropItems<T>;
	return (T*)(owner.block + 1);
}

//: copyItems
template <class T> INLINE void copyItems(T* to, const T* from, u32 count) {
	if (Plain<T>::is) moveBytes(to, from, u64(count) * sizeof(T));
	else if (to < from) for (u32 i = 0; i < count; i++) to[i] = from[i];
	else while (count--) to[count] = from[count];
}

//: Object
// A block that is made by new. Its itemCount is a closure's number, or 0.
struct Object : Block {
	Object() { refCount = 1; itemCount = 0; dropBlock = dropObject; }
	virtual ~Object() {}
	static void dropObject(Block* block) { delete static_cast<Object*>(block); }
};

//: notNil
template <class T> INLINE T* notNil(T* p) { if (!p) panic("nil pointer dereference"); return p; }

//: Ptr
// With no owner, it points to a variable that outlives it.
template <class T> struct Ptr {
	T* p;
	OWNER(Ptr, p = b.p;)
	INLINE explicit Ptr(T* target = 0, const Ref& ref = Ref()) : p(target), owner(ref) {}
	INLINE T& operator*() const { return *notNil(p); }
	INLINE T* operator->() const { return notNil(p); }
	INLINE bool operator==(const Ptr& b) const { return p == b.p; }
	INLINE bool isNil() const { return !p; }
};

//: borrow
template <class T> INLINE Ptr<T> borrow(T& variable) { return Ptr<T>(&variable); }

//: copyOf
template <class T> INLINE T copyOf(const T& value) { return value; }

//: checkedPtr
template <class T> INLINE Ptr<T> checkedPtr(const Ptr<T>& p) { notNil(p.p); return p; }

//: fieldOf
template <class S, class T> INLINE Ptr<T> fieldOf(const Ptr<S>& p, T S::*field) { return Ptr<T>(&(*p.*field), p.owner); }

//: newZero
template <class T> Ptr<T> newZero() { Ptr<T> p; p.p = newItems<T>(1, p.owner); return p; }

//: newCopy
template <class T> INLINE Ptr<T> newCopy(const T& value) { Ptr<T> p = newZero<T>(); *p.p = value; return p; }

//: Func
// S is an Object with a virtual call, and each closure derives from it.
template <class S> struct Func {
	OWNER(Func, ;)
	INLINE explicit Func(S* closure = 0) : owner(closure) {}
	INLINE S* operator->() const { return static_cast<S*>(notNil(owner.block)); }
	INLINE bool isNil() const { return !owner.block; }
};

//: Numbered
template <class Base, u32 N> struct Numbered : Base { Numbered() { this->itemCount = N; } };

//: hasNumber
template <class S> INLINE bool hasNumber(const Func<S>& f, u32 number) { return f.owner.block && f.owner.block->itemCount == number; }

//: Direct
// A copy of a closure that is known to be an S. Its members never change.
template <class S> struct Direct : S {
	template <class Base> INLINE Direct(const Func<Base>& f) : S(*static_cast<S*>(f.owner.block)) {}
	INLINE ~Direct() {}
};

//: lent
// A closure on the stack keeps one reference to itself, and so is never deleted.
template <class S> INLINE S* lent(S& closure) { closure.refCount++; return &closure; }

//: Any
// Any interface. The translator numbers types from 1. A pointer is held as it
// is, and any other value by a pointer to a copy.
struct Any {
	int type;
	void* p;
	OWNER(Any, type = b.type; p = b.p;)
	INLINE Any() : type(0), p(0) {}
	template <class T> INLINE Any(int id, const Ptr<T>& held) : type(id), p(held.p), owner(held.owner) {}
	INLINE bool isNil() const { return !type; }
};

//: interfacesAreCompared
bool operator==(const Any& a, const Any& b);

//: heldBy
template <class T> INLINE Ptr<T> heldBy(const Any& a) { return Ptr<T>((T*)a.p, a.owner); }

//: assertType
INLINE void assertType(bool holds) { if (!holds) panic("interface conversion failed"); }
