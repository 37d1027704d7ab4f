//go:build go1.22

package space

import (
	"math"
	"slices"
	"testing"

	"github.com/impartial/impartial/sg/internal/table"
)

func list(shortest, longest, low, high int64) Range {
	return Range{Param: table.Param{Kind: table.List}, Extent: table.Extent{Low: low, High: high, Shortest: shortest, Longest: longest}}
}

func number(low, high int64) Range { return Range{Extent: table.Extent{Low: low, High: high}} }

func TestEachListsWhatAFilterKeeps(t *testing.T) {
	for flags := range 8 {
		a, b := list(0, 4, -1, 2), list(1, 2, 0, 1)
		all := Space{a, number(3, 4), b}
		a.Distinct, a.Ascending = flags&1 != 0, flags&2 != 0
		a.Group, b.Group = flags/4, flags/4
		if a.Group != 0 {
			a.Shortest, a.Longest = b.Shortest, b.Longest
		}
		s, listed := Space{a, number(3, 4), b}, map[string]int{}
		s.Each(func(values []table.Value) bool {
			listed[table.Key(values)]++
			return true
		})
		all.Each(func(values []table.Value) bool {
			x := values[0].List
			want := (!a.Distinct || len(slices.Compact(sorted(x))) == len(x)) && (!a.Ascending || slices.IsSorted(x)) && (a.Group == 0 || len(x) == len(values[2].List))
			if times := listed[table.Key(values)]; times > 1 || (times == 1) != want || s.Contains(values) != want {
				t.Fatalf("with flags %d, %v is listed %d times, and Contains is %v", flags, values, times, s.Contains(values))
			}
			return true
		})
		if count := math.Round(s.Count()); count < float64(len(listed)) || a.Group == 0 && count != float64(len(listed)) {
			t.Errorf("with flags %d, Count is %v for %d cases", flags, count, len(listed))
		}
	}
}

func TestDrawsStayWithinAnyLimits(t *testing.T) {
	ends, g := []int64{math.MinInt64, -1e9, -3, 0, 1, 2, 50, 1e18, math.MaxInt64}, NewGenerator(1)
	g.Constants = []int64{math.MaxInt64, -7}
	for i, low := range ends {
		for _, high := range ends[i:] {
			distinct := list(0, 9, low, high)
			distinct.Distinct = true
			s := Space{number(low, high), list(1, 9, low, high), distinct.Corner(1+min(high/2-low/2, 8), math.MaxInt64/2)}
			rows := g.Sample(s, 100)
			if len(rows) == 0 {
				t.Errorf("no case from %d to %d", low, high)
			}
			for _, row := range rows {
				if near := g.Near(s, row.Values); !s.Contains(row.Values) || near != nil && !s.Contains(near) {
					t.Fatalf("from %d to %d: %v, and near it %v", low, high, row.Values, near)
				}
			}
		}
	}
}

func TestLongListsComeInEveryShape(t *testing.T) {
	rows := NewGenerator(1).Sample(Space{list(20, 20, 1, 1000), list(1, 20, 1, 1000)}, 3000)
	for shape, has := range map[string]func(a, b []int64) bool{
		"rising":   func(a, _ []int64) bool { return slices.IsSorted(a) && len(slices.Compact(slices.Clone(a))) == len(a) },
		"mirrored": func(a, _ []int64) bool { return a[0] == a[19] && a[1] == a[18] && a[0] > a[1]+99 },
		"multiples": func(a, _ []int64) bool {
			return !slices.ContainsFunc(a, func(x int64) bool { return x%3 != 0 }) && a[0] != a[1]
		},
		"a permutation": func(a, _ []int64) bool { return slices.Max(a) == 20 && len(slices.Compact(sorted(a))) == 20 },
		"of one length": func(a, b []int64) bool { return len(a) == len(b) },
	} {
		if !slices.ContainsFunc(rows, func(row *table.Row) bool { return has(row.Values[0].List, row.Values[1].List) }) {
			t.Errorf("none is %s", shape)
		}
	}
}
