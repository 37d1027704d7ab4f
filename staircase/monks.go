// Monks on a stair (高僧斗法). Needs no other file.

package staircase

import "sort"

// MonksWins reports whether the player to move wins the game of MonksMove,
// with the same cost and the same panics.
func MonksWins(steps []int64) bool {
	_, _, ok := MonksMove(steps)
	return ok
}

// MonksMove returns the winning move with the smallest from, or ok == false.
// Monks stand on the given steps, in any order. A move sends one up, never
// onto or past another; the highest stays. It runs in O(n) on sorted steps,
// else O(n log n), and panics if a step is negative or holds two monks.
//
// Paired from the bottom, the monks enclose gaps that are heaps of Nim.
func MonksMove(steps []int64) (from, to int64, ok bool) {
	steps = ascendingPlaces(steps)
	if len(steps) > 0 && steps[0] < 0 {
		panic("staircase: negative step")
	}
	var sum int64
	for i := 1; i < len(steps); i += 2 {
		sum ^= steps[i] - steps[i-1] - 1
	}
	for i := 0; i+1 < len(steps); i++ {
		room := steps[i+1] - steps[i] - 1
		climb := room - (room ^ sum) // the lower monk narrows the gap
		if i%2 == 1 {
			gap := steps[i] - steps[i-1] - 1
			climb = (gap ^ sum) - gap // the upper monk widens it
		}
		if 0 < climb && climb <= room {
			return steps[i], steps[i] + climb, true
		}
	}
	return 0, 0, false
}

// ascendingPlaces returns places, or a sorted copy if they are out of order.
func ascendingPlaces(places []int64) []int64 {
	if strictlyAscending(places) {
		return places
	}
	sorted := append([]int64(nil), places...)
	sort.Slice(sorted, func(i, j int) bool { return sorted[i] < sorted[j] })
	if !strictlyAscending(sorted) {
		panic("staircase: two pieces in one place")
	}
	return sorted
}

func strictlyAscending(places []int64) bool {
	for i := 1; i < len(places); i++ {
		if places[i-1] >= places[i] {
			return false
		}
	}
	return true
}
