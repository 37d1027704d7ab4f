//go:build go1.22

package cppfile

import (
	"fmt"
	"slices"
)

// A writer collects the lines of a function, and the names that they declare.
type writer struct {
	lines []string
	scope scope
	temps int
}

func (w *writer) tempName() string {
	w.temps++
	return w.scope.declare(fmt.Sprint("t", w.temps))
}

func (w *writer) linef(format string, values ...any) {
	w.lines = append(w.lines, fmt.Sprintf(format, values...))
}

// capture returns the lines that write adds, and leaves them out.
func (w *writer) capture(write func()) (lines []string) {
	outer := w.lines
	w.lines = nil
	write()
	lines, w.lines = w.lines, outer
	return lines
}

// scoped ends the names that write declares.
func (w *writer) scoped(write func()) {
	count := len(w.scope.alive)
	write()
	w.scope.alive = w.scope.alive[:count]
}

// bracedIfDeclaring gives temporaries a block, so that they let go of what they
// hold and no goto crosses them.
func (w *writer) bracedIfDeclaring(write func()) {
	count := len(w.scope.alive)
	lines := w.capture(write)
	if len(w.scope.alive) > count {
		lines = slices.Concat([]string{"{"}, lines, []string{"}"})
	}
	w.lines, w.scope.alive = append(w.lines, lines...), w.scope.alive[:count]
}
