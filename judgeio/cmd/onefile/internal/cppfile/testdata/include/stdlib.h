void *malloc(size_t), *calloc(size_t, size_t), free(void*);
void exit(int) __attribute__((noreturn));
