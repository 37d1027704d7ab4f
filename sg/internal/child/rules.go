//go:build go1.22

package child

import (
	"fmt"

	"github.com/impartial/impartial/sg/internal/oracle"
	"github.com/impartial/impartial/sg/internal/table"
)

// The work of what this file does, in the steps of the user's loops.
const (
	callWork, itemWork = 10, 2
	missWork           = 60 // to keep an answer
	sideWork           = 8
	playWork           = 30
	sideBudget         = 10e6 // for a condition, a hint or a start value
)

// maxMemo keeps the memo to some hundreds of megabytes.
const maxMemo = 2_000_000

// rules are one function with a directive, which calls itself through a memo.
type rules struct {
	Functions
	index int
	table *table.Table
	free  int // parameters, before those that are state

	memo      map[string]entry
	arguments []table.Value // of the latest call
	key       []byte
}

// An entry is a position that has been solved, or is being solved.
type entry struct {
	answer  int64
	assumed *oracle.Assumption // on which the answer rests, if any
	open    bool
}

// A play is one question to one function's rules.
type play struct {
	oracle.Question
	*rules
	assumptions int // how often an answer has rested on Assume
	open        int // positions that are being solved
}

var (
	functions []*rules
	current   *play // also outside playing, for a hint that calls a function with a directive

	// The user's variables may hold a memo of their own.
	reset       func()
	halfWritten bool               // by a call that was abandoned
	writtenWith *oracle.Assumption // whose answers they may hold
)

// Call stands in for the function with this index.
func Call(function int, arguments ...any) int64 {
	r := functions[function]
	values := r.load(arguments)
	p := current
	reported := p.rules == r && p.Domain != nil && p.Domain.Contains(values) && r.meetsConditions(values)
	if reported && p.Assume != nil {
		answer, work, ok := p.Assume.Answer(values[:r.free:r.free])
		Step(int64(work))
		if ok {
			p.assumptions++
			return answer
		}
	}
	if !reported || p.Observe == nil {
		return r.solve(values)
	}
	position := table.Clone(values[:r.free])
	known, direct := len(r.memo), p.open == 1
	answer := r.solve(values)
	if direct || len(r.memo) > known {
		p.Observe(position, answer)
	}
	return answer
}

// solve answers from the memo, or else by the body.
func (r *rules) solve(values []table.Value) int64 {
	r.key = table.AppendKey(r.key[:0], values)
	known, isKnown := r.memo[string(r.key)]
	switch {
	case known.open:
		abandon(repeats)
	case isKnown && known.assumed == nil:
		return known.answer
	case isKnown && known.assumed == current.Assume:
		current.assumptions++
		return known.answer
	}
	Step(missWork)
	key, before := string(r.key), current.assumptions
	r.memo[key] = entry{open: true}
	var solved *entry
	defer func() {
		if solved == nil {
			delete(r.memo, key)
		}
	}()
	solved = &entry{answer: r.runBody(values)}
	if current.assumptions > before || writtenWith != nil {
		solved.assumed = current.Assume
	}
	r.memo[key] = *solved
	return solved.answer
}

func (r *rules) runBody(values []table.Value) int64 {
	current.open++
	answer := r.Body(values).Number
	current.open--
	Step(0) // in case the body has recovered from being abandoned
	return answer
}

// aside runs a condition, a hint or a start value.
func (r *rules) aside(function Function, values []table.Value) (result table.Value, f *fault) {
	_, f = metered(sideBudget, func() {
		Step(sideWork)
		result = function(values)
	})
	if f != nil && reset != nil {
		halfWritten = true
		workLeft = -1 // the call around this one may read those variables
	}
	return result, f
}

func (r *rules) meetsConditions(values []table.Value) bool {
	if r.Condition == nil {
		return true
	}
	met, f := r.aside(r.Condition, values)
	return f == nil && met.Number != 0
}

// start returns a case with its state, and whether it is a position.
func (r *rules) start(free []table.Value) (values []table.Value, isPosition bool, f *fault) {
	values = free[:r.free:r.free]
	for _, state := range r.States {
		value, f := r.aside(state, free[:r.free])
		if f != nil {
			return nil, false, f
		}
		values = append(values, value)
	}
	if r.Condition == nil {
		return values, true, nil
	}
	met, f := r.aside(r.Condition, values)
	return values, f == nil && met.Number != 0, f
}

// enter prepares for the user's code to run, and returns the function that ends that.
func (r *rules) enter(q oracle.Question) (leave func()) {
	outer := playing.Load()
	if outer != nil {
		return func() {}
	}
	current, workLeft = &play{Question: q, rules: r}, startWork
	playing.Store(current)
	if halfWritten {
		r.resetVariables()
	}
	return func() { playing.Store(nil) }
}

func (r *rules) resetVariables() {
	halfWritten, writtenWith = false, nil
	reset()
}

func (r *rules) MayBePosition(values []table.Value) bool {
	if r.Condition == nil {
		return true
	}
	defer r.enter(oracle.Question{Values: values})()
	_, isPosition, _ := r.start(values)
	return isPosition
}

func (r *rules) Hints(free []table.Value) ([]table.Value, error) {
	if len(r.HintValues) == 0 {
		return free, nil
	}
	defer r.enter(oracle.Question{Values: free})()
	values, _, f := r.start(free)
	free = free[:r.free:r.free]
	for i := 0; i < len(r.HintValues) && f == nil; i++ {
		var hint table.Value
		hint, f = r.aside(r.HintValues[i], values)
		free = append(free, hint)
	}
	if f != nil {
		return nil, r.failure(free, "the hints", f)
	}
	return free, nil
}

func (r *rules) Play(q oracle.Question) (result oracle.Result) {
	defer r.enter(q)()
	defer func() { result.Work = playWork + int(startWork-workLeft) }()
	if writtenWith != nil && writtenWith != q.Assume {
		r.resetVariables()
	}
	if q.Afresh || len(r.memo) > maxMemo {
		r.memo = map[string]entry{}
	}
	values, isPosition, f := r.start(q.Values)
	switch {
	case f != nil:
		workLeft = startWork - sideBudget/100
		return oracle.Result{Status: oracle.Failed, Err: r.failure(q.Values, "the conditions", f)}
	case !isPosition:
		return oracle.Result{Status: oracle.NoPosition}
	}
	if reset != nil && q.Assume != nil && r.Recursive {
		writtenWith = q.Assume
	}
	_, f = metered(q.Budget, func() {
		if q.Assume != nil {
			result.Answer = r.runBody(values)
		} else {
			result.Answer = r.solve(values)
		}
	})
	result.Assumed = current.assumptions > 0 || writtenWith != nil
	if f == nil {
		return result
	}
	halfWritten = reset != nil
	status := map[abandonment]oracle.Status{"": oracle.Failed, outOfWork: oracle.TooCostly, tooDeep: oracle.TooCostly, repeats: oracle.Faulty}
	return oracle.Result{Status: status[f.reason], Err: r.failure(q.Values, "the rules", f)}
}

// A failure is a fault with its case.
type failure struct {
	message, stack string
}

func (f failure) Error() string { return f.message }

func (r *rules) failure(values []table.Value, subject string, f *fault) error {
	return failure{fmt.Sprintf("for %.200s, %s %.300s", r.table.Describe(&table.Row{Values: values}), subject, f.cause), f.stack}
}
