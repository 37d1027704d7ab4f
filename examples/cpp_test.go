package examples_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var cppMatrix = flag.String("cpp", "", "build every example as C++ with every toolchain, and keep the programs in this `directory`")

// The sample has plain input, and a generic solver with interaction.
var cppSample = map[string]bool{"hdu1846": true, "abc278g": true}

const strictly = " -pedantic-errors -Wno-long-long -Wall -Wextra -Werror"

// cppToolchains are commands by name. The first serves the sample.
var cppToolchains = []struct{ name, command string }{
	{"c++98", "g++ -std=c++98" + strictly},
	{"sanitizers", "g++ -std=c++11 -fsanitize=address,undefined -fno-sanitize-recover=all" + strictly},
	{"mingw", "i686-w64-mingw32-g++ -std=c++98 -static" + strictly},
}

// cppCheckers only look for warnings.
var cppCheckers = []string{"g++ -std=c++20" + strictly, "clang++ -std=c++17" + strictly}

func TestCppPassesTheTestdata(t *testing.T) {
	onefile := filepath.Join(build(t, "../judgeio/cmd/onefile"), "onefile")
	eachExample(t, func(t *testing.T, name string) {
		if *cppMatrix == "" && !cppSample[name] {
			t.Skip("needs -cpp")
		}
		dir := t.TempDir()
		source := filepath.Join(dir, "main.cpp")
		mustRun(t, ".", onefile, "-cpp", "-o", source, name)
		checkCppText(t, name, readFile(t, source))
		if *cppMatrix == "" {
			if _, err := exec.LookPath("g++"); err != nil {
				t.Skip("translated, but not run: ", err)
			}
			checkCppProgram(t, name, compileCpp(t, cppToolchains[0].command, source, filepath.Join(dir, name)))
			return
		}
		for _, command := range cppCheckers {
			mustRun(t, ".", append(strings.Fields(command), "-fsyntax-only", source)...)
		}
		for _, toolchain := range cppToolchains {
			t.Run(toolchain.name, func(t *testing.T) {
				checkCppProgram(t, name, compileCpp(t, toolchain.command, source, filepath.Join(*cppMatrix, toolchain.name, name)))
			})
		}
	})
}

// unportable matches what HDU's pages or POJ's compiler would spoil.
var unportable = regexp.MustCompile(`[^\t\n -~]|__int128|%ll[du]|windows\.h|bits/stdc`)

func checkCppText(t *testing.T, name, text string) {
	limit := 50000
	if name == "hdu1846" {
		limit = 12000
	}
	if len(text) >= limit {
		t.Errorf("%d bytes, want under %d", len(text), limit)
	}
	if found := unportable.FindString(text); found != "" {
		t.Errorf("the file has %q", found)
	}
}

func checkCppProgram(t *testing.T, name, program string) {
	checkTestdata(t, name, program)
	if name == "abc278g" {
		checkABC278G(t, program, 3)
	}
}

// underWine runs the .exe beside it, and takes Windows' CR out of its lines
// as soon as they come.
const underWine = `#!/bin/bash
set -o pipefail
{ WINEDEBUG=-all wine "$0.exe" 2>&1 >&3 | tr -d '\r' >&2; } 3>&1 | stdbuf -o0 tr -d '\r'
`

func compileCpp(t *testing.T, command, source, program string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(program), 0o777); err != nil {
		t.Fatal(err)
	}
	mustRun(t, ".", append(strings.Fields(command), "-o", program, source)...)
	if strings.Contains(command, "mingw") {
		if err := os.WriteFile(program, []byte(underWine), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	return program
}
