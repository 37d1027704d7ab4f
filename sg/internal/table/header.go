//go:build go1.22

package table

// What a table's first line says of its columns, and what is ambiguous without a header.

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const oneCase = `print every case, won or lost, on a line of its own: its parameters and then its answer, as in "7 2 true"`

// widestBare is the most values that a line may have without a header or labels.
const widestBare = 5

// columnName matches n, "n" and "a(n)". In a(n) without quotes, (n) is a field of its own.
var columnName, argumentNames = regexp.MustCompile(`^["']?(` + name + `)(\(.*\))?["']?$`), regexp.MustCompile(`^[(\[]` + name)

// header returns the names of a first line, or nil if that is a case.
func header(e entry) []string {
	names := slices.Clone(e.labels)
	for _, value := range e.values {
		if match := columnName.FindStringSubmatch(value); match != nil {
			names = append(names, match[1])
		} else if !argumentNames.MatchString(value) {
			return nil
		}
	}
	if len(e.values) > 1 && e.values[0] != names[len(e.labels)] { // it is in quotes
		if _, isAnswer := truths[strings.ToLower(e.values[len(e.values)-1])]; isAnswer {
			return nil
		}
	}
	return names
}

func (t *Table) setNames(names []string) error {
	last := len(names) - 1
	for _, name := range names[:last] {
		t.Params = append(t.Params, Param{Name: name})
	}
	t.Name = names[last]
	err := t.CheckNames()
	if last == 0 {
		err = errors.New("only one name")
	}
	if err != nil {
		return fmt.Errorf(`%w; want a header such as "n k answer"`, err)
	}
	return nil
}

// nameColumns names those of a table that starts with a case.
func (t *Table) nameColumns(e entry) error {
	params := len(e.values) - 1
	if params < 1 || params > MaxParams || params >= widestBare && e.labels == nil {
		return fmt.Errorf("with no header, a line of %d may be answers alone, a grid, or lost positions: %s", len(e.values), oneCase)
	}
	unused := map[Kind]string{Number: "nkmpqrxy", Truth: "efghijlo", List: "abcduvwz", Text: "stABCDEF"}
	var names []string
	for _, value := range e.values[:params] {
		_, kind, _ := parse(value)
		names, unused[kind] = append(names, unused[kind][:1]), unused[kind][1:]
	}
	if len(e.labels) == len(e.values) {
		names = e.labels[:params]
	}
	return t.setNames(append(names, "answer"))
}

// ambiguity reports a table without a header that may not be what it seems.
func (r *reader) ambiguity() error {
	t := &r.table
	e := t.Extent(0)
	hasGaps := len(t.Params) == 1 && t.Params[0].Kind == Number && uint64(e.High-e.Low) >= uint64(len(t.Rows))
	switch {
	case r.bare && (len(t.Rows) == 1 || r.repeats > len(t.Rows)):
		return errors.New("with no header, these lines may be a row or a grid of answers: " + oneCase)
	case !slices.ContainsFunc(t.Rows, func(row *Row) bool { return row.Answer != t.Rows[0].Answer }):
		return errors.New("every answer is the same, so these may be only the lost positions: " + oneCase)
	case r.bare && hasGaps:
		return errors.New(`some numbers are missing, so these may be only the lost pairs: add a header such as "n answer", or ` + oneCase)
	}
	return nil
}
