//go:build go1.22

package term

import (
	"math"

	"github.com/impartial/impartial/sg/internal/table"
)

// A derivation is an input that no row holds. It is worked out from the row,
// and then the search and the printer treat it as any other input.
type derivation struct {
	name     string                       // of a variable that holds it
	argument func(params []string) string // of the formula's call to itself, in Go
	value    func(*table.Row) (_ int64, defined bool)
}

// Half returns the derived input answer(n/2), for a table of one number. It
// reads that answer off the table, so it is not Defined on every row.
func Half(t *table.Table) *Term {
	answers := map[int64]int64{}
	for _, row := range t.Rows {
		answers[row.Values[0].Number] = row.Answer
	}
	return half(t.Answer, Interval{Low: -1e18, High: 1e18}, func(n int64) (int64, bool) {
		answer, known := answers[n]
		return answer, known
	})
}

func half(kind Kind, values Interval, answerAt func(n int64) (int64, bool)) *Term {
	d := &derivation{name: "half"}
	d.argument = func(params []string) string { return params[0] + " / 2" }
	d.value = func(row *table.Row) (int64, bool) {
		n := row.Values[0].Number
		if n <= 0 {
			return 0, false
		}
		return answerAt(n / 2)
	}
	return &Term{Feature: derived, Kind: kind, Cost: derived.Cost, Interval: values, derivation: d}
}

// Defined reports whether a derived input has a value on a row.
func (t *Term) Defined(row *table.Row) bool {
	_, defined := t.derivation.value(row)
	return defined
}

// derivedInput returns the derived input that t reads, or nil.
func (t *Term) derivedInput() *Term {
	for _, in := range t.inputs() {
		if in.Feature == derived {
			return in
		}
	}
	return nil
}

// withDerived returns t with another term in place of its derived input, and
// whether each part is still safe.
func (t *Term) withDerived(other *Term) (_ *Term, safe bool) {
	return t.substitute(func(old *Term) *Term {
		if old.Feature == derived {
			return other
		}
		return old
	})
}

// recursion returns body with a derived input that the formula itself answers,
// and the function that does so for a row. Call that before each evaluation.
func (f *Formula) recursion(body *Term, answer *Answerer) (_ *Term, recurse func(*table.Row) (ok bool)) {
	if body.derivedInput() == nil {
		return body, func(*table.Row) bool { return true }
	}
	var below int64
	body, _ = body.withDerived(half(f.Table.Answer, Interval{}, func(int64) (int64, bool) { return below, true }))
	floor := f.Table.Extent(0).Low
	return body, func(row *table.Row) (ok bool) {
		if n := row.Values[0].Number; n > floor {
			below, ok = (*answer)(&table.Row{Values: []table.Value{{Number: n / 2}}})
		}
		return ok
	}
}

// recursionIsSafe reports whether body neither overflows nor divides by zero at
// any level of a recursion from largest, where its values start as the exceptions'.
func (f *Formula) recursionIsSafe(body *Term, largest float64) bool {
	if f.Table.Limits != nil {
		largest = float64(f.Table.Limits[0].High)
	}
	var values Interval
	for _, row := range f.Exceptions {
		values = values.union(Constant(Number, row.Answer).Interval)
	}
	for range int(math.Log2(largest)) + 1 {
		level, safe := body.withDerived(half(f.Table.Answer, values, nil))
		if !safe {
			return false
		}
		values = values.union(level.Interval)
	}
	return true
}
