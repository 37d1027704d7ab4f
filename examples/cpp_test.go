package examples_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Without IMPARTIAL_FULL, one small example is run, and the largest is only translated.
const cppSmall, cppLargest = "hdu1846", "abc229h"

// cppVaried meet every toolchain. The examples share one runtime, and these use its
// widest parts: fast numbers, words, maps, closures, the solvers and a dialogue.
var cppVaried = map[string]bool{
	"abc209e": true, "abc229h": true, "abc278g": true, "aplusb": true,
	"hdu1846": true, "hdu5973": true, "letters": true, "nimproduct": true,
}

const strictly = " -pedantic-errors -Wno-long-long -Wall -Wextra -Werror"

const oldFrontEnds = "sh ../judgeio/cmd/onefile/internal/cppfile/testdata/oldgcc.sh"

type cppToolchain struct{ name, command string }

var (
	cpp98      = cppToolchain{"c++98", "g++ -std=c++98" + strictly}
	sanitizers = cppToolchain{"sanitizers", "g++ -std=c++11 -fsanitize=address,undefined -fno-sanitize-recover=all" + strictly}
	mingw      = cppToolchain{"mingw", "i686-w64-mingw32-g++ -std=c++98 -static" + strictly}

	// cppCheckers only look for warnings.
	cppCheckers = []string{"g++ -std=c++20" + strictly, "clang++ -std=c++17" + strictly}
)

func TestCppPassesTheTestdata(t *testing.T) {
	onefile := filepath.Join(build(t, "../judgeio/cmd/onefile"), "onefile")
	eachExample(t, func(t *testing.T, name string) {
		if !inFull() && name != cppSmall && name != cppLargest {
			t.Skip("needs IMPARTIAL_FULL")
		}
		text := submission(t, onefile, "-cpp", name)
		checkCppText(t, name, text)
		switch _, err := exec.LookPath("g++"); {
		case inFull():
			checkCppInFull(t, name, text)
		case name != cppSmall:
			t.Skip("translated; to run it needs IMPARTIAL_FULL")
		case err != nil:
			t.Skip("translated, but not run: ", err)
		default:
			checkTestdata(t, name, cpp98.compile(t, text, filepath.Join(t.TempDir(), name)))
		}
	})
}

// unportable matches what HDU's pages or POJ's compiler would spoil.
var unportable = regexp.MustCompile(`[^\t\n -~]|__int128|%ll[du]|windows\.h|bits/stdc`)

func checkCppText(t *testing.T, name, text string) {
	limit := 50000
	if name == cppSmall {
		limit = 12000
	}
	if len(text) >= limit {
		t.Errorf("%d bytes, want under %d", len(text), limit)
	}
	if found := unportable.FindString(text); found != "" {
		t.Errorf("the file has %q", found)
	}
}

// checkCppInFull keeps its programs in the directory IMPARTIAL_PROGRAMS, if that is set.
func checkCppInFull(t *testing.T, name, text string) {
	runCompiler(t, oldFrontEnds, text)
	toolchains := []cppToolchain{cpp98}
	if cppVaried[name] {
		toolchains = append(toolchains, sanitizers, mingw)
		for _, command := range cppCheckers {
			runCompiler(t, command, text, "-fsyntax-only")
		}
	}
	programs := os.Getenv("IMPARTIAL_PROGRAMS")
	if programs == "" {
		programs = t.TempDir()
	}
	for _, toolchain := range toolchains {
		t.Run(toolchain.name, func(t *testing.T) {
			program := toolchain.compile(t, text, filepath.Join(programs, toolchain.name, name))
			checkTestdata(t, name, program)
			if name == "abc278g" {
				checkABC278G(t, program, 3)
			}
		})
	}
}

// optimising is what would make the sanitizers slow to build, and blind to the
// accesses that it removes.
var optimising = regexp.MustCompile(`#pragma GCC optimize.*|__attribute__\(\(always_inline\)\)`)

// underWine runs the .exe beside it, and takes Windows' CR out of its lines
// as soon as they come.
const underWine = `#!/bin/bash
set -o pipefail
{ WINEDEBUG=-all wine "$0.exe" 2>&1 >&3 | tr -d '\r' >&2; } 3>&1 | stdbuf -o0 tr -d '\r'
`

func (c cppToolchain) compile(t *testing.T, text, program string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(program), 0o777); err != nil {
		t.Fatal(err)
	}
	if c == sanitizers {
		text = optimising.ReplaceAllString(text, "")
	}
	runCompiler(t, c.command, text, "-o", program)
	if c == mingw {
		if err := os.WriteFile(program, []byte(underWine), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	return program
}

func runCompiler(t *testing.T, command, text string, args ...string) {
	t.Helper()
	source := filepath.Join(t.TempDir(), "main.cpp")
	if err := os.WriteFile(source, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	mustRun(t, ".", append(append(strings.Fields(command), args...), source)...)
}
