package staircase_test

import (
	"math/rand"
	"testing"

	"github.com/impartial/impartial/staircase"
)

type treeCoins [6]int64

// treeByPlay returns the value of the game in which coins move to the parent.
func treeByPlay(parents []int, coins treeCoins, known map[treeCoins]int64) int64 {
	value, ok := known[coins]
	if ok {
		return value
	}
	reached := map[int64]bool{}
	for vertex := 1; vertex < len(coins); vertex++ {
		for next := coins; next[vertex] > 0; {
			next[vertex]--
			next[parents[vertex]]++
			reached[treeByPlay(parents, next, known)] = true
		}
	}
	for reached[value] {
		value++
	}
	known[coins] = value
	return value
}

// The package's doc says so. Each depth stands for the xor of its vertices.
func TestTreeIsAStaircaseByDepth(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 200; round++ {
		var coins, steps treeCoins
		parents, depths := make([]int, len(coins)), make([]int, len(coins))
		for vertex := 1; vertex < len(coins); vertex++ {
			parents[vertex], coins[vertex] = random.Intn(vertex), random.Int63n(4)
			depths[vertex] = depths[parents[vertex]] + 1
			steps[depths[vertex]] ^= coins[vertex]
		}
		if got, want := staircase.Grundy(steps[:]), treeByPlay(parents, coins, map[treeCoins]int64{}); got != want {
			t.Fatalf("parents %v, coins %v: got %d, want %d", parents, coins, got, want)
		}
	}
}
