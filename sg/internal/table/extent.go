//go:build go1.22

package table

import (
	"cmp"
	"math"
	"slices"
)

// An Extent is the range of one parameter.
type Extent struct {
	Low, High         int64 // of a number, or of the values in a list
	Shortest, Longest int64
}

// Extent measures a parameter over all rows.
func (t *Table) Extent(param int) Extent {
	e := Extent{Low: math.MaxInt64, High: math.MinInt64, Shortest: MaxLength}
	for _, row := range t.Rows {
		values := row.Values[param].List
		e.Shortest, e.Longest = min(e.Shortest, int64(len(values))), max(e.Longest, int64(len(values)))
		if t.Params[param].Kind < List {
			values = []int64{row.Values[param].Number}
		}
		for _, x := range values {
			e.Low, e.High = min(e.Low, x), max(e.High, x)
		}
	}
	if e.Low > e.High { // every list is empty
		e.Low, e.High = 0, 0
	}
	return e
}

// A Dimension is a way in which a case can grow: a number, the length of a list
// or a text, or the values of a list. It measures how far a case is from 0.
type Dimension struct {
	Name     string // as n, len(a) or a[i]
	Param    int
	IsLength bool
}

// Dimensions returns those of the parameters.
func (t *Table) Dimensions() (dimensions []Dimension) {
	for i, param := range t.Params {
		switch {
		case param.Hint:
		case param.Kind == Number:
			dimensions = append(dimensions, Dimension{param.Name, i, false})
		case param.Kind == List:
			dimensions = append(dimensions, Dimension{"len(" + param.Name + ")", i, true}, Dimension{param.Name + "[i]", i, false})
		case param.Kind == Text:
			dimensions = append(dimensions, Dimension{"len(" + param.Name + ")", i, true})
		}
	}
	return dimensions
}

// Of measures a case.
func (d Dimension) Of(row *Row) int64 {
	value := row.Values[d.Param]
	if d.IsLength {
		return int64(len(value.List))
	}
	largest := absolute(value.Number)
	for _, x := range value.List {
		largest = max(largest, absolute(x))
	}
	return largest
}

// Limit measures the largest case within an extent.
func (d Dimension) Limit(e Extent) int64 {
	if d.IsLength {
		return e.Longest
	}
	return max(absolute(e.Low), absolute(e.High))
}

// Sorted measures each row, and returns the results in ascending order.
func (d Dimension) Sorted(rows []*Row) []int64 {
	sizes := make([]int64, len(rows))
	for i, row := range rows {
		sizes[i] = d.Of(row)
	}
	slices.Sort(sizes)
	return sizes
}

// Reach measures the largest of the rows, or returns 0 if there is none.
func (d Dimension) Reach(rows []*Row) (largest int64) {
	for _, row := range rows {
		largest = max(largest, d.Of(row))
	}
	return largest
}

func absolute(x int64) int64 { return max(x, -max(x, -math.MaxInt64)) }

// Size measures a case: its largest number, or the length plus the sum of a list.
func (t *Table) Size(row *Row) (size float64) {
	for i, param := range t.Params {
		if param.Hint {
			continue
		}
		total := float64(absolute(row.Values[i].Number)) + float64(len(row.Values[i].List))
		if param.Kind == List {
			for _, x := range row.Values[i].List {
				total += float64(absolute(x))
			}
		}
		size = max(size, total)
	}
	return size
}

// Volume returns the logarithm of the number of cases below a case, which is
// also roughly the work of playing it.
func (t *Table) Volume(row *Row) (volume float64) {
	for i, param := range t.Params {
		if param.Hint {
			continue
		}
		volume += math.Log1p(float64(absolute(row.Values[i].Number)))
		for _, x := range row.Values[i].List {
			if param.Kind == Text {
				x = 0
			}
			volume += math.Log(float64(absolute(x)) + 2)
		}
	}
	return volume
}

// SmallestFirst sorts rows by Volume, and returns them.
func (t *Table) SmallestFirst(rows []*Row) []*Row {
	volumes := make(map[*Row]float64, len(rows))
	for _, row := range rows {
		volumes[row] = t.Volume(row)
	}
	slices.SortStableFunc(rows, func(a, b *Row) int { return cmp.Compare(volumes[a], volumes[b]) })
	return rows
}
