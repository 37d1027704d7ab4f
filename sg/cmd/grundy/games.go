package main

import "github.com/impartial/impartial/sg"

// A heapGame is a game on one heap: an sg.Octal or a subtraction.
type heapGame interface {
	Table(n int) []int
	Period(limit int) (sg.Periodic, bool)
}

type subtraction []int

func (takes subtraction) Table(n int) []int { return sg.Subtraction(takes, n) }

func (takes subtraction) Period(limit int) (sg.Periodic, bool) {
	return sg.SubtractionPeriod(takes, limit)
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

// gridValues returns the value of a token in each cell of a square, row by row.
func gridValues(steps []step, side int) []int {
	return sg.Table(side*side-1, func(cell int, g []int, add func(int)) {
		for _, s := range steps {
			if s.up <= cell/side && s.left <= cell%side {
				add(g[cell-s.up*side-s.left])
			}
		}
	})
}
