int read(int, void*, unsigned);
