// This program prints the same as Go and as C++. With an argument, it panics in that way.
package main

import (
	"fmt"
	"os"
)

var (
	first, second = pair()
	early         = late + 1
	late          = trace("late", 1)
	_             = trace("blank", 0)
)

func pair() (int, string) { return trace("pair", 2), "two" }

func trace(label string, n int) int {
	fmt.Print(label, " ")
	return n
}

func init() { fmt.Println("init", first, second, early, late) }

func main() {
	if len(os.Args) > 1 {
		defer fmt.Println("deferred calls run")
		panics[os.Args[1]]()
		return
	}
	for _, part := range []func(){lifetimes, placement, callbacks, sizes, names, order, control, oldLoops, newLoops, numbers, texts, slicesAndMaps, methods, generics, interfaces, printing, scanning} {
		part()
	}
}
