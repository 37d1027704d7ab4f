// Package sg solves impartial games from their rules, by Sprague-Grundy values
// (SG 函数). The value of a position is the smallest number that is not the
// value of one of its options. A position is lost exactly when its value is 0,
// and independent games played side by side have the xor of their values.
//
// Choose by the question, and by what a position is. Where positions can be
// numbered from 0, the first column is faster, and compiles on Go 1.13. The
// second takes any comparable type, needs Go 1.18, and stores only what it meets.
//
//	                                          numbered                any
//	who wins, also in misère play             DenseSearch             Search
//	the same, where play can repeat           Retrograde              Search
//	by how many points                        DenseMinimax            Minimax
//	points from the ends of a row             SpanMargin              Minimax
//	a sum of parts, or moves that split       Table, Table2, Table3   Game
//	a sum, with other moves for each player                           Partisan
//
// For heaps:
//
//	a move takes one of some amounts          Subtraction, SubtractionWins
//	a move takes and may split                Octal
//	few positions are lost                    Sieve
//	too large for a table                     SubtractionPeriod, Octal.Period, GuessPeriod
//	a pattern in two numbers                  Picture, ValuePicture
//
// For games on a graph:
//
//	tokens, without cycles                    DAG
//	one token, cycles and draws               Graph
//	one token that never returns              GeographyWins
//	cutting edges                             Hackenbush, GraphHackenbush
//
// Where the limits are too large for any of these, package sg/guess looks for a
// formula in the small answers. Solved problems are listed in examples/README.md.
//
// Unless a name or a rule says otherwise, whoever cannot move loses. Nothing
// here changes its input, or recurses past a fixed depth. A panic in the rules
// leaves a solver usable.
//
// # Reading the source
//
// Each file names in its header the files that it needs. Those that begin with
// dense, heap, octal and graph stand apart from the generic solvers, which are
// search.go, game.go, minimax.go and partisan.go. Each of these is a depth-first
// search with a memo: stack.go keeps the path and the moves that wait, and memo.go
// the value of each position. Begin with the comment on solverStack, and then
// minimax.go, which is the plainest.
package sg
