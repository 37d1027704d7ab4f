package judgeio

import (
	"fmt"
	"os"
)

// Run calls solve with a Reader on stdin and a Writer on stdout. It flushes
// before each read of stdin and at the end, also when solve panics. Bad input
// or a failed write ends the program with one line on stderr and status 1.
func Run(solve func(in *Reader, out *Writer)) {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	in.beforeRead = out.Flush
	defer func() {
		err := out.Flush()
		switch failure := recover().(type) {
		case nil:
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
