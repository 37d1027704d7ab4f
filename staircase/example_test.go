package staircase_test

import (
	"fmt"

	"github.com/impartial/impartial/staircase"
)

func Example() {
	coins := []int64{0, 2, 7, 5} // the ground, then steps 1 to 3
	fmt.Println(staircase.Wins(coins), staircase.Grundy(coins))
	fmt.Println(staircase.Move(coins))
	// Output:
	// true 7
	// 3 3 true
}

func ExampleMonksMove() {
	fmt.Println(staircase.MonksMove([]int64{1, 5, 9}))
	fmt.Println(staircase.MonksWins([]int64{1, 2, 9}))
	// Output:
	// 1 4 true
	// false
}

func ExampleStripMove() {
	fmt.Println(staircase.StripMove([]int64{8, 3}))
	fmt.Println(staircase.StripWins([]int64{2, 1}))
	// Output:
	// 8 4 true
	// false
}
