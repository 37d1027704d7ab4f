//go:build go1.22

package oracle

// From a failed test to cases whose true answer refutes the formula.

import "github.com/impartial/impartial/sg/internal/table"

const (
	shrinkWork, shrinkTries = 10e6, 400
	solveWork               = 20e6
	maxRefuters             = 40
)

// refuters returns rows that the formula gets wrong, smallest first. A failure
// shows that it is wrong there or further on, so the rules solve that position.
// If none can be solved, the failures stand in, since one that cannot shrink is
// probably the fault itself. A wrong row could cost a formula, but never pass one.
func (t *test) refuters() (rows []*table.Row) {
	seen := map[string]bool{}
	observe := func(values []table.Value, answer int64) {
		expected, _, ok := t.expected(values)
		if key := table.Key(values); (!ok || expected.Answer != answer) && !seen[key] {
			seen[key] = true
			rows = append(rows, &table.Row{Values: table.Clone(values), Answer: answer})
		}
	}
	for i, failure := range t.failures {
		t.failures[i] = t.shrink(failure)
	}
	for _, failure := range t.failures {
		question := Question{Values: failure.Values, Budget: solveWork, Domain: t.domain, Observe: observe}
		result := t.Rules.Play(question)
		if result.Status == Answered {
			observe(failure.Values, result.Answer)
		}
		if result.Status == Answered && rows == nil { // the fault lies behind the memo
			question.Afresh = true
			t.Rules.Play(question)
		}
	}
	if rows == nil {
		rows = t.failures
	}
	return t.Table.SmallestFirst(rows)[:min(len(rows), maxRefuters)]
}

// shrink looks among the neighbours of a failure for smaller ones.
func (t *test) shrink(failure *table.Row) *table.Row {
	left := int(shrinkWork)
	for tries := 0; tries < shrinkTries && left > 0; tries++ {
		smaller := &table.Row{Values: t.Near(t.domain, failure.Values)}
		if smaller.Values == nil || t.Table.Volume(smaller) >= t.Table.Volume(failure) || t.isWithinLimits(failure) && !t.isWithinLimits(smaller) {
			continue
		}
		result := t.ask(smaller.Values, left)
		left -= result.Work
		expected, _, ok := t.expected(smaller.Values)
		if result.Status == Answered && ok && expected.Answer != result.Answer {
			smaller.Answer = result.Answer
			failure = smaller
		}
	}
	return failure
}
