//go:build go1.22

package table

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

const maxLineBytes = 1 << 20

// Read parses one case on each line: the parameters, and last the answer. The
// first line may be a header, which names the parameters and then the function. A
// case that is repeated counts once.
func Read(input io.Reader) (*Table, error) {
	r := reader{known: map[string]known{}, words: map[string]bool{}}
	lines := bufio.NewScanner(input)
	lines.Buffer(nil, maxLineBytes)
	for lines.Scan() {
		for _, line := range strings.Split(lines.Text(), "\r") { // a lone CR ends a line too
			r.line++
			for _, e := range split(line) {
				if err := r.readEntry(e); err != nil {
					return nil, fmt.Errorf("line %d: %w", r.line, err)
				}
			}
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("line %d: longer than %d bytes", r.line+1, maxLineBytes)
	case err != nil:
		return nil, err
	case r.table.Params == nil:
		return nil, errors.New("the input is empty: " + oneCase)
	}
	return &r.table, r.finish()
}

type reader struct {
	table     Table
	line      int
	hasHeader bool
	bare      bool // it has no labels either
	repeats   int
	ns        []*Row           // whose answer is N
	known     map[string]known // by the description of a case
	words     map[string]bool  // the answers that are truths, in lower case
}

type known struct {
	line   int
	answer int64
	isP    bool
}

func (r *reader) readEntry(e entry) error {
	if r.table.Params == nil {
		if names := header(e); names != nil {
			r.hasHeader = true
			return r.table.setNames(names)
		}
		r.bare = e.labels == nil
		if err := r.table.nameColumns(e); err != nil {
			return err
		}
	}
	return r.readRow(e.values)
}

func (r *reader) readRow(fields []string) error {
	t, last := &r.table, len(fields)-1
	if last != len(t.Params) {
		return fmt.Errorf("want %d values, as the first line shows, but found %d", len(t.Params)+1, len(fields))
	}
	row := &Row{Values: make([]Value, last)}
	for i := range t.Params {
		var err error
		row.Values[i], err = r.readValue(fields[i], t.Params[i].Name, &t.Params[i].Kind)
		if err != nil {
			return err
		}
	}
	word := strings.ToLower(strings.Trim(fields[last], `"'`))
	isP, spelling := word == "p", word
	if isP { // the previous player wins
		spelling = "lose"
	}
	answer, err := r.readValue(spelling, t.Name, &t.Answer)
	if err != nil || t.Answer >= List {
		return fmt.Errorf("%s is %.40q: want integers in every row, or true and false", t.Name, fields[last])
	}
	row.Answer = answer.Number
	if t.Answer == Truth {
		r.words[word] = true
	}
	if word == "n" {
		r.ns = append(r.ns, row)
	}

	description := t.Describe(row)
	if earlier, repeated := r.known[description]; repeated {
		r.repeats++
		if earlier.answer != row.Answer || earlier.isP != isP {
			return fmt.Errorf("%.80s has another answer on line %d%s", description, earlier.line, map[bool]string{true: "; if this is a grid, " + oneCase}[r.bare])
		}
		return nil
	}
	r.known[description] = known{r.line, row.Answer, isP}
	return t.Add(row)
}

// readValue lets the first row decide the kind of a column.
func (r *reader) readValue(text, name string, want *Kind) (Value, error) {
	value, kind, err := parse(text)
	switch {
	case err != nil:
		return value, fmt.Errorf("%s: %w", name, err)
	case len(r.table.Rows) > 0 && kind != *want:
		return value, fmt.Errorf("%s is %.40q, but %v in the first row", name, text, *want)
	}
	*want = kind
	return value, nil
}

// finish settles what only the whole table shows.
func (r *reader) finish() error {
	switch {
	case r.words["p"] && r.words["y"]:
		return errors.New("the answers have both P and Y, so N is ambiguous: print true and false")
	case r.words["p"]: // the next player wins
		for _, row := range r.ns {
			row.Answer = 1
		}
	}
	for i := range r.table.Params {
		r.table.unquoteLists(i)
	}
	if r.hasHeader {
		return nil
	}
	return r.ambiguity()
}

// unquoteLists turns a column of text into lists if each is one, as CSV writes
// them. Text such as "()" needs a number beside it.
func (t *Table) unquoteLists(param int) {
	var lists []Value
	for _, row := range t.Rows {
		if t.Params[param].Kind != Text || len(row.Values[param].List) == 0 {
			return
		}
		list, kind, err := parse(row.Values[param].Text())
		if kind != List || err != nil {
			return
		}
		lists = append(lists, list)
	}
	if slices.ContainsFunc(lists, func(v Value) bool { return v.List != nil }) {
		t.Params[param].Kind = List
		for i, row := range t.Rows {
			row.Values[param] = lists[i]
		}
	}
}
