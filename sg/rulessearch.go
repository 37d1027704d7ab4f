//go:build go1.18
// +build go1.18

// Win, lose or draw, from the rules. Needs rulessearcher.go and Go 1.18.

package sg

// A Search finds the outcomes of positions of type S from the rules, and
// remembers them. It is for one goroutine.
type Search[S comparable] struct {
	game  *searcher[S]
	eager *searcher[S] // see Move
}

// NewSearch returns the game with the given rules. The function moves calls
// to.Add or to.End for each move from a position. With neither, the position
// is lost, and play that can go on for ever is a Draw. For players with
// different moves, put the turn in S. The function must be pure: it may be
// called more than once for a position, and again from within Add.
//
// Search tries moves in an order of its own and stops at one that wins, so it
// often solves a small part of what play can reach. Memory and the fast types
// of position are as for Game, except that where play can repeat, the moves
// within one set of cycles are stored for a while; Retrograde stores none.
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
	if s.eager == nil {
		s.eager = newSearcher(s.game.eagerMoves())
	}
	date := s.game.verdicts.get(from).date()
	for _, move := range newMoveList[S](everyMove).of(s.game.moves, from) {
		if outcome == Draw && s.Outcome(move) == Draw {
			return move, true
		}
		// A move to a position that was found lost earlier cannot lead back.
		if outcome == Win && s.Outcome(move) == Lose && (s.eager.outcome(move) == Lose || s.game.verdicts.get(move).date() <= date) {
			return move, true
		}
	}
	return next, false
}

// eagerMoves returns the rules for a winner who always makes the first winning
// Add. That is a Draw exactly where it can go round in circles.
func (s *searcher[S]) eagerMoves() func(from S, to *Turn[S]) {
	listed := newMoveList[S](everyMove)
	return func(from S, to *Turn[S]) {
		if s.outcome(from) == Lose {
			s.moves(from, to)
			return
		}
		for _, move := range listed.of(s.moves, from) {
			if s.outcome(move) == Lose {
				to.Add(move)
				return
			}
		}
		to.End(Win)
	}
}
