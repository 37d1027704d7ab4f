// A game with cycles and too many moves to store. Needs outcome.go.

package sg

// Retrograde returns the outcome for the player to move at each of the
// positions 0..count-1. One with no move is lost, and play may repeat.
// moveCount gives the number of moves from a position. before visits, once for
// each move into position, the position that the move starts from; it is called
// for each position that is not a Draw, those nearest to an end first.
//
// It runs in O(count + moves) and stores no move: 17 bytes for each position.
// It panics if count or a number of moves is negative, or a visit out of range.
func Retrograde(count int, moveCount func(position int) int, before func(position int, visit func(earlier int))) (outcomes []Outcome) {
	// In this form, recent releases of Go inline the rules and visit into one loop.
	func(solve func()) { solve() }(func() {
		if count < 0 {
			panic("sg: negative size")
		}
		settled := make([]Outcome, count)
		open := make([]int, count) // moves not yet known to lose; 0 or less once settled
		queue, queued := make([]int, count), 0
		settle := func(position int, outcome Outcome) {
			settled[position] = outcome
			open[position] = 0
			queue[queued] = position
			queued++
		}
		for position := range open {
			open[position] = moveCount(position)
			if open[position] == 0 {
				settle(position, Lose)
			} else if open[position] < 0 {
				panic("sg: negative number of moves")
			}
		}
		beforeLost := func(earlier int) {
			if uint(earlier) >= uint(len(open)) {
				panic("sg: position out of range")
			}
			if open[earlier] > 0 {
				settle(earlier, Win)
			}
		}
		beforeWon := func(earlier int) {
			if uint(earlier) >= uint(len(open)) {
				panic("sg: position out of range")
			}
			open[earlier]--
			if open[earlier] == 0 {
				settle(earlier, Lose)
			}
		}
		for i := 0; i < queued; i++ {
			if position := queue[i]; settled[position] == Lose {
				before(position, beforeLost)
			} else {
				before(position, beforeWon)
			}
		}
		outcomes = settled
	})
	return outcomes
}
