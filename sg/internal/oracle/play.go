//go:build go1.22

package oracle

// Which positions a test tries.

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/space"
	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// moves are two of the positions that one run of the rules has asked about.
type moves struct {
	last, random []table.Value
	count        int
}

func (m *moves) reset() { m.count = 0 }

func (m *moves) note(values []table.Value, g *space.Generator) {
	m.count++
	m.last = table.CopyInto(m.last, values)
	if g.Intn(m.count) == 0 {
		m.random = table.CopyInto(m.random, values)
	}
}

const longestPlay = 150 // moves, which ends most games on 40 small heaps

// play tests a new position, and then those along a line of play from it. A wrong
// parity agrees with the rules everywhere but at the end of play. The last move
// that the rules tried is often the winning one, so it leads to the rare lost positions.
func (t *test) play(rung space.Space, budget int) Result {
	values, work := t.rarest(rung)
	if values == nil {
		return Result{Status: NoPosition, Work: work}
	}
	first := t.check(values, budget)
	first.Work += work
	result, length := first, [...]int{2, 2, 8, longestPlay}[t.Intn(4)]
	for ; length > 0 && result.Status == Answered && t.moves.count > 0 && first.Work < budget/4; length-- {
		next := t.moves.last
		if t.Intn(2) == 0 {
			next = t.moves.random
		}
		result = t.check(table.Clone(next), budget/4)
		first.Work += result.Work
	}
	return first
}

// A class is the cases that take one way through a formula.
type class struct {
	branches uint64
	answer   int64

	tried  int
	latest []table.Value
}

// classOf returns the class of a case, and the work of finding it.
func (t *test) classOf(values []table.Value) (_ *class, work int) {
	const answers = 8 // larger ones are not rare
	row, work, ok := t.expected(values)
	branches, answer := uint64(0), int64(-1)
	if ok {
		branches, answer = t.branches(row), min(max(row.Answer, 0), answers)
	}
	i := slices.IndexFunc(t.classes, func(c *class) bool { return c.branches == branches && c.answer == answer })
	if i < 0 {
		i, t.classes = len(t.classes), append(t.classes, &class{branches: branches, answer: answer, latest: values})
	}
	return t.classes[i], 2 * work
}

// rarest draws some cases, and neighbours of earlier ones. It returns the one whose
// class has been tried least, so that each branch of the formula meets new cases.
func (t *test) rarest(rung space.Space) (best []table.Value, work int) {
	const candidates, drawWork = 8, 150
	var bestClass *class
	for i := range candidates {
		var values []table.Value
		switch {
		case i%4 == 3 && best != nil:
			values = t.Near(rung, best)
		case i >= candidates/2:
			values = t.Near(rung, t.classes[t.Intn(len(t.classes))].latest)
		default:
			values = t.Draw(rung)
		}
		work += drawWork
		if values == nil || !t.isNew(values) || !t.Rules.MayBePosition(values) {
			continue
		}
		c, classWork := t.classOf(values)
		work += classWork
		if best == nil || c.tried < bestClass.tried {
			best, bestClass = values, c
		}
	}
	if best != nil {
		bestClass.tried++
		bestClass.latest = best
	}
	return best, work
}

// probe adds cases of each class to the table, as the rules alone answer them.
func (o *Oracle) probe(f *term.Formula) {
	t := o.newTest(f, o.Space)
	t.within, t.work, t.cases = o.around(o.Table.Rows), 2*exploreWork, 4*exploreCases
	t.climb.run(func(rung space.Space, budget int) Result {
		values, work := t.rarest(rung)
		result := Result{Status: NoPosition}
		if values != nil {
			result = o.Add(values, budget)
		}
		result.Work += work
		return result
	})
}
