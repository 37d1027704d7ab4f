//go:build go1.18
// +build go1.18

// The line of play that a solver is exploring. Needs ruleslist.go and Go 1.18.

package sg

import "math/bits"

const (
	playFrameLimit  = 1 << 12
	playShallowEnd  = 64 // positions this deep begin with little room
	playShallowRoom = 256
	playDeepRoom    = 4
)

// A playLine is the stack of a depth-first search, in memory that grows with
// the positions and never with their moves. Listing a position's moves puts
// those that lead to unsolved positions, of type M, among the waiting. When
// they do not all fit, or when the line has since run far ahead and dropped
// them, the position is listed again.
type playLine[S comparable, M any] struct {
	parked     chunkedList[S] // the start of the line, as bare positions
	frames     []playFrame[S] // the rest
	waiting    []M            // frame by frame
	room       int            // for more waiting moves, while listing; -1 once one was left out
	narrow     bool           // all positions begin with little room
	milestones []S            // the positions at depths 1, 2, 4, 8 and so on
}

type playFrame[S comparable] struct {
	position      S
	best          int64 // of the moves so far, for the solver's use
	start, cursor int   // its waiting moves, and the next of them
	nextRoom      int   // for its next listing; 0 if it needs none
}

func (l *playLine[S, M]) depth() int {
	return l.parked.length + len(l.frames)
}

func (l *playLine[S, M]) top() *playFrame[S] {
	return &l.frames[len(l.frames)-1]
}

// enter extends the line by a position, which is yet to be listed. It reports
// whether play has come round in a circle. That may take a few rounds: each
// position is compared with the last milestone only (Brent's method).
func (l *playLine[S, M]) enter(position S) (repeats bool) {
	l.frames = append(l.frames, playFrame[S]{}) // copying a full literal is slower
	frame, depth := l.top(), uint(l.depth())
	frame.position, frame.start, frame.cursor, frame.nextRoom = position, len(l.waiting), len(l.waiting), playDeepRoom
	if depth <= playShallowEnd && !l.narrow {
		frame.nextRoom = playShallowRoom
	}
	last := bits.Len(depth) - 1
	if depth&(depth-1) == 0 {
		l.milestones = append(l.milestones[:last], position)
		return false
	}
	return l.milestones[last] == position
}

// leave drops the last position, and reports whether the line goes on.
func (l *playLine[S, M]) leave() bool {
	l.waiting, l.frames = l.waiting[:l.top().start], l.frames[:len(l.frames)-1]
	if len(l.frames) == 0 && l.parked.length > 0 {
		l.parked.length--
		l.enter(*l.parked.at(l.parked.length))
	}
	return len(l.frames) > 0
}

// beginListing makes room for the moves of the last position, and returns its
// frame. The waiting moves may grow with the number of positions that are solved.
func (l *playLine[S, M]) beginListing(solved int) *playFrame[S] {
	frame, budget := l.top(), 1<<14+(solved>>3)
	if l.room = frame.nextRoom; l.room > budget>>1 {
		l.room = budget >> 1
	}
	if len(l.frames) > playFrameLimit || frame.start+l.room > budget {
		l.park()
		frame = l.top()
	}
	l.waiting, frame.cursor = l.waiting[:frame.start], frame.start
	return frame
}

// park keeps only the positions of all frames but the last.
func (l *playLine[S, M]) park() {
	last := len(l.frames) - 1
	for i := 0; i < last; i++ {
		*l.parked.extend() = l.frames[i].position
	}
	l.frames[0], l.frames = l.frames[last], l.frames[:1]
	l.frames[0].start = 0
}

// wait keeps a move for later, and reports whether there was room.
func (l *playLine[S, M]) wait(move M) bool {
	if l.room <= 0 {
		l.room = -1
		return false
	}
	l.room--
	l.waiting = append(l.waiting, move)
	return true
}

// endListing asks for another listing if moves were left out, or if again is
// set. That one gets far more room, so that no position is listed often.
func (l *playLine[S, M]) endListing(frame *playFrame[S], again bool) {
	if frame.nextRoom = 0; again || l.room < 0 {
		frame.nextRoom = 8 * (len(l.waiting) - frame.start)
	}
}
