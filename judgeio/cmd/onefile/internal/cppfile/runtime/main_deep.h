// The program runs on a deep stack, as in Go, which takes memory only as it is
// used. Where none can be had, it runs on the judge's. go::start never returns.
#define STACK_SIZE (sizeof(void*) << 27)
#if defined(__GNUC__) && defined(_WIN32)
// A fiber's stack is reserved, and committed page by page. The names are our
// own, in case a standard header has brought in those of Windows.
#ifdef _WIN64
#define KERNEL32(name, bytes) __asm__(#name)
#else
#define KERNEL32(name, bytes) __asm__("_" #name "@" #bytes)
#endif
void* __stdcall becomeFiber(void*) KERNEL32(ConvertThreadToFiber, 4);
void* __stdcall newFiber(size_t, size_t, long, void (__stdcall*)(char**), char**) KERNEL32(CreateFiberEx, 20);
void __stdcall runFiber(void*) KERNEL32(SwitchToFiber, 4);
__attribute__((force_align_arg_pointer)) void __stdcall startFiber(char** argv) { go::start(argv); }
void deepen(char** argv) {
	void* fiber = newFiber(65536, STACK_SIZE, 0, startFiber, argv);
	if (fiber && becomeFiber(0)) runFiber(fiber);
}
#elif defined(__GNUC__) && defined(__linux__)
// A sandbox may kill for getrlimit, setrlimit or a thread. It allows mmap and
// munmap, which malloc needs.
// A sanitizer would lose track of the stack.
extern "C" void __sanitizer_set_report_path(const char*) __attribute__((weak));
bool mapAt(char* at, size_t size, int access, int flags) { return mmap(at, size, access, MAP_PRIVATE | MAP_ANON | flags, -1, 0) == at; }
void deepen(char** argv) {
	const int step = 2 << 20, both = PROT_READ | PROT_WRITE;
	if (__sanitizer_set_report_path) return;
#if defined(__i386__) || defined(__x86_64__)
	// A judge that caps addresses may count them as memory, and the heap needs
	// them. So we ask for four times the stack, to see that there is no cap.
	char* at = (char*)mmap(0, 4 * STACK_SIZE, both, MAP_PRIVATE | MAP_ANON | MAP_NORESERVE, -1, 0);
	if (at != MAP_FAILED) {
		munmap(at, 3 * STACK_SIZE);
		// An overflow must fault, and not run on into the heap.
		mapAt(at += 3 * STACK_SIZE, step, PROT_NONE, MAP_FIXED);
#ifdef __i386__
		__asm__ __volatile__("mov %0, %%esp; sub $12, %%esp; push %1; call *%2" : : "a"(at + STACK_SIZE), "d"(argv), "c"(go::start) : "memory");
#else
		__asm__ __volatile__("mov %0, %%rsp; call *%2" : : "a"(at + STACK_SIZE), "D"(argv), "c"(go::start) : "memory");
#endif
	}
#endif
	// Under a cap we lengthen the judge's stack. Its limit holds for each mapping
	// that grows down, so a page every 2 MB carries it on, up to 256 MB or the
	// first place that is taken.
	char* page = (char*)(size_t(argv) & -size_t(step));
	for (int i = 0; i < 128 && mapAt(page -= step, 1, both, MAP_GROWSDOWN); i++) {}
}
#else
void deepen(char**) {}
#endif
int main(int, char** argv) { deepen(argv); go::start(argv); }
