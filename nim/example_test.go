package nim_test

import (
	"fmt"

	"github.com/impartial/impartial/nim"
)

func Example() {
	heaps := []int64{3, 6, 9}
	fmt.Println(nim.Wins(heaps), nim.Grundy(heaps))
	fmt.Println(nim.Move(heaps))
	// Output:
	// true 12
	// 2 4 true
}

func ExampleMoves() {
	fmt.Printf("%+v\n", nim.Moves([]int64{5, 6, 7}))
	// Output: [{Heap:0 Count:4} {Heap:1 Count:4} {Heap:2 Count:4}]
}

func ExampleMisereMove() {
	fmt.Println(nim.MisereWins([]int64{1, 1, 1}))
	fmt.Println(nim.MisereMove([]int64{1, 5, 1}))
	// Output:
	// false
	// 1 4 true
}

func ExampleMooreWins() {
	fmt.Println(nim.MooreWins([]int64{7, 7, 7}, 2))
	// Output: false
}

func ExampleMooreMove() {
	fmt.Println(nim.MooreMove([]int64{5, 6, 7}, 2))
	// Output: [{1 1} {2 2}] true
}

func ExampleTurtlesGrundy() {
	// Heads at places 0 to 3 are lost.
	fmt.Println(nim.TurtlesGrundy(0), nim.TurtlesGrundy(1), nim.TurtlesGrundy(2), nim.TurtlesGrundy(3))
	// Output: 1 2 4 7
}

func ExampleRulerGrundy() {
	// On a grid where a move turns a rectangle, the values of row and column multiply.
	fmt.Println(nim.RulerGrundy(3), nim.Product(nim.RulerGrundy(3), nim.RulerGrundy(7)))
	// Output: 4 11
}

func ExampleConsecutiveGrundy() {
	fmt.Println(nim.ConsecutiveGrundy(1, 1e18))
	// Output: 1000000000000000000
}

func ExampleProduct() {
	fmt.Println(nim.Product(2, 2), nim.Product(3141, 5926))
	// Output: 3 14994
}

func ExampleLog() {
	fmt.Println(nim.Power(4, 3), nim.Inverse(4))
	fmt.Println(nim.Log(4, 14))
	fmt.Println(nim.Log(2, 4)) // the powers of 2 are 1, 2 and 3
	// Output:
	// 14 15
	// 3 true
	// 0 false
}
