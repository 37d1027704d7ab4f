//go:build go1.22 && unix

package child

import "syscall"

// A few huge allocations can outrun watch, which has to wait for the collector.
func init() {
	const hardLimit = maxMemory + 500<<20
	syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: hardLimit, Max: hardLimit})
}
