// The lowest layer: ending the program, memory and streams. What needs a standard
// header is defined in system_tail.h, after the program, so that no header's
// macros meet the program's names.

//: u8 u32 i64 u64
typedef unsigned char u8;
typedef unsigned u32;
typedef long long i64;
typedef unsigned long long u64;

//: NOINLINE
#ifdef __GNUC__
#define NOINLINE __attribute__((noinline))
#else
#define NOINLINE
#endif

//: UNLIKELY
// Through a function, GCC would lose the hint for the parts of a condition.
#ifdef __GNUC__
#define UNLIKELY(x) __builtin_expect(x, 0)
#else
#define UNLIKELY
#endif

//: isFreeing
// While it is set, a dead block is only queued.
bool isFreeing;

//: Deferred lastDeferred runDeferred
// All deferred calls are on one stack, so that a panic can run them in place.
struct Deferred {
	Deferred* olderCall;
	virtual void call() = 0;
	virtual void dropCall() { delete this; }
	virtual ~Deferred() {}
} *lastDeferred;
void runDeferred(Deferred* until) {
	while (lastDeferred != until) {
		Deferred* last = lastDeferred;
		lastDeferred = last->olderCall;
		last->call();
		last->dropCall();
	}
}

//: LocalDeferred
// One that is a variable of the function which defers it.
struct LocalDeferred : Deferred { void dropCall() {} };

//: defer
INLINE void defer(Deferred* call) { call->olderCall = lastDeferred; lastDeferred = call; }

//: finish
NORETURN void finish(int status);

//: panic
NORETURN void panic(const char* text, u32 size = ~0u);

//: allocateZeroed
// It leaves the first byte to the caller.
void* allocateZeroed(u64 size);

//: reallocate
void* reallocate(void* memory, u64 kept, u64 size);

//: deallocate
INLINE void deallocate(void* memory);

//: moveBytes
INLINE void moveBytes(void* to, const void* from, u64 size);

//: compareBytes
INLINE int compareBytes(const void* a, const void* b, u32 size);

//: readStdin
// It waits for one byte, no more. The result is 0 at the end.
u32 readStdin(void* to, u32 most);

//: writeStream
// Stream 1 is stdout, and 2 is stderr. Stream 0 is stdout too, flushed at once.
bool writeStream(int stream, const void* from, u32 size);

//: useDoublePrecision
void useDoublePrecision();
