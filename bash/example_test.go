package bash_test

import (
	"fmt"

	"github.com/impartial/impartial/bash"
)

// Count to 30, saying one to three numbers at a time.
func Example() {
	fmt.Println(bash.Wins(30, 3))
	fmt.Println(bash.Move(30, 3))
	// Output:
	// true
	// 2 true
}

// Several heaps are lost when the xor of their values is 0.
func ExampleGrundy() {
	fmt.Println(bash.Grundy(5, 3) ^ bash.Grundy(9, 3))
	// Output: 0
}

func ExampleMisereMove() {
	fmt.Println(bash.MisereWins(21, 3))
	fmt.Println(bash.MisereMove(23, 3))
	// Output:
	// false
	// 2 true
}

func ExampleRangeMove() {
	fmt.Println(bash.RangeWins(7, 2, 4), bash.RangeGrundy(11, 2, 4))
	fmt.Println(bash.RangeMove(11, 2, 4))
	// Output:
	// false 2
	// 4 true
}

func ExampleGridWins() {
	fmt.Println(bash.GridWins(5, 3), bash.GridWins(5, 4))
	// Output: false true
}

func ExampleFractionGrundy() {
	// A move takes at most half of the heap.
	fmt.Println(bash.FractionGrundy(6, 2), bash.FractionGrundy(7, 2))
	// Output: 3 0
}
