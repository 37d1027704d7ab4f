//go:build go1.22

package cppfile

import (
	"slices"
	"strings"
)

// sections are the translated program, as lines without indentation.
type sections struct {
	declarations []string
	library      []string
	solution     []string
	operators    []string // names of pieces of the runtime that no line mentions
}

// The namespace keeps the program's names from those of the C library. Being
// unnamed around it tells the compiler that it sees every closure and call.
const (
	openNamespace  = "namespace { namespace go {"
	closeNamespace = "} }"
)

func layOut(program sections, runtime runtimePieces, compact bool) []byte {
	start := []string{"int main(int, char** argv) { go::start(argv); }"}
	head, tail := runtime.neededBy(slices.Concat(program.declarations, program.library, program.solution, program.operators))
	return indent(slices.Concat(
		[]string{`// Translated from Go. Search for "The solution".`},
		runtimeLines("prologue"), []string{openNamespace}, head,
		[]string{""}, program.declarations, program.library,
		[]string{"", "// ======== The solution ========"}, program.solution,
		[]string{closeNamespace, "", "// Headers come last, so that their macros cannot touch the names above."},
		[]string{"#include <iostream>", "#include <math.h>", "#include <stdio.h>", "#include <stdlib.h>", "#include <string.h>"},
		[]string{openNamespace}, tail, []string{closeNamespace}, start,
	), compact)
}

// indent joins lines, and unless compact indents them by their braces.
func indent(lines []string, compact bool) (text []byte) {
	depth := 0
	for _, line := range lines {
		counts := !compact && line != openNamespace && line != closeNamespace && !strings.HasPrefix(line, "//")
		if counts && strings.HasPrefix(line, "}") {
			depth--
		}
		if line != "" && line[0] != '#' {
			text = append(text, strings.Repeat("\t", depth)...)
		}
		text = append(append(text, line...), '\n')
		if counts && strings.HasSuffix(line, "{") {
			depth++
		}
	}
	return text
}
