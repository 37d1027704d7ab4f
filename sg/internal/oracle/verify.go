//go:build go1.22

package oracle

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/space"
	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

const (
	testWork  = 100e6 // about a second
	testCases = 4000
	boxWork   = 60e6 // for every case of a box that is larger than the table's
	boxCases  = 15_000
	proofWork = 500e6 // for every case within the limits

	keepWork = 150 // to note a case

	maxClimbs   = 4
	maxFailures = 8 // more would teach the next fit little
)

// A test compares one formula with the rules. It runs their body once on a
// position, with the formula answering their calls to themselves, and the result
// must be the formula's. If that holds on every position of the domain, the
// formula is right there, by induction on play.
type test struct {
	climb
	formula  *term.Formula
	answer   term.Answerer
	branches func(*table.Row) uint64
	domain   space.Space
	assume   Assumption

	scratch  table.Row
	moves    moves // of the last position
	seen     map[string]bool
	classes  []*class
	passed   []*table.Row
	failures []*table.Row // each with the answer that the rules' body gave
}

// verify returns cases that refute f, after adding them to the table. If there
// are none, it notes in f what has been tested.
func (o *Oracle) verify(f *term.Formula) (counterexamples []*table.Row, err error) {
	if o.complete {
		f.Proved = len(o.Table.Rows)
		return nil, nil
	}
	for _, domain := range o.domains(f) {
		t := o.newTest(f, domain)
		t.run()
		if t.err != nil || t.failures == nil {
			return nil, t.err
		}
		refuters := t.refuters()
		if !slices.ContainsFunc(refuters, o.isWithinLimits) {
			continue // f is only wrong in the wider domain
		}
		for _, refuter := range slices.DeleteFunc(refuters, func(row *table.Row) bool { return !o.isWithinLimits(row) }) {
			row, err := o.add(refuter.Values[:len(o.Space)], refuter.Answer)
			if err != nil {
				return nil, err
			}
			counterexamples = append(counterexamples, row)
		}
		break
	}
	return counterexamples, nil
}

func (o *Oracle) isWithinLimits(row *table.Row) bool { return o.Space.Contains(row.Values) }

// domains returns the spaces to try the induction on. Limits often start at 1
// where play goes down to 0, and then only a search could answer most calls. But
// a formula usually holds at 0 too, so that wider space comes first.
func (o *Oracle) domains(f *term.Formula) []space.Space {
	wider := slices.Clone(o.Space)
	for i := range wider {
		wider[i].Low = min(wider[i].Low, 0)
	}
	if o.Table.Limits == nil || wider.Count() == o.Space.Count() && wider.Count() < 1e15 || within(f, wider).SafeDigits() == 0 {
		return []space.Space{o.Space}
	}
	return []space.Space{wider, o.Space}
}

// within returns f with other limits, if it has any.
func within(f *term.Formula, domain space.Space) *term.Formula {
	g, t := *f, *f.Table
	if t.Limits != nil {
		t.Limits = domain.Limits()
	}
	g.Table = &t
	return &g
}

func (o *Oracle) newTest(f *term.Formula, domain space.Space) *test {
	t := &test{formula: f, answer: within(f, domain).Answerer(), branches: f.Branches(), domain: domain, seen: map[string]bool{}}
	t.climb = climb{Oracle: o, within: o.Space, work: testWork, cases: testCases}
	t.assume.Answer = func(values []table.Value) (int64, int, bool) {
		row, work, ok := t.expected(values)
		if ok {
			t.moves.note(values, o.Generator)
		}
		return row.Answer, work, ok
	}
	for _, row := range t.Table.Rows {
		t.classOf(row.Values[:len(t.Space)])
	}
	return t
}

// expected returns a case with the formula's answer. The next call overwrites it.
func (t *test) expected(values []table.Value) (row *table.Row, work int, ok bool) {
	items := 1
	for _, value := range values {
		items += len(value.List)
	}
	var err error
	row = &t.scratch
	row.Values, err = t.Rules.Hints(values)
	if err == nil {
		row.Answer, ok = t.answer(row)
	}
	return row, (1 + items) * t.formula.Body.Cost / 3, ok
}

func (t *test) run() {
	for _, row := range t.earlier {
		t.compare(row)
	}
	eachBox(t.Space, boxCases, boxWork, func(values []table.Value, budget int) (Result, bool) {
		if t.stopped || t.Table.Limits == nil || !t.isNew(values) {
			return Result{Work: 1}, !t.stopped && t.Table.Limits != nil
		}
		result := t.check(values, budget)
		return result, result.Status <= NoPosition
	})
	for climbs := 0; climbs < maxClimbs && t.used < testWork/2 && t.failures == nil; climbs++ {
		t.climb.run(t.play)
	}
	if t.failures == nil && t.err == nil {
		t.formula.Tested, t.tested = t.passed, len(t.passed)
		t.formula.Proved = t.prove()
	}
}

func (t *test) isNew(values []table.Value) bool {
	key := table.Key(values)
	return !t.seen[key] && t.inTable[key] == nil
}

// ask runs the rules' body on a position.
func (t *test) ask(values []table.Value, budget int) Result {
	t.moves.reset()
	result := t.Rules.Play(Question{Values: values, Budget: budget, Domain: t.domain, Assume: &t.assume})
	if result.Status == Faulty {
		t.err, t.stopped = result.Err, true
	}
	return result
}

// check tests one position, and keeps the outcome.
func (t *test) check(values []table.Value, budget int) Result {
	result := t.ask(values, budget)
	if result.Status == Answered && t.isNew(values) {
		row := &table.Row{Values: table.Clone(values), Answer: result.Answer}
		if !result.Assumed && t.isWithinLimits(row) {
			t.earlier = append(t.earlier, row)
		}
		result.Work += keepWork + t.compare(row)
	}
	return result
}

// compare notes whether the formula gives a row's answer.
func (t *test) compare(row *table.Row) (work int) {
	if !t.isNew(row.Values) {
		return 0
	}
	t.seen[table.Key(row.Values)] = true
	expected, work, ok := t.expected(row.Values)
	switch {
	case expected.Values == nil: // a hint has failed
	case !ok && !t.isWithinLimits(row):
	case !ok || expected.Answer != row.Answer:
		t.failures = append(t.failures, row)
		t.stopped = t.stopped || len(t.failures) == maxFailures
	case t.isWithinLimits(row):
		t.passed = append(t.passed, row)
	}
	return work
}

// prove tests every position of the domain, unless the work is spent faster than
// they are. It returns how many lie within the limits, or else 0.
func (t *test) prove() (positions int) {
	const leastWork, headStart = 50, proofWork / 16
	count := t.domain.Count()
	if t.Table.Limits == nil || count*leastWork > proofWork {
		return 0
	}
	left := int(headStart)
	finished := t.domain.Each(func(values []table.Value) bool {
		left += int(proofWork / count)
		result := t.ask(values, left)
		left -= result.Work
		if result.Status != Answered {
			return result.Status == NoPosition
		}
		expected, _, ok := t.expected(values)
		if ok && expected.Answer != result.Answer {
			t.failures = append(t.failures, &table.Row{Values: table.Clone(values), Answer: result.Answer})
		}
		if t.Space.Contains(values) {
			positions++
		}
		return t.failures == nil && (ok || !t.Space.Contains(values))
	})
	if !finished {
		return 0
	}
	return positions
}
