//go:build go1.22

package term

import (
	"fmt"
	"strings"

	"github.com/impartial/impartial/sg/internal/table"
)

// Evidence is what a formula rests on.
type Evidence struct {
	Fitted    []*table.Row
	Tested    []*table.Row // which the search has not seen
	Unordered bool         // cases that differ only in the order of a list are one case
	Doubt     string       // a sentence on another formula that fits
	Proved    int          // if it is not 0: all positions within the limits, each of which agrees
}

// Account says in sentences on what evidence the formula rests, and where it may overflow.
func (f *Formula) Account() []string {
	verdict, tested := f.Table.Name+" is a guess, and is not proved.", "Then tested on %d other cases%s."
	if f.Table.Limits != nil {
		tested = "Then tested against the rules on %d other positions%s."
	}
	fitted := fmt.Sprintf("Fitted to %d cases%s.", len(f.Fitted), f.reachOf(f.Fitted))
	tested = fmt.Sprintf(tested, len(f.Tested), f.reachOf(f.Tested))
	switch {
	case f.Proved > 0:
		verdict = f.Table.Name + " is proved for the limits."
		tested = fmt.Sprintf("Tested against the rules on all %d positions within the limits.", f.Proved)
	case len(f.Tested) == 0:
		tested = "Tested on no other case."
	}
	sentences := []string{verdict, fitted, tested}
	if f.Unordered && f.Proved == 0 {
		sentences = append(sentences, "Other orders of the same values are not counted.")
	}
	if f.Doubt != "" {
		sentences = append(sentences, f.Doubt)
	}
	return append(sentences, f.overflow())
}

// reachOf says how large the rows are, and also most of them if that is far less.
func (f *Formula) reachOf(rows []*table.Row) (text string) {
	if len(rows) == 0 {
		return ""
	}
	for _, d := range f.Table.Dimensions() {
		sizes := d.Sorted(rows)
		largest, most := sizes[len(sizes)-1], sizes[(9*len(sizes)-1)/10]
		text += fmt.Sprintf(", %s up to %d", d.Name, largest)
		if most <= largest/3*2 && most < largest {
			text += fmt.Sprintf(" (90%% up to %d)", most)
		}
	}
	return strings.Replace(text, ",", ":", 1)
}

func (f *Formula) overflow() string {
	if f.Table.Limits != nil {
		text := "Nothing overflows within the limits"
		for i, in := range Inputs(f.Table, 0) {
			if param := f.Table.Params[i]; param.Hint && param.Kind != Truth && f.Reads(i) {
				text += fmt.Sprintf(", while %s is from %.0f to %.0f", param.Go, in.Interval.Low, in.Interval.High)
			}
		}
		return text + "."
	}
	text := fmt.Sprintf("Nothing overflows for numbers up to 1e%d", f.SafeDigits())
	for _, param := range f.Table.Params {
		if param.Kind >= List {
			return text + ", and lists of 2e5 values up to 1e9."
		}
	}
	return text + "."
}

// Comment returns sentences as a comment, each on lines of its own.
func Comment(sentences []string) (text string) {
	for _, sentence := range sentences {
		text += "// " + wrap(strings.Fields(sentence), "", "\n// ") + "\n"
	}
	return text
}
