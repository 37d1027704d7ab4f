//go:build go1.22

package child

// The calls that onefile puts into the user's code, and the limits that they keep.

import (
	"fmt"
	"reflect"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"sync/atomic"
	"time"
)

const (
	startWork = 4e9    // for the user's initialisers, such as a sieve
	maxDepth  = 50_000 // calls, each of which may take a kilobyte of stack

	// What no count of steps can see: the standard library, and waiting.
	maxMemory = 1400 << 20
	maxTime   = 40 * time.Second
)

// An abandonment is the panic that ends a call of the rules.
type abandonment string

const (
	outOfWork abandonment = "do not finish: look for a loop that never ends, or a huge allocation"
	tooDeep   abandonment = "recurse without end, or deeper than 50000 calls"
	repeats   abandonment = "repeat a position: for a game with cycles, write the function with sg.Search"
)

var (
	workLeft  int64 = startWork
	depth     int
	abandoned abandonment // stays set, in case the user's code recovers
)

func abandon(reason abandonment) {
	if abandoned == "" {
		abandoned = reason
	}
	workLeft = min(workLeft, -1)
	panic("the rules " + string(abandoned))
}

// Step counts work, at the top of each loop's body.
func Step(work int64) {
	workLeft -= work
	if workLeft < 0 {
		abandon(outOfWork)
	}
}

// Enter counts a call, and Leave its end.
func Enter(work int64) {
	Step(work)
	depth++
	if depth > maxDepth {
		abandon(tooDeep)
	}
}

func Leave() { depth-- }

// Size counts an argument of make, before the memory is taken.
func Size[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64](size T) T {
	Step(int64(min(max(float64(size), 0), startWork)))
	return size
}

// Appended counts the slice in append(a, b...).
func Appended[S ~[]E, E any](list S) S {
	Step(int64(len(list)))
	return list
}

// Zero clears one of the user's variables.
func Zero(pointer any) {
	variable := reflect.ValueOf(pointer).Elem()
	if variable.Type().Size() > maxMemory/2 {
		panic(fmt.Sprintf("a variable takes more than %d MB", maxMemory>>21))
	}
	Step(int64(variable.Type().Size() / 32))
	variable.SetZero()
}

// A fault is a panic in the user's code, or the reason why it was abandoned.
type fault struct {
	reason abandonment
	cause  string
	stack  string
}

// metered runs the user's code with a budget, and returns the work that it did.
func metered(budget int, run func()) (work int, f *fault) {
	outerWork, outerDepth, outerReason := workLeft, depth, abandoned
	workLeft, abandoned = int64(budget), ""
	defer func() {
		cause := recover()
		switch {
		case abandoned != "":
			f = &fault{reason: abandoned, cause: string(abandoned)}
		case cause != nil:
			f = &fault{cause: "panic: " + strings.Join(strings.Fields(fmt.Sprint(cause)), " "), stack: string(debug.Stack())}
		}
		work = budget - int(workLeft)
		workLeft, depth, abandoned = outerWork-int64(work), outerDepth, outerReason
	}()
	run()
	return 0, nil
}

// playing is what the rules are running on, or nil.
var playing atomic.Pointer[play]

// watch calls fail if the rules pass maxMemory or maxTime.
func watch(fail func(p *play, cause string)) {
	const interval = 10 * time.Millisecond
	memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	var used time.Duration
	for last := time.Now(); ; last = time.Now() {
		time.Sleep(interval)
		p := playing.Load()
		if p == nil {
			continue
		}
		used += min(time.Since(last), time.Second) // a longer gap is a machine that was asleep
		metrics.Read(memory)
		switch {
		case memory[0].Value.Uint64()-memory[1].Value.Uint64() > maxMemory:
			fail(p, fmt.Sprintf("take more than %d MB", maxMemory>>20))
		case used > maxTime:
			fail(p, fmt.Sprintf("are still running after %.0f s", maxTime.Seconds()))
		}
	}
}
