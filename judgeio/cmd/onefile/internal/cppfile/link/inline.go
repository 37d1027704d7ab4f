//go:build go1.22

package link

import (
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
)

// The cost of a function is its words, with those of all that is inlined into it.
const (
	tinyCost  = 60   // is always inlined
	maxCost   = 300  // is inlined if the copies stay within maxGrowth
	maxGrowth = 1500 // keeps within a judge's time for compiling
	loopCost  = 250  // a loop gains little, and would crowd its caller's registers
)

// maxFrameBytes bounds the frame of a function that is inlined, with those inlined
// into it. A caller that recurses would hold that memory at every level.
const maxFrameBytes = 128

func (facts Facts) hasLargeFrame() bool { return facts.FrameBytes > maxFrameBytes }

// An inliner forces small functions inline. A compiler takes them for large,
// with their checks and counts, and at -O0 it would inline none.
type inliner map[string]*inlinee

type inlinee struct {
	*Definition
	calls, cost         int
	isOpen, isRecursive bool
	isSlowPath          bool
}

// inlineSmall marks the functions to inline, and reports whether any is recursive.
func inlineSmall(definitions []Definition, slowPaths []string) (anyRecurses bool) {
	functions := inliner{}
	for i, d := range definitions {
		if d.Name != "" {
			functions[d.Name] = &inlinee{Definition: &definitions[i], isSlowPath: slices.Contains(slowPaths, d.Name)}
		}
	}
	for _, d := range definitions {
		for _, word := range cxx.Words(d.Body) {
			if callee := functions[word]; callee != nil {
				callee.calls++
			}
		}
	}
	for _, d := range definitions {
		functions.costOf(d.Name)
	}
	for _, f := range functions {
		anyRecurses = anyRecurses || f.isRecursive
	}
	return anyRecurses
}

// costOf returns what a word adds to its function. If it names another, that one is decided first.
func (functions inliner) costOf(word string) int {
	f := functions[word]
	switch {
	case f == nil:
		return 1
	case f.isOpen:
		f.isRecursive = true
	case f.cost == 0:
		f.isOpen, f.cost = true, 1+f.Loops*loopCost
		for _, word := range cxx.Words(f.Body) {
			f.cost += functions.costOf(word)
			if callee := functions[word]; callee != nil && callee.isInlined {
				f.FrameBytes += callee.FrameBytes
			}
		}
		f.isOpen = false
		isSmall := f.cost <= tinyCost || f.cost <= maxCost && f.cost*f.calls <= maxGrowth
		f.isInlined = isSmall && !f.isRecursive && !f.isSlowPath && !f.hasLargeFrame()
	}
	if f.isInlined {
		return f.cost
	}
	return 1
}
