// Package sg solves impartial games from their rules, by Sprague-Grundy values
// (SG 函数). The value of a position is the smallest number that is not the
// value of one of its options. A position is lost exactly when its value is 0,
// and independent games played side by side have the xor of their values.
//
// Choose by the shape of the game:
//
//	heaps, a move takes one of some amounts   Subtraction, SubtractionWins
//	heaps, a move takes and may split         Octal
//	heaps, any other rule                     Table
//	heaps too large for a table               SubtractionPeriod, Octal.Period, GuessPeriod
//	any comparable position                   Game (needs Go 1.18)
//	tokens on a graph without cycles          DAG
//	one token, cycles and draws               Graph
//	cutting edges off a tree                  Hackenbush
//	a pattern in two numbers                  Picture
//
// Unless a name says Misere, whoever cannot move loses. Nothing here recurses
// with its input or changes it.
//
// Examples digitmex, cses1729, cses2207, balls, hdu1536, hdu1524, hdu3032,
// hdu3094, hdu3980, poj3537, abc209e and abc278g use it.
package sg
