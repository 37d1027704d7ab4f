package staircase_test

import (
	"math"
	"testing"

	"github.com/impartial/impartial/staircase"
)

type stairs [6]int64

func grundyByPlay(coins stairs, known map[stairs]int64) int64 {
	value, ok := known[coins]
	if ok {
		return value
	}
	reached := map[int64]bool{}
	for step := 1; step < len(coins); step++ {
		for count := int64(1); count <= coins[step]; count++ {
			reached[grundyByPlay(afterMove(coins, step, count), known)] = true
		}
	}
	for reached[value] {
		value++
	}
	known[coins] = value
	return value
}

func afterMove(coins stairs, step int, count int64) stairs {
	coins[step] -= count
	coins[step-1] += count
	return coins
}

func TestCoinsMatchPlay(t *testing.T) {
	known := map[stairs]int64{}
	grundyByPlay(stairs{5: 12}, known) // reaches every way to place 12 coins
	for coins, want := range known {
		if got := staircase.Grundy(coins[:]); got != want || staircase.Wins(coins[:]) != (want != 0) {
			t.Fatalf("%v: Grundy %d, Wins %v; want value %d", coins, got, staircase.Wins(coins[:]), want)
		}
		wantStep, wantCount := 0, int64(0)
		for _, step := range []int{5, 3, 1} {
			for count := int64(1); count <= coins[step]; count++ {
				if known[afterMove(coins, step, count)] == 0 {
					wantStep, wantCount = step, count
				}
			}
		}
		if step, count, ok := staircase.Move(coins[:]); ok != (want != 0) || step != wantStep || count != wantCount {
			t.Fatalf("Move(%v) = %d, %d, %v; want %d, %d", coins, step, count, ok, wantStep, wantCount)
		}
	}
}

func TestCoinsAtTheLimits(t *testing.T) {
	const top = math.MaxInt64
	if step, count, ok := staircase.Move([]int64{top, 1, top, top}); step != 3 || count != top-1 || !ok {
		t.Errorf("Move = %d, %d, %v; want all but one from step 3", step, count, ok)
	}
	if staircase.Wins(nil) || staircase.Wins([]int64{top}) {
		t.Error("a staircase with no move is called won")
	}
}

func TestPanics(t *testing.T) {
	for want, call := range map[string]func(){
		"staircase: negative number of coins": func() { staircase.Move([]int64{-1, 2}) },
		"staircase: negative step":            func() { staircase.MonksWins([]int64{4, -1}) },
		"staircase: two pieces in one place":  func() { staircase.MonksMove([]int64{3, 1, 3}) },
		"staircase: cell below 1":             func() { staircase.StripWins([]int64{0, 2}) },
	} {
		if got := panicOf(call); got != want {
			t.Errorf("panicked with %v, want %q", got, want)
		}
	}
}

func panicOf(call func()) (value any) {
	defer func() { value = recover() }()
	call()
	return nil
}

func TestNoAllocation(t *testing.T) {
	count := testing.AllocsPerRun(10, func() {
		places := []int64{1, 5, 9}
		staircase.Wins(places)
		staircase.Move(places)
		staircase.MonksWins(places)
		staircase.MonksMove(places)
		staircase.StripMove(places)
	})
	if count != 0 {
		t.Errorf("Wins and Move allocate %v times", count)
	}
}
