//go:build go1.18
// +build go1.18

// The best move of a Search. Needs rulessearch.go and Go 1.18.

package sg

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
		s.eager = NewSearch(s.eagerMoves())
	}
	date := s.verdicts.get(from).date()
	for _, move := range new(Turn[S]).writeDown(s.moves, from, everyMove) {
		if outcome == Draw && s.Outcome(move) == Draw {
			return move, true
		}
		// A move to a position that was found lost earlier cannot lead back.
		if outcome == Win && s.Outcome(move) == Lose && (s.eager.Outcome(move) == Lose || s.verdicts.get(move).date() <= date) {
			return move, true
		}
	}
	return next, false
}

// eagerMoves returns the rules for a winner who always makes the first winning
// Add. That is a Draw exactly where it can go round in circles.
func (s *Search[S]) eagerMoves() func(from S, to *Turn[S]) {
	listed := new(Turn[S])
	return func(from S, to *Turn[S]) {
		if s.Outcome(from) == Lose {
			s.moves(from, to)
			return
		}
		for _, move := range listed.writeDown(s.moves, from, everyMove) {
			if s.Outcome(move) == Lose {
				to.Add(move)
				return
			}
		}
		to.End(Win)
	}
}
