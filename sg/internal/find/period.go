//go:build go1.22

package find

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

const (
	// Wythoff's lost heaps can repeat 3.6 times over, and they have no period.
	minRepeats = 4

	// The cheapest terms that may index a table, and the periods tried. A longer
	// table would cost more than maxWeight. Pairs are as many as the square of theirs.
	maxKeys, maxPairedKeys     = 60, 4
	maxPeriod, maxPairedPeriod = 200, 24
)

// repeats returns how often a period must occur in the rows that the search sees.
func (s *search) repeats() int64 {
	if s.Verify == nil && s.released == 0 { // the reserved quarter holds one more
		return minRepeats - 1
	}
	return minRepeats
}

// A residue is a term taken modulo a period.
type residue struct {
	*entry
	period int64
}

// periodic returns the cheapest table of answers that is indexed by one simple
// term modulo a period, or by two; or nil.
func (b *bank) periodic(rows []*table.Row, bound int, repeats int64) (best *term.Term) {
	var paired [][]residue
	try := func(residues ...residue) {
		if t := b.tabulate(rows, residues, bound, repeats); t != nil {
			best, bound = t, t.Cost
		}
	}
	keys := 0
	for _, key := range b.entries[term.Number] {
		if key.IsConstant() || key.Interval.Low < 0 || key.Interval.Letters {
			continue
		}
		var residues []residue
		for period := int64(2); period <= min((slices.Max(key.Numbers)-slices.Min(key.Numbers)+1)/repeats, maxPeriod); period++ {
			residues = append(residues, residue{key, period})
		}
		for _, r := range residues {
			try(r)
		}
		keys++
		if keys <= maxPairedKeys {
			paired = append(paired, residues[:min(len(residues), maxPairedPeriod)])
		} else if keys == maxKeys {
			break
		}
	}
	for i, firsts := range paired {
		for _, first := range firsts {
			for _, second := range slices.Concat(paired[i+1:]...) {
				try(first, second)
			}
		}
	}
	return best
}

// tabulate returns the answers as a table, if it costs less than bound and
// each of its cells occurs often enough, always with the same answer.
func (b *bank) tabulate(rows []*table.Row, residues []residue, bound int, repeats int64) *term.Term {
	size := int64(1)
	for _, r := range residues {
		size *= r.period
	}
	if float64(size) > float64(bound)*term.BitsPerCost {
		return nil
	}
	entries, counts := make([]int64, size), make([]int, size)
	enter := func(cell, answer int64) bool {
		b.work += 10
		agrees := counts[cell] == 0 || entries[cell] == answer
		entries[cell] = answer
		counts[cell]++
		return agrees
	}
	for i, answer := range b.answers {
		cell := int64(0)
		for _, r := range residues {
			cell = cell*r.period + r.Numbers[i]%r.period
		}
		if !enter(cell, answer) {
			return nil
		}
	}

	b.work += len(rows) * 20 * len(residues)
	var index *term.Term
	for _, r := range residues {
		keys := r.Eval(rows).Numbers // 2*n has twice the range of n, but no more repeats
		slices.Sort(keys)
		if int64(len(slices.Compact(keys))) < repeats*r.period {
			return nil
		}
		period := term.Constant(term.Number, r.period)
		place := term.New(term.Modulo, r.Term, period)
		if index != nil {
			place = term.New(term.Plus, term.New(term.Times, index, period), place)
		}
		index = place
	}
	clear(counts)
	for i, cell := range index.Eval(rows).Numbers {
		if !enter(cell, rows[i].Answer) {
			return nil
		}
	}
	if t := term.Lookup(b.kind, entries, index); t.Cost < bound && int64(slices.Min(counts)) >= repeats {
		return t
	}
	return nil
}
