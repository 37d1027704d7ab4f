//go:build go1.22

package space

import (
	"math"
	"math/bits"
	"math/rand"
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
)

// A Generator draws cases. Uniform ones would nearly all be alike, so it favours
// the numbers and the shapes of lists on which games and their conditions turn.
type Generator struct {
	*rand.Rand
	Constants []int64 // that the rules mention

	drawn []int64 // the numbers of the case so far
}

// NewGenerator returns one that always draws the same cases.
func NewGenerator(seed int64) *Generator {
	return &Generator{Rand: rand.New(rand.NewSource(seed))}
}

func (g *Generator) oneIn(n int) bool { return g.Intn(n) == 0 }

// upTo returns a number from 0 to most.
func (g *Generator) upTo(most uint64) int64 { return int64(g.Uint64() % max(most+1, most)) }

// anyScale is like upTo, but each number of digits is as likely.
func (g *Generator) anyScale(most uint64) int64 {
	return g.upTo(min(most, uint64(math.MaxUint64)>>(63-g.Intn(max(bits.Len64(most), 1)))))
}

// Draw returns a case of s, or nil if it has failed to.
func (g *Generator) Draw(s Space) []table.Value {
	values := make([]table.Value, len(s))
	g.drawn = g.drawn[:0]
	length := int64(-1)
	for i, r := range s {
		if !r.IsList() {
			values[i].Number = g.number(r)
			continue
		}
		shortest, longest := s.lengths(values, i)
		if length < shortest || length > longest || g.oneIn(3) {
			length = longest - g.anyScale(uint64(longest-shortest))
		}
		values[i].List = g.list(r, int(length))
	}
	if !s.Contains(values) {
		return nil
	}
	return values
}

// Sample draws cases of every size, and returns the different ones.
func (g *Generator) Sample(s Space, draws int) (rows []*table.Row) {
	seen, corner := map[string]bool{}, make(Space, len(s))
	for range draws {
		scale := g.Float64()
		for i, r := range s {
			corner[i] = r
			if g.oneIn(2) {
				corner[i] = r.Corner(g.upTo(uint64(r.Longest)), int64(math.Pow(float64(r.width()/2+1), scale)))
			}
		}
		values := g.Draw(corner)
		if key := table.Key(values); values != nil && !seen[key] {
			seen[key], rows = true, append(rows, &table.Row{Values: values})
		}
	}
	return rows
}

// number returns a value of r, or for text an index.
func (g *Generator) number(r Range) int64 {
	x := r.Low + g.upTo(r.width())
	if other := g.notable(r); r.Low <= other && other <= r.High && !g.oneIn(3) {
		x = other
	}
	g.drawn = append(g.drawn, x)
	return x
}

// notable returns a number that uniform draws would seldom give. It may lie outside r.
func (g *Generator) notable(r Range) int64 {
	near := [...]int64{0, 0, 0, 1, -1}[g.Intn(5)]
	size := r.origin() + g.anyScale(uint64(r.High-r.origin()))
	switch way := g.Intn(9); {
	case way == 0:
		return r.High - g.anyScale(min(r.width(), 4))
	case way == 1: // a power, a factorial, a product of small primes, or a multiple of one
		return g.product(r.High) + near
	case way == 2:
		root := int64(math.Sqrt(math.Abs(float64(size))))
		return root*(root+2*g.upTo(1)) + near
	case way == 3 && len(g.Constants) > 0:
		return g.Constants[g.Intn(len(g.Constants))]*(1+g.anyScale(3)) + near
	case way <= 5 && len(g.drawn) > 0:
		other, factor := g.drawn[g.Intn(len(g.drawn))], 1+g.anyScale(8)
		return [...]int64{other, other * factor, other / factor}[g.Intn(3)] + near
	case r.Low < 0 && g.oneIn(2):
		return -size
	}
	return size
}

// product multiplies small factors for as long as the result stays under limit.
func (g *Generator) product(limit int64) int64 {
	product, factor, step := 1+g.anyScale(8)*g.upTo(1), 2+g.anyScale(8), g.upTo(2)/2
	for product <= limit/factor && !g.oneIn(30) {
		product *= factor
		factor += step
	}
	return product
}

func (g *Generator) list(r Range, length int) []int64 {
	distinct := r.Distinct || g.oneIn(4)
	list := g.items(r, length, distinct)
	switch shape := g.Intn(10); {
	case r.Ascending || shape < 3:
		slices.Sort(list)
	case shape == 3:
		slices.Sort(list)
		slices.Reverse(list)
	case shape < 6 && !distinct: // mirrored
		for i := range length / 2 {
			list[length-1-i] = list[i]
		}
		if g.oneIn(3) { // and then only paired
			g.Shuffle(length, func(i, j int) { list[i], list[j] = list[j], list[i] })
		}
	}
	for i, x := range list {
		list[i] = r.item(x)
	}
	return list
}

// items draws from all of r, or from a few values in a row, or from the
// multiples of one number. They are distinct if that is wanted and possible.
func (g *Generator) items(r Range, length int, distinct bool) []int64 {
	first, step, steps := r.Low, int64(1), r.width()
	needed := uint64(0)
	if distinct {
		needed = min(uint64(max(length-1, 0)), steps)
	}
	way := g.Intn(6)
	switch {
	case way < 3:
		steps = needed + uint64(g.anyScale(steps-needed))
		first = min(r.origin(), r.High-int64(steps))
		if way == 0 {
			first = r.Low + g.upTo(r.width()-steps)
		}
	case way == 3 && r.Low >= 0 && r.High/2 >= r.Low+int64(needed)+1:
		step = 2 + g.anyScale(uint64(r.High/(r.Low+int64(needed)+1)-2))
		first = (r.Low + step - 1) / step * step
		steps = uint64((r.High - first) / step)
	}
	list, used := make([]int64, length), map[int64]bool{}
	for i := range list {
		offset := g.upTo(steps)
		if way == 4 {
			offset = g.number(r) - first
		}
		for distinct && used[offset] && uint64(i) <= steps {
			offset = g.upTo(steps)
		}
		if distinct {
			used[offset] = true
		}
		list[i] = first + step*offset
	}
	return list
}

// Near returns a case of s that differs a little from values, or nil. Where few
// cases are positions, the neighbours of one are the likeliest.
func (g *Generator) Near(s Space, values []table.Value) []table.Value {
	near := table.Clone(values[:len(s)])
	g.drawn = g.drawn[:0]
	for changes := 1 + g.Intn(2); changes > 0; changes-- {
		i := g.Intn(len(s))
		switch r, list := s[i], near[i].List; {
		case g.oneIn(6):
			g.stretch(s, near)
		case !r.IsList():
			near[i].Number = g.changed(r, near[i].Number)
		case len(list) > 0 && g.oneIn(2):
			place := g.Intn(len(list))
			list[place] = g.changed(r, list[place])
		default:
			g.resize(s, near, len(list))
		}
	}
	for i, r := range s {
		if r.Ascending || slices.IsSorted(values[i].List) && g.oneIn(2) {
			slices.Sort(near[i].List)
		}
	}
	if !s.Contains(near) {
		return nil
	}
	return near
}

func (g *Generator) changed(r Range, old int64) int64 {
	if r.Kind == table.Text {
		return r.item(g.number(r))
	}
	return [...]int64{old - 1, old + 1, old / 2, old + g.upTo(16) - 8, old - g.anyScale(uint64(max(old, 0))), g.number(r)}[g.Intn(6)]
}

// stretch multiplies all numbers by one, or adds one to all. That keeps most
// equations among them.
func (g *Generator) stretch(s Space, values []table.Value) {
	factor, offset := 2+g.anyScale(4), int64(0)
	if g.oneIn(2) {
		factor, offset = 1, g.anyScale(s[g.Intn(len(s))].width()/2)
	}
	for i, r := range s {
		if r.Kind == table.Number {
			values[i].Number = values[i].Number*factor + offset
		}
		for j := 0; r.Kind == table.List && j < len(values[i].List); j++ {
			values[i].List[j] = values[i].List[j]*factor + offset
		}
	}
}

// resize adds or removes one place in each list of this length.
func (g *Generator) resize(s Space, values []table.Value, length int) {
	place := g.Intn(length + 1)
	grows := place == length || g.oneIn(2)
	for i, r := range s {
		switch list := values[i].List; {
		case !r.IsList() || len(list) != length:
		case grows:
			values[i].List = slices.Insert(list, place, r.item(g.number(r)))
		default:
			values[i].List = slices.Delete(list, place, place+1)
		}
	}
}
