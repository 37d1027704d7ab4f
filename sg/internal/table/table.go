//go:build go1.22

// Package table holds the known answers of a function, and reads them from text.
package table

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// These limits keep a table, and the search through it, within 1 GB.
const (
	MaxRows    = 200_000
	MaxParams  = 8 // hints included
	MaxLength  = 1000
	MaxNumbers = 5_000_000 // in all the lists and texts together
)

// A Kind is the type of a parameter or an answer.
type Kind int

const (
	Number Kind = iota
	Truth
	List
	Text
)

func (k Kind) String() string {
	return [...]string{"a number", "true or false", "a list", "text"}[k]
}

// A Param is a parameter of the function, or a hint: a quantity that the
// user's own function of that name works out from the parameters.
type Param struct {
	Name string
	Kind Kind
	Hint bool

	Go       string // the call that gives a hint, if its arguments are not just the parameters
	Converts bool   // in Go it is another integer type than int64, or a []int
}

// A Value is a number, a truth as 0 or 1, a list, or a text as a list of runes.
type Value struct {
	Number int64
	List   []int64
}

// A Row is one case: a value for each Param, and the answer.
type Row struct {
	Values []Value
	Answer int64
}

// A Table is a function's name and signature, and its known cases.
type Table struct {
	Name   string
	Params []Param
	Answer Kind
	Rows   []*Row

	Limits     []Extent // of each parameter but the hints, if the user has stated them
	AnswerType string   // in Go, if that is not int64 or bool
	HasState   bool     // in Go it has more parameters, so a formula cannot call itself

	numbers int
}

// Add appends a row, unless that would pass a limit.
func (t *Table) Add(row *Row) error {
	for i, value := range row.Values {
		if len(value.List) > MaxLength {
			return fmt.Errorf("%s is longer than %d", t.Params[i].Name, MaxLength)
		}
		t.numbers += len(value.List)
	}
	switch {
	case len(t.Rows) == MaxRows:
		return fmt.Errorf("more than %d cases", MaxRows)
	case t.numbers > MaxNumbers:
		return fmt.Errorf("the lists hold more than %d values in all", MaxNumbers)
	}
	t.Rows = append(t.Rows, row)
	return nil
}

// CheckNames reports a name that cannot stand in a Go file. A parameter's name
// is local, so the printer can change it; a function's is not.
func (t *Table) CheckNames() error {
	if len(t.Params) > MaxParams {
		return fmt.Errorf("more than %d parameters", MaxParams)
	}
	seen := map[string]bool{}
	for _, param := range append(slices.Clone(t.Params), Param{Name: t.Name, Hint: true}) {
		switch name := param.Name; {
		case !token.IsIdentifier(name) || name == "_":
			return fmt.Errorf("the name %.40q is no Go identifier", name)
		case seen[name]:
			return fmt.Errorf("the name %.40q is used twice", name)
		case param.Hint && Reserved(name):
			return fmt.Errorf("a function cannot be named %s: the formula's file needs that name", name)
		}
		seen[param.Name] = true
	}
	return nil
}

// Reserved reports whether Go, or an import of a formula, gives name a meaning.
// Old judges have no built-in min or max, so those are free.
func Reserved(name string) bool {
	return types.Universe.Lookup(name) != nil && name != "min" && name != "max" ||
		slices.Contains([]string{"main", "init", "bits", "math", "sort"}, name)
}

// Describe spells a case as its parameters' names and values.
func (t *Table) Describe(row *Row) string {
	var parts []string
	for i, param := range t.Params {
		if !param.Hint {
			parts = append(parts, param.Name+" = "+param.Kind.Spell(row.Values[i]))
		}
	}
	return strings.Join(parts, ", ")
}

// Spell returns a value as a table holds it.
func (k Kind) Spell(value Value) string {
	switch k {
	case Truth:
		return strconv.FormatBool(value.Number != 0)
	case List:
		return fmt.Sprint(value.List)
	case Text:
		return strconv.Quote(value.Text())
	}
	return strconv.FormatInt(value.Number, 10)
}

// TextValue returns text as a Value.
func TextValue(text string) Value { return Value{List: AppendText(nil, text)} }

// AppendText appends the letters of text. A byte that is not UTF-8 becomes its
// negative, since rules may cut text anywhere.
func AppendText(list []int64, text string) []int64 {
	for i, letter := range text {
		if letter == utf8.RuneError && !strings.HasPrefix(text[i:], string(letter)) {
			letter = -rune(text[i])
		}
		list = append(list, int64(letter))
	}
	return list
}

// Text undoes TextValue.
func (v Value) Text() string {
	var text strings.Builder
	for _, letter := range v.List {
		if letter < 0 {
			text.WriteByte(byte(-letter))
		} else {
			text.WriteRune(rune(letter))
		}
	}
	return text.String()
}
