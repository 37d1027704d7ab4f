// Package nim solves Nim (尼姆博弈). There are several heaps, a move takes any
// number of stones from one of them, and whoever cannot move loses. A position
// is lost exactly when the xor of its heaps is 0.
//
// The variants are misère play (MisereWins), moves on up to k heaps
// (MooreWins) and a run of consecutive heaps (ConsecutiveGrundy). In a
// coin-turning game (翻硬币) each head is a heap, whose size TurtlesGrundy or
// RulerGrundy gives. Product multiplies nimbers, which solves such games on a
// grid; Power, Inverse and Log build on it. No function changes its input.
//
// Examples cses1730, hdu1850, hdu1907, hdu3404, hdu3537, luogu1247 and
// nimproduct use it.
package nim
