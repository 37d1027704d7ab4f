// What needs a standard header. It is defined in system_tail.h, after the
// program, so that no header's macros meet the program's names.

//: i64 u64
typedef long long i64;
typedef unsigned long long u64;

//: finish
NORETURN void finish(int status);

//: panic
NORETURN void panic(const char* text, unsigned size = ~0u);

//: allocateZeroed
void* allocateZeroed(u64 size);

//: reallocate
void* reallocate(void* memory, u64 kept, u64 size);

//: deallocate
INLINE void deallocate(void* memory);

//: moveBytes
INLINE void moveBytes(void* to, const void* from, u64 size);

//: compareBytes
INLINE int compareBytes(const void* a, const void* b, unsigned size);

//: readStdin
// It waits for one byte, no more. The result is 0 at the end.
unsigned readStdin(void* to, unsigned most);

//: writeStream
// Streams 1 and 2 are stdout and stderr.
bool writeStream(int stream, const void* from, unsigned size);

//: flushStdout
bool flushStdout();

//: useDoublePrecision
void useDoublePrecision();
