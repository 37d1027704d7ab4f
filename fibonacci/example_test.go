package fibonacci_test

import (
	"fmt"

	"github.com/impartial/impartial/fibonacci"
)

func Example() {
	fmt.Println(fibonacci.Wins(89), fibonacci.Wins(100))
	fmt.Println(fibonacci.Zeckendorf(100))
	fmt.Println(fibonacci.Move(100, 99))
	// Output:
	// false true
	// [3 8 89]
	// 3 true
}

// The opponent has just taken 1, so at most 2 may be taken.
func ExampleMove() {
	fmt.Println(fibonacci.Move(100, 2))
	// Output: 0 false
}

func ExampleFactorMove() {
	fmt.Println(fibonacci.FactorMove(19, 18, 3))
	// Output: 4 true
}
