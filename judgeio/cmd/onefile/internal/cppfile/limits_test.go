//go:build go1.22

package cppfile_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// within runs testdata/limits in a shell that has set limits. It must print its number back.
func within(t *testing.T, limits, command, what, n string) {
	t.Helper()
	got := trial{args: []string{"-c", limits + "; exec " + command + " " + what + " " + n}}.run("sh")
	if got.status != 0 || strings.TrimSpace(got.stdout) != n {
		t.Errorf("%s, %s %s: got %+v", limits, what, n, got)
	}
}

const smallStack, usualStack = "ulimit -s 1024", "ulimit -s 8192"

func TestStackAndHeapFitAJudgesLimits(t *testing.T) {
	t.Parallel()
	skipUnlessCppIsBuilt(t)
	if runtime.GOOS != "linux" {
		t.Skip("needs Linux's limits")
	}
	program, toolchains := mustLoad(t, "./testdata/limits"), []toolchain{quick}
	if inFull() {
		toolchains = []toolchain{luogu, bits32, clang}
	}
	for _, toolchain := range toolchains {
		t.Run(toolchain.command, func(t *testing.T) {
			built := toolchain.build(t, program)
			within(t, usualStack, built, "stop", "100000")
			within(t, usualStack+"; ulimit -v 32768", built, "depth", "20000")
			within(t, usualStack+"; ulimit -v 32768", built, "lists", "50")
			within(t, usualStack+"; ulimit -v 262144", built, "depth", "200000")
			within(t, usualStack+"; ulimit -v 262144", built, "frames", "200000")
			// The stack leaves the heap all of a cap.
			within(t, usualStack+"; ulimit -v 1100000", built, "megabytes", "1000")
			if runtime.GOARCH == "amd64" || runtime.GOARCH == "386" {
				within(t, smallStack, built, "depth", "1000000")
			}
		})
	}
}

func TestStackOnOtherSystems(t *testing.T) {
	t.Parallel()
	skipUnlessFull(t)
	skipUnlessCppIsBuilt(t)
	program := mustLoad(t, "./testdata/limits")
	windows := mingw.build(t, program)
	within(t, "export WINEDEBUG=-all", "wine "+windows, "depth", "1000000")
	within(t, "export WINEDEBUG=-all", "wine "+windows, "stop", "100000")
	within(t, usualStack, sanitizers.build(t, program), "stop", "1000")
	source := clang.source(t, program)
	for _, target := range []string{"x86_64-w64-mingw32", "arm64-apple-macos", "aarch64-linux-gnu"} {
		mustRun(t, append(strings.Fields(clang.command), "-target", target, "-nostdinc", "-nostdinc++", "-isystem", filepath.Join("testdata", "include"), "-c", "-o", os.DevNull, source)...)
	}
}

// GCC 12 and 13 dropped the store to a[1], unless a pragma turned off their pass modref.
func TestCalleeSeesEveryItemOfAnArray(t *testing.T) {
	t.Parallel()
	skipUnlessCppIsBuilt(t)
	program := mustLoad(t, writeFile(t, "a.go", []byte(`package main
func second(a [2]int, turns int) int {
	if turns > 0 {
		return second([2]int{0, turns}, turns-1)*3 ^ second([2]int{0, turns + 1}, turns-1)
	}
	return a[1]
}
func main() { println(second([2]int{1, 2}, 9)) }`)))
	if got := (trial{}).run(luogu.build(t, program)); got != (outcome{stderr: "256\n"}) {
		t.Errorf("got %+v, want 256", got)
	}
}
