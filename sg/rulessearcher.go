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

func (s *searcher[S]) solve(root S) (verdict searchVerdict) {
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
	for line.enter(root); ; { // verdict is that of the position that was just left
		frame := line.top()
		switch {
		case frame.best != worthWin && frame.cursor < len(line.waiting):
			next := line.waiting[frame.cursor]
			if verdict == 0 {
				verdict = s.verdicts.get(next)
			}
			if verdict == 0 {
				line.enter(next)
				continue
			}
			if worth := verdict.worth(); worth > frame.best {
				frame.best = worth
			}
			frame.cursor, verdict = frame.cursor+1, 0
		case frame.best != worthWin && frame.nextRoom > 0:
			s.list(turn)
			verdict = 0
		default:
			if verdict = s.finish(frame.position, frame.best, &turn.knots); !line.leave() {
				return verdict
			}
		}
	}
}

// list looks up all the moves of the last position before any is explored,
// since one of them may be known to win.
func (s *searcher[S]) list(turn *Turn[S]) {
	line := &turn.line
	turn.best, turn.adds = worthLose, 0
	frame := line.beginListing(s.verdicts.count())
	s.moves(frame.position, turn)
	s.adds += int64(turn.adds) + 1
	line.endListing(frame, false)
	if frame.best = turn.best; frame.best == worthWin || frame.start == len(line.waiting) {
		return
	}
	s.open(frame.position)
	if depth := line.depth(); depth < playShallowEnd && !line.narrow && frame.nextRoom == 0 {
		s.sortByReplies(line.waiting[frame.start:], depth)
	}
}

// sortByReplies puts first the moves that leave the fewest replies, which are
// the quickest to refute and the likeliest to win. That costs a listing for each
// move, so each depth may spend only a small share of the search's Adds on it.
// Near the root, where it saves most, that share is enough for every position.
func (s *searcher[S]) sortByReplies(moves []S, depth int) {
	if len(moves) < 2 || len(moves) > playShallowRoom || s.sortingAdds[depth]*int64(32+4*depth) > s.adds {
		return
	}
	replies, listed := make([]int, len(moves)), newListingTurn[S]()
	for i, move := range moves {
		count, j := len(listed.writeDown(s.moves, move, 4*playShallowRoom)), i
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
		for n/64 >= uint64(len(*s.won)) {
			*s.won = append(*s.won, 0)
		}
		(*s.won)[n/64] |= 1 << (n % 64)
	}
}

// release forgets what a panic left open, or else keeps turn for the next call.
func (s *searcher[S]) release(turn *Turn[S]) {
	line := &turn.line
	if line.depth() == 0 && len(turn.knots.positions) == 0 {
		s.idle = turn
		return
	}
	for more := line.depth() > 0; more; more = line.leave() {
		if position := line.top().position; s.verdicts.get(position) < 0 {
			s.verdicts.set(position, 0)
		}
	}
	for _, position := range turn.knots.positions {
		s.verdicts.set(position, 0)
	}
}
