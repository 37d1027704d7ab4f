//go:build go1.22

package cppfile_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// streamsAndMemory are the system calls that a program may make as often as it likes.
var streamsAndMemory = []string{"read", "write", "brk", "mmap", "munmap"}

var systemCall = regexp.MustCompile(`(?m)^(\w+)\(`)

// traced runs a program under strace, and counts its system calls.
func traced(t *testing.T, program string, c trial) (outcome, map[string]int) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "trace")
	c.args = append([]string{"-o", path, program}, c.args...)
	got := c.run("strace")
	trace, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; strace said: %s", err, got.stderr)
	}
	counts := map[string]int{}
	for _, match := range systemCall.FindAllStringSubmatch(string(trace), -1) {
		counts[match[1]]++
	}
	return got, counts
}

// Judges' sandboxes kill for any call that plain C++ does not make, such as ioctl or mremap.
func TestSystemCallsAreThoseOfPlainCpp(t *testing.T) {
	t.Parallel()
	skipUnlessFull(t)
	const count = 300000
	input := fmt.Sprintln(count) + strings.Repeat("2 7\n", count)
	want := strings.Repeat("7\n", count) + fmt.Sprintln(2*count, 0, count)
	_, allowed := traced(t, build(t, luogu.command, "testdata/plain.cpp"), trial{stdin: input})
	program := luogu.build(t, mustLoad(t, "./testdata/sandbox"))
	for status, args := range map[int][]string{0: nil, 2: {"panic"}} {
		got, counts := traced(t, program, trial{args: args, stdin: input})
		if got.status != status || got.stdout != want || counts["read"] == 0 {
			t.Errorf("%q: status %d, %d bytes, stderr %q, calls %v", args, got.status, len(got.stdout), got.stderr, counts)
		}
		for call, n := range counts {
			if n > allowed[call] && !slices.Contains(streamsAndMemory, call) {
				t.Errorf("%q: %d calls of %s, and plain C++ makes %d", args, n, call, allowed[call])
			}
		}
	}
}

// A read must send what was printed, and wait for no more than has arrived.
func TestDialogueThroughFmt(t *testing.T) {
	t.Parallel()
	skipUnlessFull(t)
	program := mustLoad(t, writeFile(t, "a.go", []byte(`package main
import "fmt"
func main() {
	for n := 1; n > 0; fmt.Println(2 * n) {
		fmt.Scan(&n)
	}
}`)))
	for _, words := range [][]string{{quick.build(t, program)}, {"wine", mingw.build(t, program)}} {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute) // ends a deadlock
		defer cancel()
		command := exec.CommandContext(ctx, words[0], words[1:]...)
		questions, _ := command.StdinPipe()
		answers, _ := command.StdoutPipe()
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		for _, n := range []int{3, 21, 0} {
			var got int
			fmt.Fprint(questions, n, "\r\n")
			_, err := fmt.Fscanln(answers, &got)
			if err != nil || got != 2*n {
				t.Errorf("%s: asked %d, got %d, %v", words[0], n, got, err)
			}
		}
		if err := command.Wait(); err != nil {
			t.Errorf("%s: %v", words[0], err)
		}
	}
}
