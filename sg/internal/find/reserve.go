//go:build go1.22

package find

// Where no new case can be asked for, the largest rows test the fit.

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
)

// fittedShares are the parts of each dimension that the search may see: the
// first, and the second once the reserved rows have refuted a fit.
var fittedShares = []float64{0.75, 0.9}

func (s *search) reserve() {
	s.reserved = map[*table.Row]bool{}
	dimensions := dimensionsOf(s.Table, s.Table.Rows)
	few := fewValued(s.Table, dimensions)
	for _, d := range dimensions {
		if slices.Contains(few, d.Param) {
			continue
		}
		largest := d.values[int(fittedShares[s.released]*float64(len(d.values))+0.5)-1]
		for _, row := range s.Table.Rows {
			if d.Of(row) > largest {
				s.reserved[row] = true
			}
		}
	}
}

// release lets the search see more rows, and reports whether any were left to give.
func (s *search) release() bool {
	s.released++
	if s.released == len(fittedShares) {
		return false
	}
	s.reserve()
	return true
}
