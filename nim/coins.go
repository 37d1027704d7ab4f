// Coin-turning games. Needs no other file.

package nim

import "math/bits"

// TurtlesGrundy returns the Sprague-Grundy value of one head in Mock Turtles.
// Coins lie in a row, at places from 0. A move turns up to three of them,
// anywhere, and the rightmost must go from heads to tails. A row has the xor
// of its heads' values. It runs in O(1) and panics if place < 0.
//
// The values are the numbers with an odd count of set bits, in order.
func TurtlesGrundy(place int64) uint64 {
	checkCoinPlace(place)
	return 2*uint64(place) + uint64(1-bits.OnesCount64(uint64(place))%2)
}

// RulerGrundy is TurtlesGrundy for the game in which a move turns any run of
// neighbouring coins. It runs in O(1) and panics if place < 0.
//
// The value is the lowest set bit of place+1.
func RulerGrundy(place int64) uint64 {
	checkCoinPlace(place)
	count := uint64(place) + 1
	return count & -count
}

func checkCoinPlace(place int64) {
	if place < 0 {
		panic("nim: negative place")
	}
}
