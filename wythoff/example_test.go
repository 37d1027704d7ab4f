package wythoff_test

import (
	"fmt"
	"math/big"

	"github.com/impartial/impartial/wythoff"
)

func Example() {
	fmt.Println(wythoff.Wins(4, 7), wythoff.Wins(5, 8))
	fmt.Println(wythoff.Move(5, 8))
	fmt.Println(wythoff.Moves(5, 8))
	// Output:
	// false true
	// 1 1 true
	// [[1 1] [0 5]]
}

func ExamplePair() {
	fmt.Println(wythoff.Pair(4))
	// Output: 6 10
}

func ExampleBigWins() {
	a, _ := new(big.Int).SetString("161803398874989484820", 10)
	b, _ := new(big.Int).SetString("261803398874989484820", 10)
	fmt.Println(wythoff.BigWins(a, b))
	// Output: false
}

func ExampleEuclidMove() {
	fmt.Println(wythoff.EuclidWins(15, 24), wythoff.EuclidWins(7, 7))
	fmt.Println(wythoff.EuclidMove(25, 7))
	// Output:
	// false true
	// 14 0 true
}
