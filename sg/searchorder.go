//go:build go1.18
// +build go1.18

// The order in which a Search tries moves. Needs searcher.go and Go 1.18.

package sg

// Most small games end within this much work, and sorting would only add to it.
// A search that goes on starts again from its root, where the order matters most.
const unsortedSearchAdds = 1000

// sortByReplies puts first the moves that leave the fewest replies, which are
// the quickest to refute and the likeliest to win. That costs a listing for each
// move, so each depth may spend only a small share of the search's work on it.
// Near the root, where it saves most, that share is enough for every position.
func (s *searcher[S]) sortByReplies(moves []waitingMove[S, struct{}], depth int) {
	const mostReplies = 4 * shallowRoom // more are not worth counting
	share := int64(32 + 4*depth)        // all depths together add at most about half to the work
	if len(moves) < 2 || len(moves) > shallowRoom || s.sortingAdds[depth]*share > s.adds || s.marks.prefersOrder() {
		return
	}
	replies := make([]int, len(moves))
	listed := new(Turn[S])
	for i, move := range moves {
		count := len(listed.record(s.moves, move.position, mostReplies))
		j := i
		for ; j > 0 && replies[j-1] > count; j-- {
			moves[j], replies[j] = moves[j-1], replies[j-1]
		}
		moves[j], replies[j] = move, count
		s.sortingAdds[depth] += int64(count) + 1
	}
}
