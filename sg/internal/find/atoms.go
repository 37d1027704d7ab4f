//go:build go1.22

package find

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// atomsOf returns the terms from which all others are built: the inputs, small
// constants, and constants read off the rows, which must be in the order of spread.
func atomsOf(t *table.Table, rows []*table.Row) []*term.Term {
	// Each atom multiplies the terms, so rarer constants must come from the rows.
	const largestSmall, maxLetters, fromData = 32, 10, 4
	inputs := term.Inputs(t, term.LargestItem)
	atoms := slices.Clone(inputs)
	for n := range int64(largestSmall + 1) {
		atoms = append(atoms, term.Constant(term.Number, n))
	}
	for i, input := range inputs {
		var letters []int64
		for _, row := range rows {
			for _, letter := range row.Values[i].List {
				if input.Interval.Letters && len(letters) < maxLetters && !slices.Contains(letters, letter) {
					letters, atoms = append(letters, letter), append(atoms, term.Letter(letter))
				}
			}
		}
		if input.Kind == term.Number {
			for _, n := range turningPoints(rows, i, fromData) {
				atoms = append(atoms, term.Constant(term.Number, n))
			}
		}
	}
	if t.Answer == term.Number {
		for _, n := range commonAnswers(rows, fromData) {
			atoms = append(atoms, term.Constant(term.Number, n))
		}
	}
	return atoms
}

// turningPoints returns the values of a number at which each of the commonest
// answers first and last occurs, and the gaps between its first occurrences.
// Those near the end of the table say more of the table than of the function.
func turningPoints(rows []*table.Row, param, answers int) (points []int64) {
	var high int64
	values := map[int64][]int64{}
	for _, row := range rows {
		n := row.Values[param].Number
		high, values[row.Answer] = max(high, n), append(values[row.Answer], n)
	}
	for _, answer := range commonAnswers(rows, answers) {
		slices.Sort(values[answer])
		some := slices.Compact(values[answer])
		points = append(points, some[0], some[len(some)-1], some[min(1, len(some)-1)]-some[0])
	}
	return slices.DeleteFunc(points, func(n int64) bool { return n > high/2 })
}

// mentioned returns the rules' own constants. They are likelier than others of their size.
func mentioned(constants []int64) (atoms []*term.Term) {
	const most, cost = 8, 3
	for _, n := range constants[:min(len(constants), most)] {
		atom := term.Constant(term.Number, n)
		atom.Cost = min(atom.Cost, cost)
		atoms = append(atoms, atom)
	}
	return atoms
}
