// Package os has the standard streams, and files for reading.
package os

import (
	"errors"
	"io"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/native"
)

// A File is a standard stream, or else has its own way to read.
type File struct {
	stream int
	read   func([]byte) int
	close  func()
}

var (
	Stdin  = &File{stream: 0}
	Stdout = &File{stream: 1}
	Stderr = &File{stream: 2}
	Args   = arguments()
)

func arguments() (args []string) {
	for i := 0; i < native.ArgumentCount(); i++ {
		args = append(args, native.Argument(i))
	}
	return args
}

func Exit(status int) { native.Exit(status) }

func Open(name string) (*File, error) {
	handle := native.OpenFile(name)
	if handle == 0 {
		return nil, errors.New("open " + name + ": no such file or directory")
	}
	read := func(to []byte) int { return native.ReadFile(handle, to) }
	return &File{stream: -1, read: read, close: func() { native.CloseFile(handle) }}, nil
}

func ReadFile(name string) ([]byte, error) {
	f, err := Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(f)
}

func (f *File) Read(to []byte) (count int, err error) {
	switch {
	case f == nil || f.stream != 0 && f.read == nil:
		return 0, invalid()
	case len(to) == 0:
		return 0, nil
	case f.stream == 0:
		count = native.ReadStdin(to)
	default:
		count = f.read(to)
	}
	if count == 0 {
		return 0, io.EOF
	}
	return count, nil
}

func (f *File) Write(data []byte) (int, error) {
	if f == nil || f.stream < 1 || !native.WriteStream(f.stream, data) {
		return 0, invalid()
	}
	return len(data), nil
}

func (f *File) WriteString(text string) (int, error) { return f.Write(native.ViewBytes(text)) }

func (f *File) Close() error {
	if f == nil || f.stream < 0 && f.close == nil {
		return invalid()
	}
	if f.close != nil {
		f.close()
	}
	*f = File{stream: -1}
	return nil
}

func invalid() error { return errors.New("invalid argument") }
