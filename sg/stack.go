//go:build go1.18
// +build go1.18

// The stack of the generic solvers. Needs stackparking.go and Go 1.18.

package sg

// A solverStack runs a depth-first search without recursion. Each position on the
// path from the root has a frame, which holds a result, of type R, for the moves
// whose values are known. The other moves wait, each with a note of type N.
//
// Every solver calls the methods in this order. Each has its own copy of the loop,
// since Go's generic calls make a shared one up to a fifth slower.
//
//	start(root)
//	until empty():
//		if hasWaiting():
//			if the memo has next() by now: take(), and add its value to result()
//			otherwise: descend()
//		else if not complete():
//			beginListing()
//			run the rules on position(): add each known move to a fresh result(),
//			and wait() for each other one
//			endListing()
//		else:
//			put the value of result() in the memo, under position()
//			if ascend(): take(), and add that value to result()
//
// A solver may skip a step whose effect it knows, and may cutOff() at any point.
// The other methods only read.
//
// So that memory grows with the positions and never with their moves, only as many
// moves wait as the frame has room for. If some are left out, the position is listed
// again with more room, so one with m moves is listed O(log m) times.
type solverStack[S comparable, N, R any] struct {
	top    solverFrame[R]
	frames []solverFrame[R]    // below the top
	moves  []waitingMove[S, N] // for each frame the move into it, then those that wait, the next one last
	parked parkedPath[S]

	limit    int  // of len(moves), in the current listing
	overflow bool // the current listing has left a move out
}

// A solverFrame has at most four fields, or Go would copy it in a way that stalls.
type solverFrame[R any] struct {
	result   R
	room     int   // for moves to wait in its next listing
	first    int32 // the index of its waiting moves
	progress frameProgress
}

type frameProgress uint8

const (
	frameUnlisted frameProgress = iota
	framePartial                // it must be listed again
	frameComplete               // each move is in its result, or waiting
)

type waitingMove[S comparable, N any] struct {
	note     N
	position S
}

const (
	// The first few levels can afford room for all the moves of most games,
	// which Search needs to sort them. Below, each level must be cheap.
	shallowLevels = 64
	shallowRoom   = 256
	deepRoom      = 3
	roomGrowth    = 8 // so that a million moves take five listings
)

// A firstSolverStack is enough for a tiny game, in one allocation.
type firstSolverStack[S comparable, N, R any] struct {
	frames [10]solverFrame[R]
	moves  [24]waitingMove[S, N]
}

// start puts root on a stack that is empty.
func (s *solverStack[S, N, R]) start(root S) {
	if cap(s.moves) == 0 {
		first := new(firstSolverStack[S, N, R])
		s.frames = first.frames[:0]
		s.moves = first.moves[:0]
	}
	s.moves = append(s.moves, waitingMove[S, N]{position: root})
	s.top = solverFrame[R]{room: shallowRoom, first: 1}
}

func (s *solverStack[S, N, R]) empty() bool { return len(s.moves) == 0 }

// depth is 0 for the root.
func (s *solverStack[S, N, R]) depth() int { return len(s.frames) + s.parked.positions.len() }

// The methods from here on concern the top frame.

func (s *solverStack[S, N, R]) position() *S { return &s.moves[s.top.first-1].position }

func (s *solverStack[S, N, R]) result() *R { return &s.top.result }

func (s *solverStack[S, N, R]) complete() bool { return s.top.progress == frameComplete }

func (s *solverStack[S, N, R]) firstListing() bool { return s.top.progress == frameUnlisted }

func (s *solverStack[S, N, R]) hasWaiting() bool { return len(s.moves) > int(s.top.first) }

func (s *solverStack[S, N, R]) waiting() []waitingMove[S, N] { return s.moves[s.top.first:] }

// next returns where the next waiting move leads.
func (s *solverStack[S, N, R]) next() *S { return &s.moves[len(s.moves)-1].position }

// take removes the next waiting move, and returns its note.
func (s *solverStack[S, N, R]) take() N {
	last := len(s.moves) - 1
	note := s.moves[last].note
	s.moves = s.moves[:last]
	return note
}

// cutOff declares the result complete, whatever moves are left.
func (s *solverStack[S, N, R]) cutOff() {
	s.moves = s.moves[:s.top.first]
	s.top.progress = frameComplete
}

func (s *solverStack[S, N, R]) beginListing() {
	s.limit = len(s.moves) + s.top.room
	s.overflow = false
}

// wait adds a waiting move, if there is room.
func (s *solverStack[S, N, R]) wait(position S, note N) {
	count := len(s.moves)
	if count == s.limit {
		s.overflow = true
		return
	}
	if count == cap(s.moves) { // double it: append's small steps would leave four times its size in garbage
		s.moves = append(make([]waitingMove[S, N], 0, 2*count), s.moves...)
	}
	s.moves = s.moves[:count+1] // copying a whole move into place is slower
	s.moves[count].position = position
	s.moves[count].note = note
}

// overflowed reports whether the rest of this listing is of no use.
func (s *solverStack[S, N, R]) overflowed() bool { return s.overflow }

// endListing makes the first waiting move the next. The position will be listed
// again if a move was left out, or if the solver cannot do without.
func (s *solverStack[S, N, R]) endListing(again bool) {
	s.top.progress = frameComplete
	if again || s.overflow {
		s.top.progress = framePartial
	}
	if s.overflow {
		s.top.room *= roomGrowth
	}
	moves := s.waiting()
	for i, j := 0, len(moves)-1; i < j; i, j = i+1, j-1 {
		moves[i], moves[j] = moves[j], moves[i]
	}
}

// descend pushes a frame for the next waiting move. It reports whether the path
// is seen to have a cycle, which may take many rounds of it.
func (s *solverStack[S, N, R]) descend() (cycle bool) {
	room := deepRoom
	s.frames = append(s.frames, s.top)
	if s.depth() < shallowLevels {
		room = shallowRoom
	}
	s.top = solverFrame[R]{room: room, first: int32(len(s.moves))}
	if len(s.moves) > parkingMoves {
		return s.park()
	}
	return false
}

// ascend pops a frame with no waiting move. It reports whether the move into it
// is now the next one, to be taken. Otherwise the stack is empty, or a parked
// position was resumed.
func (s *solverStack[S, N, R]) ascend() bool {
	level := len(s.frames)
	if s.parked.liesBelow(level) {
		s.resume()
		return false
	}
	if s.parked.resumed > level {
		s.parked.resumed = level
	}
	if level == 0 {
		s.moves = s.moves[:0]
		return false
	}
	s.top = s.frames[level-1]
	s.frames = s.frames[:level-1]
	return true
}
