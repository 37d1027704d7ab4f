//go:build go1.22

package oracle

import (
	"fmt"
	"slices"

	"github.com/impartial/impartial/sg/internal/space"
	"github.com/impartial/impartial/sg/internal/table"
)

const (
	tableWork  = 40e6
	tableCases = 3000 // enough for a period of some hundreds, or 50 by 50
	poorTable  = 300  // fewer cases than this seldom show a pattern

	listShares = 4       // each length of list may have this part of the cases and the work
	longestBox = 12      // two values make thousands of such lists
	maxBoxSize = 400_000 // cases, of which the conditions may reject most

	// A small case that takes this many times the work of any before it is taken never to end.
	endlessRatio = 5000
)

// eachBox visits the cases of ever larger boxes in the small corner of s: for each
// length of list, the widest that holds about so many positions. Visit returns the
// work that it did, and false if it has given up. eachBox returns the box whose
// lists have a middling length, and whether the last one was all of s.
func eachBox(s space.Space, positions, work int, visit func(values []table.Value, budget int) (Result, bool)) (middle space.Space, whole bool) {
	longest, budget := int64(1), work
	if slices.ContainsFunc(s, space.Range.IsList) {
		longest, positions, budget = longestBox, positions/listShares, work/listShares
	}
	var last space.Space
	for length := int64(1); length <= longest && work > 0 && !whole; length++ {
		var box space.Space
		found, left := 0, min(budget, work)
		for radius := int64(1); !whole; radius += 1 + radius/8 {
			next := corner(s, length, func(int) int64 { return radius })
			if box != nil && (next.Count() > maxBoxSize || float64(found)*next.Count()/box.Count() > 1.5*float64(positions) || next.Count() == box.Count()) {
				break
			}
			found = 0
			finished := next.Each(func(values []table.Value) bool {
				result, goesOn := visit(values, budget) // not left: an abandoned call loses the user's memo
				left -= result.Work
				work -= result.Work
				if result.Status == Answered {
					found++
				}
				return goesOn && left > 0 && found < 4*positions
			})
			if !finished {
				break
			}
			box, last = next, next
			whole = next.Count() == s.Count()
		}
		if box == nil {
			break
		}
		if length <= 4 {
			middle = last
		}
	}
	return middle, whole
}

// corner applies Range.Corner to each parameter.
func corner(s space.Space, length int64, radius func(param int) int64) space.Space {
	box := slices.Clone(s)
	for i := range box {
		box[i] = box[i].Corner(length, radius(i))
	}
	return box
}

// Add asks the rules about a case, and puts it in the table if it is a position.
func (o *Oracle) Add(values []table.Value, budget int) Result {
	result := o.Rules.Play(Question{Values: values, Budget: budget})
	switch result.Status {
	case Answered:
		_, result.Err = o.add(values, result.Answer)
		if result.Err != nil {
			result.Status = Failed
		}
	case NoPosition:
		o.rejected++
	}
	return result
}

// Tabulate fills the table with the smallest positions, as far as the work allows.
func (o *Oracle) Tabulate() (err error) {
	mostWork, allWork := 0, 0
	rejected := map[string]bool{}
	o.Box, o.complete = eachBox(o.Space, tableCases, tableWork, func(values []table.Value, budget int) (Result, bool) {
		key := table.Key(values)
		switch {
		case err != nil:
			return Result{}, false
		case o.inTable[key] != nil:
			return Result{}, true
		case rejected[key]:
			return Result{Status: NoPosition}, true
		}
		result := o.Add(values, budget)
		switch result.Status {
		case Answered:
			mostWork, allWork = max(mostWork, result.Work), allWork+result.Work
		case NoPosition:
			rejected[key] = true
			result.Work += keepWork
		case TooCostly:
			allWork += result.Work
			if mostWork < budget/endlessRatio {
				err = result.Err
			}
			return result, false
		default:
			err = result.Err
		}
		return result, true
	})
	o.TooSlow = !o.complete && len(o.Table.Rows) < poorTable && allWork > tableWork/listShares
	if err == nil && len(o.Table.Rows) == 0 {
		return fmt.Errorf("no small case meets the conditions: %d were tried", o.rejected)
	}
	return err
}

const (
	exploreWork  = 20e6
	exploreCases = 500
)

// around returns the space that reaches some times as far as the box, and twice as
// far as these rows. That leaves larger cases for the test.
func (o *Oracle) around(rows []*table.Row) space.Space {
	const longer, larger, leastRadius = 2, 4, 4
	within := slices.Clone(o.Space)
	for i, r := range o.base() {
		radius := max(radiusOf(r), leastRadius)
		if r.Kind == table.Number {
			radius = max(radius, min(table.Dimension{Param: i}.Reach(rows)/2, largestTried))
		}
		length := max(r.Longest, table.Dimension{Param: i, IsLength: true}.Reach(rows))
		within[i] = within[i].Corner(longer*length, larger*radius)
	}
	return within
}

// explore adds some larger cases, since unrelated formulas agree on small ones.
// Few of those have a rare answer, so with each comes the rarest that its play met.
func (o *Oracle) explore() error {
	if o.complete {
		return nil
	}
	within := o.around(nil)
	counts := map[int64]int{}
	for _, row := range o.Table.Rows {
		counts[row.Answer]++
	}
	add := func(row *table.Row) {
		if row != nil && o.inTable[table.Key(row.Values)] == nil {
			counts[row.Answer]++
			o.add(row.Values, row.Answer) // a hint need not cope with larger cases
		}
	}
	climb := climb{Oracle: o, within: within, work: exploreWork, cases: exploreCases}
	climb.run(func(rung space.Space, budget int) Result {
		values := o.Draw(rung)
		if values == nil || o.inTable[table.Key(values)] != nil {
			return Result{Status: NoPosition}
		}
		var rarest *table.Row
		result := o.Rules.Play(Question{Values: values, Budget: budget, Domain: within, Observe: func(values []table.Value, answer int64) {
			if rarest == nil || counts[answer] <= counts[rarest.Answer] {
				rarest = &table.Row{Values: table.Clone(values), Answer: answer}
			}
		}})
		if result.Status == Answered {
			add(&table.Row{Values: values, Answer: result.Answer})
			add(rarest)
		}
		return result
	})
	return climb.err
}
