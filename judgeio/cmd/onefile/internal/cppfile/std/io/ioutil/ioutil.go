// Package ioutil stands in for the standard one in C++.
package ioutil

import (
	"io"
	"os"
)

func ReadAll(r io.Reader) ([]byte, error)  { return io.ReadAll(r) }
func ReadFile(name string) ([]byte, error) { return os.ReadFile(name) }
