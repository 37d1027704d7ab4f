package main

import (
	"bytes"
	"slices"

	"github.com/impartial/impartial/sg"
)

// A heapGame is a game on one heap: an sg.Octal, or one of the two below.
type heapGame interface {
	Table(n int) []int
	Period(limit int) (sg.Periodic, bool)
}

type subtraction []int

func (takes subtraction) Table(n int) []int { return sg.Subtraction(takes, n) }

func (takes subtraction) Period(limit int) (sg.Periodic, bool) {
	return sg.SubtractionPeriod(takes, limit)
}

// A misereSubtraction has no Grundy values: its table holds 1 for a win, else 0.
type misereSubtraction []int

func (takes misereSubtraction) winBytes(n int) []byte {
	wins := make([]byte, n+1)
	for heap, won := range sg.MisereSubtractionWins(takes, n) {
		if won {
			wins[heap] = 1
		}
	}
	return wins
}

func widen(wins []byte) []int {
	values := make([]int, len(wins))
	for heap, win := range wins {
		values[heap] = int(win)
	}
	return values
}

func (takes misereSubtraction) Table(n int) []int { return widen(takes.winBytes(n)) }

// Period has the proof of sg.SubtractionPeriod.
func (takes misereSubtraction) Period(limit int) (sg.Periodic, bool) {
	window := slices.Max(takes)
	if window > limit {
		return sg.Periodic{}, false
	}
	wins := takes.winBytes(limit)
	last := len(wins) - window
	start := bytes.LastIndex(wins[:limit], wins[last:])
	if start < 0 {
		return sg.Periodic{}, false
	}
	length := last - start
	for start > 0 && wins[start-1] == wins[start-1+length] {
		start--
	}
	return sg.Periodic{Start: start, Length: length, Values: widen(wins[:start+length])}, true
}

// findPeriod searches in stages, so that there is progress to report.
func findPeriod(game heapGame, limit int, begin func(stage int)) (sg.Periodic, bool) {
	if limit > defaultLimit {
		if period, ok := findPeriod(game, limit/4, begin); ok {
			return period, true
		}
	}
	begin(limit)
	return game.Period(limit)
}

type step struct{ up, left int }

// gridValues returns the value of a token in rows and columns 0 to n.
func gridValues(steps []step, n int) [][]int {
	return sg.Table2(n, n, func(row, col int, g [][]int, add func(int)) {
		for _, s := range steps {
			if s.up <= row && s.left <= col {
				add(g[row-s.up][col-s.left])
			}
		}
	})
}
