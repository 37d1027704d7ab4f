// Package sg solves impartial games from their rules, by Sprague-Grundy values
// (SG 函数). The value of a position is the smallest number that is not the
// value of one of its options. A position is lost exactly when its value is 0,
// and independent games played side by side have the xor of their values.
//
// Choose by the shape of the game. For any comparable position, on Go 1.18:
//
//	who wins: draws, cycles, misère play      Search
//	by how many points                        Minimax
//	a sum of parts, or moves that split       Game
//	a sum, with other moves for each player   Partisan
//
// For positions that are small numbers, which is faster:
//
//	heaps, a move takes one of some amounts   Subtraction, SubtractionWins
//	heaps, a move takes and may split         Octal
//	one to three numbers, any other rule      Table, Table2, Table3
//	few positions are lost                    Sieve
//	cycles, and too many moves to store       Retrograde
//	heaps too large for a table               SubtractionPeriod, Octal.Period, GuessPeriod
//	a pattern in two numbers                  Picture, ValuePicture
//
// For games on a graph:
//
//	tokens, without cycles                    DAG
//	one token, cycles and draws               Graph
//	one token that never returns              GeographyWins
//	cutting edges                             Hackenbush, GraphHackenbush
//
// Unless a name or a rule says otherwise, whoever cannot move loses. Nothing
// here recurses with its input or changes it. A panic in the rules leaves a
// solver usable.
//
// Examples abc209e, abc229h, abc278g, balls, cf786a, cses1729, cses2207, cuboid,
// digitmex, dpl, hdu1404, hdu1524, hdu1536, hdu3094, hdu3980, letters,
// luogu4617, oddballs, poj2311, poj3537 and poj3710 use it.
package sg
