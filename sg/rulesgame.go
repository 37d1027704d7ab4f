//go:build go1.18
// +build go1.18

// Any game, from a function that lists its moves. Needs mex.go, and Go 1.18.

package sg

// A Game finds the values of positions of type S from the rules, and remembers
// them. It is for one goroutine.
type Game[S comparable] struct {
	moves   func(from S, to *Options[S])
	options Options[S]
	reached mexCollector
}

// Options collects the moves of one position.
type Options[S comparable] struct {
	ids       map[S]int32
	pages     []*[gamePageSize]int32 // in place of ids, for small integers: id+1, or 0
	pageCount int
	sparse    bool    // no more pages, so a position never moves from ids to one
	positions []S     // by id
	values    []int32 // by id: a value, gameUnsolved or gameSolving
	listed    []int32 // a stack of moves, each the ids of its parts and gameEndOfMove
}

const (
	gameUnsolved   = -1
	gameSolving    = -2
	gameEndOfMove  = -1
	gamePageSize   = 256
	gameSmallLimit = 1 << 26
	gameSparePages = 1 << 14 // 16 MB; any more must be a quarter full
)

// A Play is a move in a sum of games: the part with index Part becomes To.
type Play[S comparable] struct {
	Part int
	To   []S
}

// NewGame returns the game with the given rules. The function moves calls
// to.Add once for each move from a position, and must be pure. Whoever cannot
// move loses. If play can return to a position, the methods of Game panic.
//
// Each position is solved once, with one lookup for each part of each of
// its moves. The stack is explicit, so play may be as long as memory allows:
// it holds the moves of all positions on the line of play being explored.
// Asking for small positions first keeps that line short.
func NewGame[S comparable](moves func(from S, to *Options[S])) *Game[S] {
	return &Game[S]{moves: moves, options: Options[S]{ids: map[S]int32{}}}
}

// Add records one move, which leaves any number of independent parts: usually
// one, two after a split, or none. It does not keep the slice.
func (o *Options[S]) Add(parts ...S) {
	for _, part := range parts {
		o.listed = append(o.listed, o.idOf(part))
	}
	o.listed = append(o.listed, gameEndOfMove)
}

// idOf numbers positions as they appear. Most games are played on small
// integers, and an array finds those several times as fast as a map.
func (o *Options[S]) idOf(position S) int32 {
	number := uint64(gameSmallLimit)
	switch integer := any(&position).(type) {
	case *int:
		number = uint64(*integer)
	case *int64:
		number = uint64(*integer)
	}
	page := number / gamePageSize
	if (page >= uint64(len(o.pages)) || o.pages[page] == nil) && !o.addPage(page) {
		id, ok := o.ids[position]
		if !ok {
			id = o.newID(position)
			o.ids[position] = id
		}
		return id
	}
	slot := &o.pages[page][number%gamePageSize]
	if *slot == 0 {
		*slot = o.newID(position) + 1
	}
	return *slot - 1
}

// addPage reports whether the page was worth its memory.
func (o *Options[S]) addPage(page uint64) bool {
	if o.sparse || page >= gameSmallLimit/gamePageSize {
		return false
	}
	for page >= uint64(len(o.pages)) {
		o.pages = append(o.pages, nil)
	}
	o.pages[page] = new([gamePageSize]int32)
	o.pageCount++
	o.sparse = o.pageCount > gameSparePages+len(o.positions)/(gamePageSize/4)
	return true
}

func (o *Options[S]) newID(position S) int32 {
	o.positions, o.values = append(o.positions, position), append(o.values, gameUnsolved)
	return int32(len(o.positions) - 1)
}

// Grundy returns the value of the parts played side by side.
func (g *Game[S]) Grundy(parts ...S) int {
	sum := 0
	for _, part := range parts {
		id := g.options.idOf(part)
		if g.options.values[id] < 0 {
			g.solve(id)
		}
		sum ^= int(g.options.values[id])
	}
	return sum
}

// Wins reports whether the player to move wins the parts played side by side.
func (g *Game[S]) Wins(parts ...S) bool {
	return g.Grundy(parts...) != 0
}

// Move returns the first of Moves: parts[part] becomes to, which is what Add
// was given, unfiltered and in order. If the position is lost, ok is false.
func (g *Game[S]) Move(parts ...S) (part int, to []S, ok bool) {
	if plays := g.winningPlays(parts, true); len(plays) > 0 {
		return plays[0].Part, plays[0].To, true
	}
	return 0, nil, false
}

// Moves returns every winning move, by ascending part and then in the order of
// the calls to Add. It lists the moves of each part once more.
func (g *Game[S]) Moves(parts ...S) []Play[S] {
	return g.winningPlays(parts, false)
}

func (g *Game[S]) winningPlays(parts []S, firstOnly bool) (plays []Play[S]) {
	o, sum := &g.options, g.Grundy(parts...)
	base := len(o.listed)
	defer func() { o.listed = o.listed[:base] }()
	for i := 0; i < len(parts) && sum != 0; i++ {
		others := sum ^ g.Grundy(parts[i])
		o.listed = o.listed[:base]
		g.moves(parts[i], o)
		for rest := o.listed[base:]; len(rest) > 0; {
			value, size := o.firstMove(rest)
			if value == others {
				to := make([]S, size)
				for j := range to {
					to[j] = o.positions[rest[j]]
				}
				if plays = append(plays, Play[S]{Part: i, To: to}); firstOnly {
					return plays
				}
			}
			rest = rest[size+1:]
		}
	}
	return plays
}

// firstMove returns the value and the number of parts of a listed, solved move.
func (o *Options[S]) firstMove(listed []int32) (value, size int) {
	for ; listed[size] != gameEndOfMove; size++ {
		value ^= int(o.values[listed[size]])
	}
	return value, size
}

// A gameFrame is a position being solved. Its moves are listed from start, and
// their parts are solved up to cursor.
type gameFrame struct {
	id            int32
	start, cursor int
}

// solve is a depth-first search on an explicit stack.
func (g *Game[S]) solve(root int32) {
	o := &g.options
	var stack []gameFrame
	defer func() { // leave the game usable after a panic
		for i := len(stack) - 1; i >= 0; i-- {
			o.values[stack[i].id], o.listed = gameUnsolved, o.listed[:stack[i].start]
		}
	}()
	enter := func(id int32) {
		if o.values[id] == gameSolving {
			panic("sg: cycle in Game; use Graph")
		}
		o.values[id] = gameSolving
		stack = append(stack, gameFrame{id, len(o.listed), len(o.listed)})
		g.moves(o.positions[id], o)
	}
	for enter(root); len(stack) > 0; {
		top := &stack[len(stack)-1]
		for top.cursor < len(o.listed) && (o.listed[top.cursor] == gameEndOfMove || o.values[o.listed[top.cursor]] >= 0) {
			top.cursor++
		}
		if top.cursor < len(o.listed) {
			enter(o.listed[top.cursor])
			continue
		}
		for rest := o.listed[top.start:]; len(rest) > 0; {
			value, size := o.firstMove(rest)
			g.reached.add(value)
			rest = rest[size+1:]
		}
		o.values[top.id], o.listed = int32(g.reached.take()), o.listed[:top.start]
		stack = stack[:len(stack)-1]
	}
}
