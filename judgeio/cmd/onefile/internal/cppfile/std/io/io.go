// Package io stands in for the standard one in C++.
package io

import "errors"

var (
	//lint:ignore ST1012 The name is Go's.
	EOF              = errors.New("EOF")
	ErrUnexpectedEOF = errors.New("unexpected EOF")
)

type Reader interface {
	Read(p []byte) (n int, err error)
}

type Writer interface {
	Write(p []byte) (n int, err error)
}

type StringWriter interface {
	WriteString(s string) (n int, err error)
}

type RuneScanner interface {
	ReadRune() (r rune, size int, err error)
	UnreadRune() error
}

func WriteString(w Writer, s string) (int, error) { return w.Write([]byte(s)) }

func ReadAll(r Reader) ([]byte, error) {
	all, chunk := []byte{}, make([]byte, 1<<16)
	for {
		n, err := r.Read(chunk)
		all = append(all, chunk[:n]...)
		if err == EOF {
			return all, nil
		} else if err != nil {
			return all, err
		}
	}
}

func ReadFull(r Reader, p []byte) (done int, err error) {
	for n := 0; done < len(p) && err == nil; done += n {
		n, err = r.Read(p[done:])
	}
	if done == len(p) {
		return done, nil
	} else if done > 0 && err == EOF {
		return done, ErrUnexpectedEOF
	}
	return done, err
}
