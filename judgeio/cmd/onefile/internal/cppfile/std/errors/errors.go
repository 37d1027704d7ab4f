// Package errors stands in for the standard one in C++.
package errors

type errorString struct{ text string }

func (e *errorString) Error() string { return e.text }

func New(text string) error { return &errorString{text} }
