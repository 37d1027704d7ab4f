//go:build go1.22

// Package space lists and draws the cases that lie within some limits.
package space

import (
	"math"
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
)

// A Range is the values of one parameter. For text, Low and High index Letters.
type Range struct {
	table.Param
	table.Extent
	Letters             []int64 // ascending
	Distinct, Ascending bool
	Group               int // unless it is 0, the lists of a group have one length
}

// A Space has a Range for each parameter.
type Space []Range

// Of returns the least space that holds a table without hints.
func Of(t *table.Table) (s Space) {
	for i, param := range t.Params {
		r := Range{Param: param, Extent: t.Extent(i), Distinct: true, Ascending: true, Group: 1}
		var letters []int64
		for _, row := range t.Rows {
			list := row.Values[i].List
			r.Ascending = r.Ascending && slices.IsSorted(list)
			r.Distinct = r.Distinct && len(slices.Compact(sorted(list))) == len(list)
			if first := slices.IndexFunc(s, Range.IsList); !r.IsList() || first >= 0 && len(row.Values[first].List) != len(list) {
				r.Group = 0
			}
			letters = append(letters, list...)
		}
		if param.Kind == table.Text {
			r = r.WithLetters(table.Value{List: append(letters, r.Low)}.Text())
		}
		s = append(s, r)
	}
	return s
}

func sorted(list []int64) []int64 {
	list = slices.Clone(list)
	slices.Sort(list)
	return list
}

// WithLetters returns r for a text of these letters.
func (r Range) WithLetters(letters string) Range {
	r.Letters = slices.Compact(sorted(table.TextValue(letters).List))
	r.Low, r.High = 0, int64(len(r.Letters)-1)
	return r
}

// IsList reports whether the parameter is a list or text.
func (r Range) IsList() bool { return r.Kind >= table.List }

// Limits returns the extents of a table that holds all of s.
func (s Space) Limits() []table.Extent {
	limits := make([]table.Extent, len(s))
	for i, r := range s {
		limits[i] = r.Extent
		limits[i].Low, limits[i].High = r.item(r.Low), r.item(r.High)
	}
	return limits
}

func (r Range) item(x int64) int64 {
	if r.Kind == table.Text {
		return r.Letters[x]
	}
	return x
}

// width is one less than the number of values, which may not fit an int64.
func (r Range) width() uint64 { return uint64(r.High - r.Low) }

// origin is the value nearest to 0.
func (r Range) origin() int64 { return min(max(0, r.Low), r.High) }

// Corner returns the small end of r: the values within radius of the one nearest
// to 0, in lists of up to this length, or of the shortest.
func (r Range) Corner(length, radius int64) Range {
	r.Longest = min(r.Longest, max(length, r.Shortest))
	if r.Distinct {
		radius += max(r.Longest-2, 0)
	}
	origin := r.origin()
	r.Low = origin - int64(min(uint64(radius), uint64(origin-r.Low)))
	r.High = origin + int64(min(uint64(radius), uint64(r.High-origin)))
	return r
}

// Count returns how many cases there are, or more if lists share their length.
func (s Space) Count() float64 {
	count := 1.0
	for _, r := range s {
		count *= r.count()
	}
	return count
}

func (r Range) count() (total float64) {
	values, lists := float64(r.width())+1, 1.0
	if !r.IsList() {
		return values
	}
	for length := int64(0); length <= r.Longest && lists > 0; length++ {
		if length >= r.Shortest {
			total += lists
		}
		switch placed := float64(length); {
		case math.IsInf(lists, 0):
			return lists
		case r.Distinct && r.Ascending:
			lists *= (values - placed) / (placed + 1)
		case r.Ascending:
			lists *= (values + placed) / (placed + 1)
		case r.Distinct:
			lists *= values - placed
		default:
			lists *= values
		}
	}
	return total
}

// Each visits every case, until visit returns false. It reuses the values and
// their lists.
func (s Space) Each(visit func([]table.Value) bool) (finished bool) {
	values := make([]table.Value, len(s))
	var choose, extend func(i int) bool
	choose = func(i int) bool {
		switch {
		case i == len(s):
			return visit(values)
		case s[i].IsList():
			return extend(i)
		}
		return s[i].eachItem(nil, func(x int64) bool {
			values[i].Number = x
			return choose(i + 1)
		})
	}
	extend = func(i int) bool {
		list := values[i].List
		shortest, longest := s.lengths(values, i)
		if int64(len(list)) >= shortest && !choose(i+1) {
			return false
		}
		finished := int64(len(list)) >= longest || s[i].eachItem(list, func(x int64) bool {
			values[i].List = append(list, x)
			return extend(i)
		})
		values[i].List = list
		return finished
	}
	return choose(0)
}

// lengths returns those that list i may have, given the values before it.
func (s Space) lengths(values []table.Value, i int) (shortest, longest int64) {
	for j, r := range s[:i] {
		if r.Group != 0 && r.Group == s[i].Group {
			length := int64(len(values[j].List))
			return length, length
		}
	}
	return s[i].Shortest, s[i].Longest
}

// eachItem visits the values that may come next in a list.
func (r Range) eachItem(list []int64, visit func(int64) bool) (finished bool) {
	for x := r.Low; ; x++ {
		if r.mayFollow(list, r.item(x)) && !visit(r.item(x)) {
			return false
		}
		if x == r.High {
			return true
		}
	}
}

func (r Range) mayFollow(list []int64, item int64) bool {
	if r.Ascending && len(list) > 0 {
		last := list[len(list)-1]
		return item > last || item == last && !r.Distinct
	}
	return !r.Distinct || !slices.Contains(list, item)
}

// Contains reports whether the values are one of the cases.
func (s Space) Contains(values []table.Value) bool {
	for i := range s {
		r, list := &s[i], values[i].List
		if !r.IsList() && !r.has(values[i].Number) {
			return false
		}
		shortest, longest := s.lengths(values, i)
		if int64(len(list)) < shortest || int64(len(list)) > longest {
			return false
		}
		for j, item := range list {
			if !r.has(item) || (r.Ascending || r.Distinct) && !r.mayFollow(list[:j], item) {
				return false
			}
		}
	}
	return true
}

func (r *Range) has(item int64) bool {
	if r.Kind == table.Text {
		return slices.Contains(r.Letters[r.Low:r.High+1], item)
	}
	return r.Low <= item && item <= r.High
}
