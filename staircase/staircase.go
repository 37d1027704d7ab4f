package staircase

// Wins reports whether the player to move wins, when coins[i] coins lie on
// step i, step 0 is the ground, and a move takes coins from one step to the
// next below. It runs in O(n) and panics if a count is negative.
func Wins(coins []int64) bool {
	return Grundy(coins) != 0
}

// Grundy returns the Sprague-Grundy value of the staircase, which is the xor
// of its odd steps. It runs in O(n) and panics if a count is negative.
func Grundy(coins []int64) int64 {
	var sum int64
	for step, count := range coins {
		if count < 0 {
			panic("staircase: negative number of coins")
		}
		if step%2 == 1 {
			sum ^= count
		}
	}
	return sum
}

// Move returns a winning move: count coins go from step to step-1. It is the
// one from the lowest odd step that has one; a won position always has such a
// step. If the position is lost, ok is false.
// It runs in O(n) and panics if a count is negative.
func Move(coins []int64) (step int, count int64, ok bool) {
	sum := Grundy(coins)
	for step = 1; step < len(coins); step += 2 {
		if keep := coins[step] ^ sum; keep < coins[step] {
			return step, coins[step] - keep, true
		}
	}
	return 0, 0, false
}
