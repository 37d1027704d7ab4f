package judgeio

import (
	"fmt"
	"os"
)

// Run calls solve with a Reader on stdin and a Writer on stdout. It flushes
// before each read of stdin and at the end, also when solve panics. Bad input
// or a failed write ends the program with one line on stderr and status 1.
//
// To leave early, call Stop: os.Exit loses what is not yet flushed. fmt.Scan and
// fmt.Println bypass the buffers, so use fmt.Fscan(in, ...) and out.Println.
func Run(solve func(in *Reader, out *Writer)) {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	in.beforeRead = out.Flush
	defer func() {
		err := out.Flush()
		switch failure := recover().(type) {
		case nil, stopRequest:
			if err == nil {
				return
			}
			err = in.errorf("%v", err)
		case *InputError:
			err = failure
		default:
			panic(failure)
		}
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}()
	solve(in, out)
}

// Stop ends the function given to Run from any depth, as a return does:
// deferred calls run, output is flushed, and the exit status is 0. It does so
// by a panic, which a recover on the way must pass on.
func Stop() {
	panic(stopRequest("judgeio: Stop outside Run"))
}

type stopRequest string
