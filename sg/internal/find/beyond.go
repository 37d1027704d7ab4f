//go:build go1.22

package find

// The signs that a pattern would change beyond the table, where reserved rows cannot show it.

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// A dimension is one in which some rows differ.
type dimension struct {
	table.Dimension
	values []int64 // those in the rows, ascending
}

func dimensionsOf(t *table.Table, rows []*table.Row) (dimensions []dimension) {
	for _, d := range t.Dimensions() {
		if values := slices.Compact(d.Sorted(rows)); len(values) > 1 {
			dimensions = append(dimensions, dimension{d, values})
		}
	}
	return dimensions
}

// isSettled stands in for a test in the dimensions in which no row is reserved.
func (s *search) isSettled(c candidate) bool {
	return s.Verify != nil || !slices.ContainsFunc(s.dimensions, func(d dimension) bool {
		isTested := d.values[len(d.values)-1] < d.Reach(s.Table.Rows)
		return !isTested && !slices.Contains(c.Guarded, d.Param) && !s.settled(c.Formula, c.rows, d)
	})
}

// settled reports whether the rows that are small in a dimension already use
// every part of a formula, so that the larger rows only confirm it. If not,
// rows that are larger still would probably need further parts.
func (s *search) settled(f *term.Formula, rows []*table.Row, d dimension) bool {
	// Exceptions come alone, so they need a longer run after them than a part does.
	half, twoThirds := d.values[(len(d.values)-1)/2], d.values[(2*len(d.values)-2)/3]
	if slices.ContainsFunc(f.Exceptions, func(row *table.Row) bool { return d.Of(row) > half }) {
		return false
	}
	small := slices.DeleteFunc(slices.Clone(rows), func(row *table.Row) bool { return d.Of(row) > twoThirds })
	return s.everyPart(f.Body, small, func(_ *search, p part) bool { return commonest(p.decisive) < len(p.decisive) })
}

// fewValued returns the numbers that have so few values, beside one with many,
// that a formula may treat them one by one. It then holds only for those.
func fewValued(t *table.Table, dimensions []dimension) (params []int) {
	// Six values are as many as a decision list has clauses, and thirty show a pattern for each.
	const few, many = 6, 30
	if isNumeric(t) && slices.ContainsFunc(dimensions, func(d dimension) bool { return len(d.values) >= many }) {
		for _, d := range dimensions {
			if len(d.values) <= few {
				params = append(params, d.Param)
			}
		}
	}
	return params
}

// thresholdIsEarly refuses a test of one number that changes for the last time
// so late in the table that the next change may lie beyond it, as with the lost
// heaps 10 to 18, 163 to 324, 2917 to 5832.
func (s *search) thresholdIsEarly(p part) bool {
	const (
		early     = 6      // a threshold so near the start is a special case, in any table
		lookahead = 16     // a test that changes again within so many tables is no last threshold
		longest   = 20_000 // in a longer table, that is too far to count
	)
	param, ok := p.SoleNumber(s.Table)
	if !ok || p.Kind != term.Truth {
		return true
	}
	extent := s.Table.Extent(param)
	if extent.High > longest || s.Table.Limits != nil && extent.High >= s.Table.Limits[param].High {
		return true
	}
	var rows []*table.Row
	for n := max(extent.High/4, extent.Low+early); n <= lookahead*extent.High; n++ {
		rows = append(rows, &table.Row{Values: append(make([]table.Value, param), table.Value{Number: n})})
	}
	values := s.eval(p.Term, rows)
	for i := len(rows) - 1; i > 0; i-- {
		if values[i-1] != values[i] {
			n := rows[i].Values[param].Number
			return n > extent.High || slices.Contains(s.Constants, n) || slices.Contains(s.Constants, n-1)
		}
	}
	return true
}
