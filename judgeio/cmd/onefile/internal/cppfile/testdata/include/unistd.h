long read(int, void*, size_t);
