//go:build go1.22

package guess

import (
	"errors"
	"fmt"
	"math"
	"runtime/metrics"
	"slices"
	"strings"
	"time"

	"github.com/impartial/impartial/sg/internal/oracle"
	"github.com/impartial/impartial/sg/internal/table"
)

// Nothing counts the steps of a compiled function, so its work is the time that it takes.
const stepTime = 20 * time.Nanosecond

// now is the clock. Tests put in one that a busy machine does not move.
var now = time.Now

// A call that allocates more is too costly, though pages cost no time until they
// are touched. The next case might take hundreds of times as much.
const callMemory = 32 << 20

// callTime is how long a call beyond the ranges may take, before it is given up.
var callTime = 3 * time.Second

// slowRules are the user's functions, as an oracle's rules.
type slowRules struct {
	slow  *function
	hints []*function
	table *table.Table

	beyond       bool // the ranges are done
	unusable     bool // a call has failed, and may have left a memo half written
	stillRunning bool
	hintWork     int // since the last Play
}

func (r *slowRules) MayBePosition([]table.Value) bool { return !r.unusable }

func (r *slowRules) Play(q oracle.Question) oracle.Result {
	if r.unusable {
		return oracle.Result{Status: oracle.TooCostly}
	}
	var answer table.Value
	var isPosition bool
	work, err := r.measure(func() (err error) {
		answer, isPosition, err = r.call(r.slow, q.Values)
		return err
	})
	result := oracle.Result{Work: work + r.hintWork, Err: err}
	r.hintWork = 0
	switch {
	case err != nil:
		result.Status, r.unusable = oracle.Failed, true
	case r.beyond && work > q.Budget:
		result.Status = oracle.TooCostly
	case !isPosition:
		result.Status = oracle.NoPosition
	default:
		result.Answer = answer.Number
	}
	return result
}

// Hints may be asked about what is no position, so a panic here spoils nothing.
func (r *slowRules) Hints(values []table.Value) ([]table.Value, error) {
	if len(r.hints) == 0 {
		return values, nil
	}
	all := slices.Clone(values)
	work, err := r.measure(func() error {
		for _, hint := range r.hints {
			value, _, err := r.call(hint, values)
			if err != nil {
				return err
			}
			all = append(all, value)
		}
		return nil
	})
	r.hintWork += work
	if err != nil {
		return nil, err
	}
	return all, nil
}

var errGivenUp = errors.New("a call took too long, and was given up")

// measure returns the work of a call beyond the ranges.
func (r *slowRules) measure(call func() error) (work int, err error) {
	if !r.beyond {
		return 0, call()
	}
	if r.stillRunning {
		return 0, errGivenUp
	}
	start, allocated := now(), readMetric("/gc/heap/allocs:bytes")
	done, timer := make(chan error, 1), time.NewTimer(callTime)
	defer timer.Stop()
	go func() { done <- call() }()
	select {
	case err = <-done:
	case <-timer.C:
		err, r.unusable, r.stillRunning = errGivenUp, true, true
	}
	if readMetric("/gc/heap/allocs:bytes")-allocated > callMemory {
		return math.MaxInt32 / 4, err
	}
	return int(now().Sub(start) / stepTime), err
}

func readMetric(name string) uint64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// call turns a panic into an error of one line, with the case.
func (r *slowRules) call(f *function, values []table.Value) (result table.Value, ok bool, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%s panics for %s: %s", f.name, r.table.Describe(&table.Row{Values: values}), strings.Join(strings.Fields(fmt.Sprint(cause)), " "))
		}
	}()
	result, ok = f.of(values)
	return result, ok, nil
}
