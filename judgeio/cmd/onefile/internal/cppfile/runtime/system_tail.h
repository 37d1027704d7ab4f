//: finish
// The destructors of package variables only queue what they would free.
NORETURN void finish(int status) {
	isFreeing = true;
	exit(status);
}

//: panic
NORETURN void panic(const char* text, u32 size) {
	runDeferred(0);
	fflush(stdout);
	fprintf(stderr, "panic: %.*s\n", int(size), text);
	finish(2);
}

//: allocateZeroed
// calloc leaves large blocks untouched, but is slow for small ones. If all bytes
// were zeroed here, GCC would call it after all.
void* allocateZeroed(u64 size) {
	void* memory = size < 1024 ? malloc(size) : size == size_t(size) ? calloc(size, 1) : 0;
	if (!memory) panic("out of memory");
	if (size < 1024) memset((char*)memory + 1, 0, size - 1);
	return memory;
}

//: clearBytes
// Over many bytes it maps fresh pages, which take no memory until they are used.
const size_t manyBytes = 1 << 18;
void clearBytes(char* to, size_t size) {
#ifdef __linux__
	size_t skip = -size_t(to) % 4096, paged = (size - skip) & -4096;
	if (size >= manyBytes && mmap(to + skip, paged, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON | MAP_FIXED, -1, 0) != MAP_FAILED) {
		memset(to, 0, skip);
		to += skip + paged;
		size -= skip + paged;
	}
#endif
	memset(to, 0, size);
}

//: reallocate
// realloc would call mremap, for which sandboxes kill. Each part is cleared once
// it is copied, so that the two blocks never both take their memory.
void* reallocate(void* memory, u64 kept, u64 size) {
	char *from = (char*)memory, *to = size == size_t(size) ? (char*)malloc(size) : 0;
	if (!to) panic("out of memory");
	size_t at = 0;
	for (; kept - at > manyBytes; at += manyBytes) {
		memmove(to + at, from + at, manyBytes);
		clearBytes(from + at, manyBytes);
	}
	memmove(to + at, from + at, kept - at);
	free(memory);
	clearBytes(to + kept, size - kept);
	return to;
}

//: deallocate
void deallocate(void* memory) { free(memory); }

//: moveBytes
void moveBytes(void* to, const void* from, u64 size) { if (size) memmove(to, from, size); }

//: compareBytes
int compareBytes(const void* a, const void* b, u32 size) { return size ? memcmp(a, b, size) : 0; }

//: readStdin
// fread would wait for all that it asks for, and a streambuf tells how much has
// arrived by calling ioctl, for which sandboxes kill.
u32 readStdin(void* to, u32 most) {
	static char arrived[1 << 14];
	static int at, size;
	if (at >= size) {
		fflush(stdout);
		at = 0;
		size = read(0, arrived, sizeof arrived);
		if (size <= 0) return 0;
	}
	if (most > u32(size - at)) most = size - at;
	memmove(to, arrived + at, most);
	at += most;
	return most;
}

//: writeStream
bool writeStream(int stream, const void* from, u32 size) {
	if (stream == 2) fflush(stdout);
	return !size || (fwrite(from, 1, size, stream == 2 ? stderr : stdout) == size && (stream || !fflush(stdout)));
}

//: useDoublePrecision
// The x87 would round twice: to 64 bits, and then to 53.
void useDoublePrecision() {
#if defined(__GNUC__) && defined(__i386__)
	unsigned short control = 0x27F;
	__asm__ __volatile__("fldcw %0" : : "m"(control));
#endif
}
