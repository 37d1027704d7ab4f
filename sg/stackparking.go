//go:build go1.18
// +build go1.18

// How a solverStack keeps long play in little memory. Needs stack.go,
// chunkedlist.go and Go 1.18.

package sg

import "math/bits"

// Frames with fewer moves than this stay in the cache, and are not parked.
const parkingMoves = shallowLevels * shallowRoom

// A parkedPath holds the parts of a long path whose frames were parked: shrunk
// to bare positions, in a sixth of the memory or less. Such a position is resumed
// by listing it again, and is never parked twice.
type parkedPath[S comparable] struct {
	positions chunkedList[S]
	runs      []int // for each of the lowest frames, how many positions lie right below it
	resumed   int   // this many of the lowest frames have been parked before
}

// liesBelow reports whether a position is parked right below the frame at a level.
func (p *parkedPath[S]) liesBelow(level int) bool {
	return level < len(p.runs) && p.runs[level] > 0
}

// push reports whether the position shows a cycle. A search that is caught in one
// goes round it for ever, so it is enough to compare each position with the one
// at the last power of two (Brent's method).
func (p *parkedPath[S]) push(position S) (cycle bool) {
	count := uint(p.positions.len())
	*p.positions.push() = position
	return count > 0 && position == *p.positions.at(1<<(bits.Len(count)-1) - 1)
}

// park parks the frames below the top that were never parked, if they are large
// enough, and drops their waiting moves. The top takes over the move into the
// lowest, whose note the frame beneath needs when they have all been resumed.
func (s *solverStack[S, N, R]) park() (cycle bool) {
	level := s.parked.resumed
	frames := s.frames[level:]
	if len(frames) < 2 || len(s.moves)-int(frames[1].first) <= parkingMoves { // a wide root alone is no reason
		return false
	}
	for i := range frames {
		if s.parked.push(s.moves[frames[i].first-1].position) {
			cycle = true
		}
	}
	for len(s.parked.runs) <= level {
		s.parked.runs = append(s.parked.runs, 0)
	}
	s.parked.runs[level] += len(frames)
	s.moves[frames[0].first-1].position = *s.position()
	s.top.first = frames[0].first
	s.frames = s.frames[:level]
	s.moves = s.moves[:s.top.first]
	return cycle
}

// resume gives the top frame to the position that is parked right below it.
func (s *solverStack[S, N, R]) resume() {
	level := len(s.frames)
	s.parked.runs[level]--
	s.parked.resumed = level + 1
	*s.position() = s.parked.positions.pop()
	s.top = solverFrame[R]{room: shallowRoom, first: s.top.first, progress: framePartial}
}
