//go:build go1.22

// Package trial builds the one file as a judge would, and runs it.
package trial

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// Executable is the name of the program that a Compiler must leave behind.
const Executable = "program.exe"

// A Compiler is a command that runs in a directory of its own.
type Compiler struct {
	Source  string            // the name to save the one file under
	Beside  map[string]string // other files to save, by name
	Env     []string
	Command []string
}

// Go returns the installed Go, held to the meaning of a language such as "go1.13".
func Go(language string) Compiler {
	return Compiler{
		Source:  "main.go",
		Beside:  map[string]string{"go.mod": "module solution\ngo " + strings.TrimPrefix(language, "go") + "\n"},
		Env:     []string{"GO111MODULE=on", "GOWORK=off"},
		Command: []string{"go", "build", "-buildvcs=false", "-o", Executable, "."},
	}
}

// Cpp returns a C++ compiler. The command may have flags; a blank one is g++.
func Cpp(command string) Compiler {
	words := strings.Fields(cmp.Or(strings.TrimSpace(command), "g++"))
	return Compiler{Source: "main.cpp", Command: append(words, "-O2", "-o", Executable, "main.cpp")}
}

// With builds text, calls use with the program's path, and removes the program.
// So that it can do that after Ctrl-C too, an interrupt only ends ctx.
func (c Compiler) With(text []byte, use func(ctx context.Context, program string) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	dir, err := os.MkdirTemp("", "onefile")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	err = os.WriteFile(filepath.Join(dir, c.Source), text, 0o600)
	for name, other := range c.Beside {
		err = cmp.Or(err, os.WriteFile(filepath.Join(dir, name), []byte(other), 0o600))
	}
	if err != nil {
		return err
	}
	command := exec.CommandContext(ctx, c.Command[0], c.Command[1:]...)
	command.Dir = dir
	command.Env = append(command.Environ(), c.Env...)
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s cannot build the file: %s", c.Command[0], cmp.Or(string(output), err.Error()))
	}
	err = use(ctx, filepath.Join(dir, Executable))
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return err
}

// A Status is the exit status of a program that failed, and has said why itself.
type Status int

func (s Status) Error() string { return fmt.Sprint("exit status ", int(s)) }

// Run runs program. If that ends with a status other than 0, the error is a Status.
func Run(ctx context.Context, program string, stdin io.Reader, stdout, stderr io.Writer) error {
	command := exec.CommandContext(ctx, program)
	command.Stdin, command.Stdout, command.Stderr = stdin, stdout, stderr
	command.WaitDelay = time.Second // for a child that holds its output open
	err := command.Run()
	if status := command.ProcessState.ExitCode(); status > 0 {
		return Status(status)
	}
	return cmp.Or(ctx.Err(), err)
}
