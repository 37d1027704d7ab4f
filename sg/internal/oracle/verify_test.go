//go:build go1.22

package oracle

import (
	"slices"
	"strings"
	"testing"

	"github.com/impartial/impartial/sg/internal/space"
	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// A game is rules on one list. They see their calls to themselves, as the child's do.
type game struct {
	wins  func(a []int64, self func([]int64) bool) bool
	legal func(a []int64) bool
}

func (g game) MayBePosition(values []table.Value) bool {
	return g.legal == nil || g.legal(values[0].List)
}

func (game) Hints(values []table.Value) ([]table.Value, error) { return values, nil }

func (g game) Play(q Question) (result Result) {
	if !g.MayBePosition(q.Values) {
		return Result{Status: NoPosition, Work: 1}
	}
	memo := map[string]bool{}
	var self func([]int64) bool
	self = func(a []int64) bool {
		values := []table.Value{{List: a}}
		result.Work += 300 + 20*len(a) // far more than it takes, to keep the tests short
		if result.Work > q.Budget {
			panic("abandoned")
		}
		reported := q.Domain != nil && q.Domain.Contains(values) && g.MayBePosition(values)
		if reported && q.Assume != nil {
			answer, _, _ := q.Assume.Answer(values)
			result.Assumed = true
			return answer == 1
		}
		if _, known := memo[table.Key(values)]; !known {
			memo[table.Key(values)] = g.wins(a, self)
		}
		if reported && q.Observe != nil {
			q.Observe(values, number(memo[table.Key(values)]))
		}
		return memo[table.Key(values)]
	}
	defer func() {
		if cause := recover(); cause == "abandoned" {
			result.Status = TooCostly
		} else if cause != nil {
			panic(cause)
		}
	}()
	result.Answer = number(g.wins(q.Values[0].List, self))
	return result
}

func number(b bool) int64 { return map[bool]int64{true: 1}[b] }

// takeOne is the game in which a move takes one stone. Where odd holds, the mover wins at once.
func takeOne(odd func(a []int64) bool) func([]int64, func([]int64) bool) bool {
	return func(a []int64, self func([]int64) bool) bool {
		i := slices.IndexFunc(a, func(x int64) bool { return x > 0 })
		if odd(a) || i < 0 {
			return odd(a)
		}
		next := slices.Clone(a)
		next[i]--
		return !self(next)
	}
}

func apply(code string, x *term.Term) *term.Term {
	return term.New(term.Vocabulary[slices.IndexFunc(term.Vocabulary, func(f *term.Feature) bool { return strings.HasPrefix(f.Go, code) })], x)
}

// verifyParity tests the formula "the sum is odd" against a game.
func verifyParity(t *testing.T, g game, limits table.Extent, mentioned ...int64) (*term.Formula, []*table.Row) {
	param := table.Param{Name: "a", Kind: table.List}
	o := &Oracle{Rules: g, Space: space.Space{{Param: param, Extent: limits}}, Growth: 1.3, Generator: space.NewGenerator(1)}
	o.Table = &table.Table{Name: "wins", Params: []table.Param{param}, Answer: table.Truth, Limits: o.Space.Limits()}
	o.Constants = mentioned
	if err := o.Tabulate(); err != nil {
		t.Fatal(err)
	}
	f := &term.Formula{Table: o.Table, Body: term.Not(apply("x%2", apply("sumOf", term.Inputs(o.Table, 0)[0])))}
	if wrong := f.Refuters(o.Table.Rows); len(wrong) > 0 {
		t.Fatalf("the table already refutes it, with %v", wrong[0])
	}
	counterexamples, err := o.verify(f)
	if err != nil {
		t.Fatal(err)
	}
	return f, counterexamples
}

var huge = table.Extent{Low: 1, High: 1e9, Shortest: 1, Longest: 1e5}

func isRising(a []int64) bool {
	return slices.IsSorted(a) && len(slices.Compact(slices.Clone(a))) == len(a)
}

func TestEachWayToRefuteAFit(t *testing.T) {
	for name, c := range map[string]struct {
		odd   func(a []int64) bool
		legal func(a []int64) bool
	}{
		// No case within the limits shows this in one move.
		"at the end of play": {odd: func(a []int64) bool { return len(a) > 14 && slices.Max(a) == 0 }},
		"on long lists":      {odd: func(a []int64) bool { return len(a) > 35 && a[0] > 0 }},
		"at large values":    {odd: func(a []int64) bool { return a[0] > 1e8 }},
		"under a condition":  {odd: func(a []int64) bool { return len(a) > 20 && a[0] > 0 }, legal: isRising},
		"on multiples": {odd: func(a []int64) bool {
			return len(a) > 6 && a[0] > 100 && a[0] != a[1] && !slices.ContainsFunc(a, func(x int64) bool { return x%3 != 0 })
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f, counterexamples := verifyParity(t, game{takeOne(c.odd), c.legal}, huge)
			if len(counterexamples) == 0 || len(f.Refuters(counterexamples)) != len(counterexamples) {
				t.Errorf("got %v", counterexamples)
			}
		})
	}
}

func TestListsGrowToALengthThatTheRulesMention(t *testing.T) {
	odd := func(a []int64) bool { return len(a) == 99 && a[0] > 0 }
	if _, counterexamples := verifyParity(t, game{wins: takeOne(odd)}, huge, 99); len(counterexamples) == 0 {
		t.Error("the formula was not refuted")
	}
}

func TestARightFormulaIsTestedFarBeyondTheTable(t *testing.T) {
	f, counterexamples := verifyParity(t, game{wins: takeOne(func([]int64) bool { return false })}, huge)
	dimensions := f.Table.Dimensions()
	if length, value := dimensions[0].Reach(f.Tested), dimensions[1].Reach(f.Tested); counterexamples != nil || length != 40 || value < 9e8 || f.Proved > 0 {
		t.Errorf("refuted by %v, or tested up to %d values up to %d, or proved on %d", counterexamples, length, value, f.Proved)
	}
}

func TestAFormulaNeedNotHoldBelowTheLimits(t *testing.T) {
	// To empty the last heap loses at once, so play ends with one stone in it.
	oneLeft := takeOne(func(a []int64) bool { return a[len(a)-1] == 1 && slices.Max(append([]int64{0}, a[:len(a)-1]...)) == 0 })
	wins := func(a []int64, self func([]int64) bool) bool {
		last := len(a) - 1
		return a[last] == 0 || !self(append(slices.Clone(a[:last]), 0)) || oneLeft(a, self)
	}
	if f, counterexamples := verifyParity(t, game{wins: wins}, huge); counterexamples != nil || len(f.Tested) == 0 {
		t.Errorf("refuted by %v, after %d tests", counterexamples, len(f.Tested))
	}
}

func TestSmallLimitsAreSweptWhole(t *testing.T) {
	limits := table.Extent{Low: 1, High: 50, Shortest: 3, Longest: 3}
	if f, _ := verifyParity(t, game{wins: takeOne(func([]int64) bool { return false })}, limits); f.Proved != 50*50*50 {
		t.Errorf("proved on %d positions", f.Proved)
	}
	needle := func(a []int64) bool { return slices.Equal(a, []int64{47, 29, 38}) }
	if f, counterexamples := verifyParity(t, game{wins: takeOne(needle)}, limits); f.Proved > 0 || counterexamples == nil {
		t.Errorf("one position refutes it, but it is proved on %d", f.Proved)
	}
}
