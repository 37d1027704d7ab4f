//go:build go1.22

package find

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// A Miss is the error for a table without a formula.
type Miss struct {
	Summary string
	Lead    []string // lines that may help the user on
}

func (m *Miss) Error() string { return strings.Join(append([]string{m.Summary}, m.Lead...), "\n") }

// A lead is what came closest to a formula, in each of four ways.
type lead struct {
	refuted *term.Formula // the last that a new case has refuted
	refuter *table.Row
	doubted *term.Formula // the lightest that fitted, and failed a check
	doubt   *check
	near    *term.Term // it has the fewest wrong answers
	wrong   int
	part    *clause // it leaves the least to explain
	left    float64
}

// nearMiss returns the bank's best term, and on how many of the rows it is wrong.
func (s *search) nearMiss(b *bank, rows []*table.Row) (near *term.Term, wrong int) {
	// Each unit of cost must be worth a row of the sample, or a long term would win by chance.
	near = slices.MaxFunc(b.results(), func(x, y result) int { return (x.right.count() - x.Cost) - (y.right.count() - y.Cost) }).Term
	for i, answer := range s.eval(near, rows) {
		if answer != rows[i].Answer {
			wrong++
		}
	}
	return near, wrong
}

// noteNearMiss keeps one that is far better than a constant.
func (s *search) noteNearMiss(b *bank, rows []*table.Row, whole func(*term.Term) *term.Term) {
	near, wrong := s.nearMiss(b, rows)
	if 2*wrong < len(rows)-commonest(rows) && (s.lead.near == nil || wrong < s.lead.wrong) {
		s.lead.near, s.lead.wrong = whole(near), wrong
	}
}

// notePart keeps a clause that holds on all rows, by the estimate of its draft.
func (s *search) notePart(c clause, estimate float64) {
	if s.lead.part == nil || estimate < s.lead.left {
		s.lead.part, s.lead.left = &c, estimate
	}
}

// smallestPart is the share of the cases, as one in so many, that is worth a line.
const smallestPart = 10

func (s *search) miss() *Miss {
	t := s.Table
	m := &Miss{Summary: fmt.Sprintf("no formula found for %s in %d cases", t.Name, len(t.Rows)), Lead: slices.Clone(s.Remarks)}
	say := func(format string, values ...any) { m.Lead = append(m.Lead, fmt.Sprintf(format, values...)) }
	if f := s.lead.refuted; f != nil {
		say("Refuted: %s. It fitted the smaller cases, but %s.", f.Brief(), s.truthAt(s.lead.refuter))
	}
	near := s.lead.doubted
	if near == nil && s.lead.near != nil {
		near = &term.Formula{Table: t, Body: s.lead.near}
	}
	if near != nil && near == s.lead.doubted && len(near.Refuters(t.Rows)) == 0 {
		say("Not trusted: %s. It fits every case, but %s.", near.Brief(), s.lead.doubt.refusal)
	} else if near != nil {
		if wrong := t.SmallestFirst(near.Refuters(t.Rows)); len(wrong) > 0 {
			say("Near miss: %s. It is wrong on %d cases. The smallest: %s.", near.Brief(), len(wrong), s.firstTruths(wrong))
		}
	}
	if c := s.lead.part; c != nil {
		if met, _ := s.split(t.Rows, c.when); len(met) >= len(t.Rows)/smallestPart && s.holds(*c, t.Rows) {
			say("A part: in the %d cases where %s, the answer is %s.", len(met), (&term.Formula{Table: t, Body: c.when}).Brief(), (&term.Formula{Table: t, Body: c.then}).Brief())
		}
	}
	m.Lead = append(m.Lead, startOf(t)...)
	return m
}

// firstTruths spells the first few cases with their answers, or fewer if they are long.
func (s *search) firstTruths(rows []*table.Row) string {
	const mostCases, enoughBytes = 4, 200
	text := s.truthAt(rows[0])
	for _, row := range rows[1:min(len(rows), mostCases)] {
		if len(text) < enoughBytes {
			text += "; " + s.truthAt(row)
		}
	}
	return text
}

func (s *search) truthAt(row *table.Row) string {
	return fmt.Sprintf("%s gives %s", s.Table.Describe(row), s.Table.Answer.Spell(table.Value{Number: row.Answer}))
}

// startOf shows the first answers of a table of one number or two. The first
// number runs along each line.
func startOf(t *table.Table) (lines []string) {
	const columns, sequenceLines, gridLines = 20, 3, 10
	numbers := len(t.Dimensions())
	if numbers > 2 || !isNumeric(t) {
		return nil
	}
	answers := map[[2]int64]string{}
	for _, row := range t.Rows {
		answers[[2]int64{row.Values[0].Number, row.Values[numbers-1].Number}] = fmt.Sprint(row.Answer)
	}
	first, last := t.Extent(0), t.Extent(numbers-1)
	start := func(e table.Extent) int64 { return min(max(e.Low, -columns/2), e.High) }
	var text strings.Builder
	grid := tabwriter.NewWriter(&text, 0, 0, 1, ' ', tabwriter.AlignRight)
	for line := range int64([]int{sequenceLines, gridLines}[numbers-1]) {
		n, k := start(first), start(last)+line
		if numbers == 1 {
			n += line * columns
			k = n
		}
		if k > last.High {
			break
		}
		fmt.Fprintf(grid, "%s = %d:\t", t.Params[numbers-1].Name, k)
		for end := n + columns; n < end && n <= first.High; n++ {
			fmt.Fprintf(grid, "%s\t", cmp.Or(answers[[2]int64{n, []int64{n, k}[numbers-1]}], "."))
		}
		fmt.Fprintln(grid)
	}
	grid.Flush()
	title := fmt.Sprintf("The answers from %s = %d on", t.Params[0].Name, start(first))
	if t.Answer == table.Truth {
		title += ", with 1 for true"
	}
	return append([]string{title + ":"}, strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n")...)
}
