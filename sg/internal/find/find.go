//go:build go1.22

package find

import (
	"fmt"
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

const (
	minRows     = 20 // fewer answers are shorter than almost any formula
	maxProbes   = 2  // each reaches twice as far, and costs the cheap passes again
	maxAttempts = 8  // fits that may be refuted; wrong ones mostly come from the cheap passes
)

// CheckSize reports a table that is too small for any formula.
func CheckSize(t *table.Table) error {
	if len(t.Rows) < minRows {
		return fmt.Errorf("too few cases: %d, and a formula needs at least %d", len(t.Rows), minRows)
	}
	return nil
}

// A Problem is a table that a formula is wanted for.
type Problem struct {
	Table     *table.Table
	Complete  bool              // the table holds every case that matters, so any fit is right
	Constants []int64           // that the rules mention
	Remarks   []string          // on the table, for a Miss
	Begin     func(task string) // is told each stage of the work

	// Verify tests a formula on new cases, and notes them in its Evidence. It
	// returns those that refute it, after adding them to the table. If Verify is
	// nil, the table's largest rows are reserved for the test.
	Verify func(*term.Formula) (counterexamples []*table.Row, err error)

	// Probe adds cases to the table that reach each branch of a formula which fits,
	// but lacks evidence. It is nil if Verify is.
	Probe func(*term.Formula)
}

// Solve returns the lightest formula that it finds, trusts and has verified. The
// result depends only on the table and on Verify. With none, the error is a *Miss.
func (p Problem) Solve() (*term.Formula, error) {
	if !p.Complete && len(p.Table.Rows) < minRows {
		return nil, &Miss{Summary: "no formula: " + CheckSize(p.Table).Error(), Lead: p.Remarks}
	}
	s := &search{Problem: p, counterexamples: map[*table.Value]bool{}}
	if p.Verify == nil {
		s.reserve()
	}
	for range maxAttempts {
		known, _ := partition(p.Table.Rows, func(row *table.Row) bool { return !s.reserved[row] })
		f := s.run(known)
		if f == nil && s.gatherEvidence() {
			continue
		}
		if f == nil {
			break
		}
		wrong := f.Refuters(known) // the search may have seen only some of them
		if len(wrong) == 0 {
			var err error
			wrong, err = s.verify(f)
			if err != nil || len(wrong) == 0 {
				s.countEvidence(f, known)
				return f, err
			}
			s.lead.refuted, s.lead.refuter = f, p.Table.SmallestFirst(slices.Clone(wrong))[0]
			if p.Verify == nil && !s.release() {
				break
			}
		}
		s.refuters = append(s.refuters, wrong[:min(len(wrong), maxSample)]...)
	}
	return nil, s.miss()
}

// gatherEvidence gets more rows for a fit that was doubted, and reports whether it has.
func (s *search) gatherEvidence() bool {
	switch {
	case !s.wantsEvidence():
		return false
	case s.Verify == nil:
		return s.release()
	}
	s.probes++
	s.Probe(s.lead.doubted)
	return true
}

func (s *search) wantsEvidence() bool {
	return s.lead.doubted != nil && s.lead.doubted.SafeDigits() > 0 && s.probes < maxProbes && !s.Complete && s.work < maxWork/2
}

func (s *search) verify(f *term.Formula) ([]*table.Row, error) {
	if s.Verify != nil {
		s.memory = store{} // the rules need the room
		return s.Verify(f)
	}
	f.Tested, _ = partition(s.Table.Rows, func(row *table.Row) bool { return s.reserved[row] })
	wrong := f.Refuters(f.Tested)
	if len(wrong) == 0 {
		f.Doubt = s.doubt(f)
	}
	return wrong, nil
}

// countEvidence leaves out the cases that only put others in another order.
func (s *search) countEvidence(f *term.Formula, fitted []*table.Row) {
	all := withoutPermutations(slices.Concat(fitted, f.Tested))
	isFitted := map[*table.Row]bool{}
	for _, row := range fitted {
		isFitted[row] = true
	}
	f.Unordered = len(all) < len(fitted)+len(f.Tested)
	f.Fitted, f.Tested = partition(all, func(row *table.Row) bool { return isFitted[row] })
}
