//go:build go1.22

package guess

import (
	"math"
	"math/rand"
	"time"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// Each round draws so many cases, and asks slow about so many of them, or about
// more where a formula expects a rare answer.
const probeDraws, probeCalls = 20_000, 1000

var (
	roundTime = 1500 * time.Millisecond // in slow, after which a round ends
	callTime  = 3 * time.Second         // after which one call is given up
)

// A prober adds cases beyond the ranges to an oracle's table.
type prober struct {
	*oracle
	wider    []Arg
	random   *rand.Rand
	known    map[string]bool
	unusable bool // slow has panicked or is still running, and must be left alone
}

func newProber(o *oracle) *prober {
	p := &prober{oracle: o, random: rand.New(rand.NewSource(2)), known: map[string]bool{}}
	for _, a := range o.ranges {
		p.wider = append(p.wider, a.widened())
	}
	for _, row := range o.table.Rows {
		p.known[keyOf(row.Values[:len(o.ranges)])] = true
	}
	return p
}

func (a Arg) widened() Arg {
	if a.shortest < a.longest {
		a.longest = min(2*a.longest, table.MaxLength)
	}
	const limit = math.MaxInt / 4
	if isFlag := a.low == 0 && a.high == 1; a.letters == nil && a.low < a.high && !isFlag {
		if a.high > 0 {
			a.high = max(a.high, 4*min(a.high, limit))
		}
		if a.low < 0 {
			a.low = min(a.low, 4*max(a.low, -limit))
		}
	}
	return a
}

// explore adds larger cases before there is a formula.
func (p *prober) explore() {
	p.round(func(*table.Row) float64 { return 1 })
}

// confirms adds more of them, and reports whether f had them all right.
func (p *prober) confirms(f *term.Formula) bool {
	answer, counts, known := f.Answers(), map[int64]int{}, len(p.table.Rows)
	for _, row := range p.table.Rows {
		counts[row.Answer]++
	}
	p.round(func(row *table.Row) float64 {
		if expected, ok := answer(row); ok {
			return float64(counts[expected]) / float64(known)
		}
		return 1
	})
	return len(f.Refuters(p.table.Rows[known:])) == 0
}

// round goes from small cases to large ones, so that the time is up long before
// one of them would take minutes. It skips the more cases, the more usual they
// are, from 0 to 1.
func (p *prober) round(usual func(*table.Row) float64) {
	var used time.Duration
	rows := sample(p.wider, roomFor(p.wider, probeDraws), p.random)
	for i, row := range rows {
		key := keyOf(row.Values)
		if p.unusable || used > roundTime {
			return
		}
		if p.known[key] {
			continue
		}
		start := time.Now()
		var answer table.Value
		var isPosition bool
		p.unusable = !inTime(func() error {
			// A hint need not cope with what is no position.
			if p.addHints(row) != nil || i%max(int(usual(row)*float64(len(rows)/probeCalls)), 1) != 0 {
				return nil
			}
			var err error
			answer, isPosition, err = p.call(p.slow, row)
			return err
		})
		if used += time.Since(start); !p.unusable && isPosition {
			row.Answer, p.known[key] = answer.Number, true
			p.unusable = p.table.Add(row) != nil
		}
	}
}

// inTime reports whether work returns nil within callTime.
func inTime(work func() error) bool {
	done, timer := make(chan error, 1), time.NewTimer(callTime)
	defer timer.Stop()
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err == nil
	case <-timer.C:
		return false
	}
}
