//go:build go1.22

package cppfile

import (
	"fmt"
	"slices"
	"strings"
)

// reservedWords are C++'s keywords, the macros that compilers and judges define,
// and the names that a closure inherits or that generated code declares.
const reservedWords = `alignas alignof and and_eq asm auto bitand bitor bool catch char char8_t char16_t char32_t
	class co_await co_return co_yield compl concept const_cast consteval constexpr constinit contract_assert decltype
	delete do double dynamic_cast enum explicit export extern false float friend inline int long mutable namespace new
	noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires short
	signed sizeof static static_assert static_cast template this thread_local throw true try typedef typeid typename
	typeof union unsigned using virtual void volatile wchar_t while xor xor_eq module
	linux unix i386 WIN32 WIN64 WINNT ONLINE_JUDGE ATCODER EVAL LOCAL DEBUG NDEBUG INLINE NORETURN NOTHROW
	call refCount nextDead itemCount itemsUsed dropBlock dropObject olderCall start std self argv`

// generatedLocals are the variables of the functions that the translator writes itself.
const generatedLocals = "a b hash i keys other scanner text"

// A nameTable gives out C++ names. None ever hides another, so a name means the
// same wherever it is written.
type nameTable struct {
	globals wordSet
	locals  wordSet // all that any scope has had
}

// newNameTable keeps package-level names from hiding those of C that the
// runtime's tail uses, such as stdout.
func newNameTable(runtime runtimePieces) *nameTable {
	table := &nameTable{globals: wordSet{}, locals: runtime.wordsOfTail()}
	table.locals.add([]string{generatedLocals})
	table.globals.add(append(runtime.names(), reservedWords))
	return table
}

func (t *nameTable) global(wanted string) string {
	name := firstFree(wanted, func(name string) bool { return t.globals[name] || t.locals[name] })
	t.globals[name] = true
	return name
}

// A scope is the names that are alive in a function or a struct, oldest first.
type scope struct {
	table *nameTable
	alive []string
}

func (s *scope) declare(wanted string) string {
	name := firstFree(wanted, func(name string) bool { return s.table.globals[name] || slices.Contains(s.alive, name) })
	s.alive, s.table.locals[name] = append(s.alive, name), true
	return name
}

func firstFree(wanted string, isTaken func(name string) bool) string {
	base := identifier(wanted)
	name := base
	for n := 2; isTaken(name); n++ {
		name = fmt.Sprint(base, "_", n)
	}
	return name
}

// identifier returns name in ASCII, and without the leading underscore that
// marks a compiler's own.
func identifier(name string) string {
	var ascii strings.Builder
	for i, char := range name {
		switch {
		case char > '~':
			fmt.Fprintf(&ascii, "u%X", char)
		case char == '_' && i == 0:
			ascii.WriteString("u_")
		default:
			ascii.WriteRune(char)
		}
	}
	return ascii.String()
}
