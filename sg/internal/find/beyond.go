//go:build go1.22

package find

// The signs that a pattern would change beyond the table, however well it fits.

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// A dimension is a way in which a case can grow.
type dimension struct {
	param  int
	of     func(*table.Row) int64
	values []int64 // those in the table, ascending
}

func dimensionsOf(t *table.Table) (dimensions []dimension) {
	add := func(param int, of func(table.Value) int64) {
		d := dimension{param: param, of: func(row *table.Row) int64 { return of(row.Values[param]) }}
		for _, row := range t.Rows {
			d.values = append(d.values, d.of(row))
		}
		slices.Sort(d.values)
		if d.values = slices.Compact(d.values); len(d.values) > 1 {
			dimensions = append(dimensions, d)
		}
	}
	for i, param := range t.Params {
		if !param.Hint && param.Kind != table.Truth {
			add(i, func(v table.Value) int64 { return v.Number + int64(len(v.List)) })
		}
		if !param.Hint && param.Kind == table.List {
			add(i, func(v table.Value) int64 { return slices.Max(append([]int64{0}, v.List...)) })
		}
	}
	return dimensions
}

func (s *search) isSettled(c candidate) bool {
	return !slices.ContainsFunc(s.dimensions, func(d dimension) bool {
		return !slices.Contains(c.Guarded, d.param) && !s.settled(c.Formula, c.rows, d)
	})
}

// settled reports whether the rows that are small in a dimension already use
// every part of a formula, so that the larger rows only confirm it. If not,
// rows that are larger still would probably need further parts.
func (s *search) settled(f *term.Formula, rows []*table.Row, d dimension) bool {
	half, twoThirds := d.values[(len(d.values)-1)/2], d.values[(2*len(d.values)-2)/3]
	if slices.ContainsFunc(f.Exceptions, func(row *table.Row) bool { return d.of(row) > half }) {
		return false
	}
	small := slices.DeleteFunc(slices.Clone(rows), func(row *table.Row) bool { return d.of(row) > twoThirds })
	return s.everyPart(f.Body, small, func(_ *search, p part) bool { return commonest(p.decisive) < len(p.decisive) })
}

// fewValued returns the numbers that have so few values, beside one with many,
// that a formula may treat them one by one. It then holds only for those.
func (s *search) fewValued() (params []int) {
	const few, many = 6, 30
	if s.numeric() && slices.ContainsFunc(s.dimensions, func(d dimension) bool { return len(d.values) >= many }) {
		for _, d := range s.dimensions {
			if len(d.values) <= few {
				params = append(params, d.param)
			}
		}
	}
	return params
}

// thresholdIsEarly refuses a test of one number that changes for the last time
// so late in the table that the next change may lie beyond it, as with the lost
// heaps 10 to 18, 163 to 324, 2917 to 5832.
func (s *search) thresholdIsEarly(p part) bool {
	const early, lookahead, longest = 6, 16, 20_000
	param, ok := p.SoleNumber(s.table)
	if !ok || p.Kind != term.Truth {
		return true
	}
	extent := s.table.Extent(param)
	if extent.High > longest { // too far to count
		return true
	}
	var rows []*table.Row
	for n := max(extent.High/4, extent.Low+early); n <= lookahead*extent.High; n++ {
		rows = append(rows, &table.Row{Values: append(make([]table.Value, param), table.Value{Number: n})})
	}
	values := s.eval(p.Term, rows)
	for i := len(rows) - 1; i > 0; i-- {
		if values[i-1] != values[i] {
			return rows[i].Values[param].Number > extent.High
		}
	}
	return true
}

// exceptionsAreEarly refuses an exception that could recur beyond the table. Where two
// numbers feed each other, one at size s tends to come back near s*s.
func (s *search) exceptionsAreEarly(c candidate) bool {
	return len(s.dimensions) <= 1 || c.Guarded != nil || !slices.ContainsFunc(c.Exceptions, func(row *table.Row) bool {
		return s.table.Size(row)*s.table.Size(row) > s.largest
	})
}

// rareLineIsLong refuses a rare answer that climbs so steeply that it leaves
// the table after a few steps, as (1, 8), (2, 16), ... do. For the same reason
// as above, such a line may well break at its eighth step.
func (s *search) rareLineIsLong(candidate) bool {
	const rare, fewSteps, enoughSteps = 0.05, 3, 7
	if !s.numeric() || len(s.dimensions) < 2 || s.fewValued() != nil || float64(commonest(s.rows)) < (1-rare)*float64(len(s.rows)) {
		return true
	}
	usual := commonAnswers(s.rows, 1)[0]
	var lastStep int64
	var reachedAt float64
	for _, row := range s.rows {
		step := s.dimensions[0].of(row)
		for _, d := range s.dimensions {
			step = min(step, d.of(row))
		}
		if size := s.table.Size(row); row.Answer != usual && (step > lastStep || step == lastStep && size < reachedAt) {
			lastStep, reachedAt = step, size
		}
	}
	return lastStep < fewSteps || lastStep >= enoughSteps || reachedAt <= s.largest/2
}
