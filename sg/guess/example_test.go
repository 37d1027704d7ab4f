//go:build go1.22

package guess_test

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"github.com/impartial/impartial/sg/guess"
)

// printAnswer leaves out the comment, whose count depends on how fast slow is.
func printAnswer(source string, err error) {
	if err != nil {
		fmt.Println(err)
		return
	}
	answer, _, _ := strings.Cut(source[strings.Index(source, "func answer"):], "\n}")
	fmt.Println(answer + "\n}")
}

// A move takes any number of stones from one heap.
func ExampleFormula() {
	wins := guess.Wins(func(heaps []int, add func([]int)) {
		for i, size := range heaps {
			for heaps[i] = 0; heaps[i] < size; heaps[i]++ {
				add(heaps)
			}
		}
	})
	printAnswer(guess.Formula(wins, guess.List("heaps", 3, 3, 0, 7)))
	// Output:
	// func answer(heaps []int64) bool {
	// 	return xorOf(heaps) != 0
	// }
}

// A move deletes an a, and whatever follows it.
func ExampleText() {
	var wins func(string) bool
	wins = func(row string) bool {
		for i, letter := range row {
			if letter == 'a' && !wins(row[:i]) {
				return true
			}
		}
		return false
	}
	printAnswer(guess.Formula(wins, guess.Text("row", 1, 5, "abc")))
	// Output:
	// func answer(row string) bool {
	// 	return minOf(lettersOf(row)) == 'a'
	// }
}

// A move removes the last digit in base 3, which the vocabulary does not know.
func ExampleHint() {
	var wins func(int) bool
	wins = func(n int) bool { return n > 0 && !wins(n/3) }
	ternaryDigits := func(n int) int { return len(strconv.FormatInt(int64(n), 3)) }
	printAnswer(guess.Formula(wins, guess.Int("n", 1, 200), guess.Hint("ternaryDigits", ternaryDigits)))
	// Output:
	// func answer(n int64) bool {
	// 	return ternaryDigits(n)%2 != 0
	// }
}

func ExampleCheck() {
	slow := func(n int) int { return bits.OnesCount(uint(n)) }
	fast := func(n int64) int64 { return n - n/2 - n/4 }
	fmt.Println(guess.Check(slow, fast, guess.Int("n", 0, 100)))
	// Output: guess: for n = 8, slow gives 1 and fast gives 2
}

// A move takes a stone from each of two neighbouring heaps.
func ExampleWins() {
	wins := guess.Wins(func(heaps []int, add func([]int)) {
		for i := 1; i < len(heaps); i++ {
			if heaps[i-1] > 0 && heaps[i] > 0 {
				next := append([]int(nil), heaps...)
				next[i-1]--
				next[i]--
				add(next)
			}
		}
	})
	fmt.Println(wins([]int{1, 1, 1, 1}), wins([]int{2, 2}))
	// Output: true false
}
