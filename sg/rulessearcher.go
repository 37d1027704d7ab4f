//go:build go1.18
// +build go1.18

// The depth-first search behind Search. Needs rulesturn.go, rulescycles.go and Go 1.18.

package sg

// A searcher solves one set of rules.
type searcher[S comparable] struct {
	moves    func(from S, to *Turn[S])
	verdicts *positionTable[S, searchVerdict]
	won      *[]uint64 // see noteWon
	idle     *Turn[S]  // nil while in use

	asked       int   // positions that were unknown when the user asked
	opened      int32 // positions that were opened
	losses      int32 // positions that were found lost
	adds        int64
	sortingAdds [playShallowEnd]int64 // by depth
}

func newSearcher[S comparable](moves func(from S, to *Turn[S])) *searcher[S] {
	return &searcher[S]{moves: moves, verdicts: newPositionTable[S, searchVerdict](), won: new([]uint64)}
}

func (s *searcher[S]) outcome(from S) Outcome {
	verdict := s.verdicts.get(from)
	if verdict == 0 {
		verdict = s.solve(from)
	}
	if verdict < 0 {
		panic("sg: the rules asked their Search about a position that it is solving")
	}
	return verdict.outcome()
}

func (s *searcher[S]) solve(root S) searchVerdict {
	turn := s.idle
	if s.idle = nil; turn == nil {
		if turn = newSolvingTurn(s.verdicts); s.verdicts.filter != nil {
			turn.add = s.verdicts.filter(s.won, turn.add)
		}
	}
	defer s.release(turn)
	line := &turn.line
	// Once a fair share of the positions are asked about, skipping one only
	// puts it off, and the order of the rules is kinder to the cache.
	s.asked++
	line.narrow = s.asked > 16+s.verdicts.count()/256
	s.verdicts.expect(root)
	line.start(root)
	for unknown := true; ; { // the top step is known to be so
		step, verdict := line.top(), searchVerdict(0)
		if step.nextRoom == 0 {
			verdict = s.finish(step.position, step.best, &turn.knots)
		} else if step.nextRoom == playUnlisted && !unknown {
			verdict = s.verdicts.get(step.position)
		}
		if unknown = verdict == 0; unknown {
			from := step.position
			s.list(from, turn)
			unknown = line.top().position != from
		} else if line.pop() {
			parent := &line.steps[step.parent]
			if worth := verdict.worth(); worth == worthWin {
				parent.best, parent.nextRoom, line.steps = worth, 0, line.steps[:step.parent+1]
			} else if worth > parent.best {
				parent.best = worth
			}
		} else if !line.resume() {
			return verdict
		}
	}
}

// list looks up all the moves of the top position before any is explored,
// since one of them may be known to win.
func (s *searcher[S]) list(from S, turn *Turn[S]) {
	line := &turn.line
	line.beginListing(s.verdicts.count())
	turn.best, turn.adds = worthLose, 0
	s.moves(from, turn)
	s.adds += int64(turn.adds) + 1
	if turn.best == worthWin {
		line.steps, line.room = line.steps[:line.listing+1], 0
	} else if len(line.waiting()) > 0 {
		if line.depth < playShallowEnd && !line.narrow && line.room >= 0 && !s.verdicts.pages.crowded() {
			s.sortByReplies(line.waiting(), line.depth)
		}
		s.open(from)
	}
	line.endListing(turn.best, false)
}

// sortByReplies puts first the moves that leave the fewest replies, which are
// the quickest to refute and the likeliest to win. That costs a listing for each
// move, so each depth may spend only a small share of the search's Adds on it.
// Near the root, where it saves most, that share is enough for every position.
func (s *searcher[S]) sortByReplies(moves []playStep[S, struct{}], depth int) {
	if len(moves) < 2 || len(moves) > playShallowRoom || s.sortingAdds[depth]*int64(32+4*depth) > s.adds {
		return
	}
	replies, listed := make([]int, len(moves)), newMoveList[S](4*playShallowRoom)
	for i, move := range moves {
		count, j := len(listed.of(s.moves, move.position)), i
		for ; j > 0 && replies[j-1] > count; j-- {
			moves[j], replies[j] = moves[j-1], replies[j-1]
		}
		moves[j], replies[j] = move, count
		s.sortingAdds[depth] += int64(count) + 1
	}
}

// open marks a position as being solved, if it is not yet, and returns the mark.
func (s *searcher[S]) open(position S) searchVerdict {
	verdict := s.verdicts.get(position)
	if verdict == 0 {
		s.opened++
		verdict = searchVerdict(-s.opened)
		s.verdicts.set(position, verdict)
	}
	return verdict
}

func (s *searcher[S]) settle(position S, outcome Outcome) searchVerdict {
	if outcome == Lose {
		s.losses++
	} else if outcome == Win && s.verdicts.number != nil {
		s.noteWon(position)
	}
	verdict := settledVerdict(outcome, s.losses)
	s.verdicts.set(position, verdict)
	return verdict
}

// noteWon keeps a bit for each small integer that is won. Most moves lead to
// one, and the bits stay in the cache long after the table does not.
func (s *searcher[S]) noteWon(position S) {
	if n := s.verdicts.number(position); n/pointPageSize < uint64(len(s.verdicts.pages.directory)) {
		if n/64 >= uint64(len(*s.won)) {
			*s.won = append(*s.won, make([]uint64, len(s.verdicts.pages.directory)*(pointPageSize/64)-len(*s.won))...)
		}
		(*s.won)[n/64] |= 1 << (n % 64)
	}
}

// release forgets what a panic left open, or else keeps turn for the next call.
func (s *searcher[S]) release(turn *Turn[S]) {
	line := &turn.line
	if len(line.steps) == 0 && len(turn.knots.positions) == 0 {
		s.idle = turn
		return
	}
	for more := len(line.steps) > 0; more; more = line.pop() || line.resume() {
		if step := line.top(); step.nextRoom != playUnlisted && s.verdicts.get(step.position) < 0 {
			s.verdicts.set(step.position, 0)
		}
	}
	for _, position := range turn.knots.positions {
		s.verdicts.set(position, 0)
	}
}
