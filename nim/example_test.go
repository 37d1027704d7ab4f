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

func ExampleConsecutiveGrundy() {
	fmt.Println(nim.ConsecutiveGrundy(1, 1e18))
	// Output: 1000000000000000000
}

func ExampleProduct() {
	fmt.Println(nim.Product(2, 2), nim.Product(3141, 5926))
	// Output: 3 14994
}
