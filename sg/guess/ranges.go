//go:build go1.22

package guess

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/impartial/impartial/sg/internal/oracle"
	"github.com/impartial/impartial/sg/internal/space"
	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// Past either limit the ranges are sampled. The second leaves room in a table
// for hints and for larger cases.
const maxCases, maxValues = 100_000, table.MaxNumbers / 5

// A sample has cases that may be far slower than most, so it ends at either of these.
const sampleTime, sampleMemory = 30 * time.Second, 2 << 30

// growth is from one size of case to the next. It is slight, since slow cannot be
// stopped, and may take time or memory that is exponential in a product.
const growth = 1.1

// casesOf returns all cases in the ranges, or else a fixed sample.
func casesOf(ranges space.Space) (rows []*table.Row, sampled bool) {
	length := int64(1)
	for _, r := range ranges {
		length += r.Longest
	}
	room := min(maxCases, maxValues/int(length))
	if ranges.Count() > float64(room) {
		return space.NewGenerator(1).Sample(ranges, room), true
	}
	ranges.Each(func(values []table.Value) bool {
		rows = append(rows, &table.Row{Values: table.Clone(values)})
		return true
	})
	return rows, false
}

// tabulate returns an oracle with a row for each position in the ranges, smallest first.
func (r *slowRules) tabulate(ranges space.Space) (*oracle.Oracle, error) {
	o := &oracle.Oracle{Table: r.table, Rules: r, Space: unbounded(ranges), Box: ranges, Growth: growth, Generator: space.NewGenerator(2)}
	cases, sampled := casesOf(ranges)
	start, heap := now(), readMetric("/gc/heap/live:bytes")
	for _, row := range r.table.SmallestFirst(cases) {
		if result := o.Add(row.Values, 0); result.Err != nil {
			return nil, result.Err
		}
		if sampled && (now().Sub(start) > sampleTime || readMetric("/gc/heap/live:bytes") > heap+sampleMemory) {
			o.TooSlow = true
			break
		}
	}
	if len(r.table.Rows) == 0 {
		return nil, errors.New("too few cases: slow says that none in the ranges is a position")
	}
	for _, d := range r.table.Dimensions() {
		first, last := d.Limit(ranges[d.Param].Corner(0, 0).Extent), d.Limit(ranges[d.Param].Extent)
		if reach := d.Reach(r.table.Rows); reach-first < (last-first)/2 {
			o.Warnings = append(o.Warnings, fmt.Sprintf("most of a range went untested: it has %s up to %d, but the largest position tried has %d", d.Name, last, reach))
		}
	}
	r.beyond = true
	return o, nil
}

// unbounded returns how far the ranges may grow.
func unbounded(ranges space.Space) space.Space {
	grown := slices.Clone(ranges)
	for i := range grown {
		r := &grown[i]
		if r.Shortest < r.Longest {
			r.Longest = table.MaxLength
		}
		if isFlag := r.Low == 0 && r.High == 1; r.Kind == table.Text || r.Low == r.High || isFlag {
			continue
		}
		if r.High > 0 {
			r.High = max(r.High, term.LargestItem)
		}
		if r.Low < 0 {
			r.Low = min(r.Low, -term.LargestItem)
		}
	}
	return grown
}
