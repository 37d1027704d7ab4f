//go:build go1.18
// +build go1.18

// Win, lose or draw, from the rules. Needs searcher.go and Go 1.18.

package sg

// A Search finds the outcomes of positions of type S from the rules, and
// remembers them. It is for one goroutine.
type Search[S comparable] struct {
	game   *searcher[S] // apart, or greedy's rules would close a cycle of pointers, which C++ never frees
	greedy *searcher[S] // of greedyMoves, for Move
}

// NewSearch returns the game with the given rules. The function moves calls
// to.Add or to.End for each move from a position. With neither, the position
// is lost, and play that can go on for ever is a Draw. For players with
// different moves, put the turn in S. The function must be pure: it may be
// called more than once for a position, and again from within Add.
//
// Search tries moves in an order of its own and stops at one that wins, so it
// often solves a small part of what play can reach. Memory is as for Game, except
// that where play can repeat, the moves within one set of cycles are stored for
// a while; Retrograde stores none. The fast types of position are built-in
// integers, [2]int, [3]int and string; a struct can be nine times slower.
func NewSearch[S comparable](moves func(from S, to *Turn[S])) *Search[S] {
	return &Search[S]{game: newSearcher(moves)}
}

// Outcome returns what best play gives the player to move.
func (s *Search[S]) Outcome(from S) Outcome {
	return s.game.outcome(from)
}

// Wins reports whether the Outcome is Win.
func (s *Search[S]) Wins(from S) bool {
	return s.game.outcome(from) == Win
}

// Move returns where an Add leads that keeps a Win or a Draw. Without cycles
// it is the first; with them, following Move ends in the win. If from is lost,
// or only an End keeps its outcome, ok is false. Where play can repeat, it may
// also be false if an End wins at once.
//
// A win costs more than Wins does, since the moves before the winning one must
// be refuted, here and in the play that follows. All calls share that work.
func (s *Search[S]) Move(from S) (next S, ok bool) {
	outcome := s.Outcome(from)
	if outcome == Lose {
		return next, false
	}
	if s.greedy == nil {
		s.greedy = newSearcher(s.game.greedyMoves())
	}
	settledAt := s.game.marks.get(&from).time()
	for _, move := range new(Turn[S]).record(s.game.moves, from, everyMove) {
		if outcome == Draw && s.Outcome(move) == Draw {
			return move, true
		}
		// A move to a position that was settled earlier cannot lead back.
		if outcome == Win && s.Outcome(move) == Lose && (s.greedy.outcome(move) == Lose || s.game.marks.get(&move).time() < settledAt) {
			return move, true
		}
	}
	return next, false
}

// greedyMoves returns the rules for a winner who always makes the first winning
// Add. That is a Draw exactly where it can go round in circles.
func (s *searcher[S]) greedyMoves() func(from S, to *Turn[S]) {
	listed := new(Turn[S])
	return func(from S, to *Turn[S]) {
		if s.outcome(from) == Lose {
			s.moves(from, to)
			return
		}
		for _, move := range listed.record(s.moves, from, everyMove) {
			if s.outcome(move) == Lose {
				to.Add(move)
				return
			}
		}
		to.End(Win)
	}
}
