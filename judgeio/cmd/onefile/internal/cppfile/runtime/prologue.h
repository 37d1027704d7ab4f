// A judge may compile at -O0. Go allows values that nothing uses. Only Stop
// throws, and saying so spares every check its code for unwinding.
#ifdef __GNUC__
#ifndef __clang__
#pragma GCC optimize("O2")
// GCC 12's modref pass can lose an offset, and then drop a store that a callee reads.
#if __GNUC__ > 10
#pragma GCC optimize("no-ipa-modref")
#endif
#endif
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"
#define INLINE inline __attribute__((always_inline))
#define NORETURN __attribute__((noreturn, nothrow))
#define NOTHROW __attribute__((nothrow))
#else
#define INLINE inline
#define NORETURN
#define NOTHROW
#endif
