//go:build go1.22

package table

// One rule reads all the forms that brute forces print: a name before = or : is a
// label, and is dropped. What is left, with the label's indices, are the values.

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const name = `[\pL_][\pL\pN_]*`

// A field is the first of these that matches. Anything else only separates fields.
var field = regexp.MustCompile(strings.Join([]string{
	`#.*|->`, // neither is a value
	`(` + name + `)((?:\[[^\[\]]*\]|\([^()]*\))*)[ \t]*[=:：]`, // a label, with its indices
	`("(?:[^"\\]|\\.)*"|'[^']*'`,                              // text
	`[\[({][^\[\](){}]*[\])}]`,                                // a list
	`[^\pZ\pC,;，|:：=>→#"'\[\](){}]+`,                          // a word
	`["'\[\](){}])`,                                           // a quote or bracket with no partner
}, "|"))

// An entry is the fields of one case.
type entry struct{ labels, values []string }

// split returns the cases of a line. Each use of its first label starts one.
func split(line string) (entries []entry) {
	for _, match := range field.FindAllStringSubmatch(line, -1) {
		label, indices, value := match[1], match[2], match[3]
		if label == "" && value == "" {
			continue
		}
		if entries == nil || len(entries[0].labels) > 0 && label == entries[0].labels[0] {
			entries = append(entries, entry{})
		}
		e := &entries[len(entries)-1]
		if label == "" {
			e.values = append(e.values, value)
			continue
		}
		e.labels = append(e.labels, label)
		if indices != "" {
			e.values = append(e.values, valuesOf(strings.ReplaceAll(indices[1:len(indices)-1], "][", " "))...)
		}
	}
	return entries
}

func valuesOf(text string) (values []string) {
	for _, e := range split(text) {
		values = append(values, e.values...)
	}
	return values
}

var truths = map[string]int64{
	"true": 1, "yes": 1, "win": 1, "first": 1, "t": 1, "y": 1, "w": 1,
	"false": 0, "no": 0, "lose": 0, "second": 0, "f": 0, "n": 0, "l": 0,
}

func parse(text string) (value Value, kind Kind, err error) {
	if truth, ok := truths[strings.ToLower(text)]; ok {
		return Value{Number: truth}, Truth, nil
	}
	if len(text) >= 2 {
		switch inner := text[1 : len(text)-1]; text[0] {
		case '\'':
			return TextValue(inner), Text, nil
		case '"':
			inner, err = strconv.Unquote(text)
			if err != nil {
				err = fmt.Errorf("%.40q has a bad escape", text)
			}
			return TextValue(inner), Text, err
		case '[', '(', '{':
			for _, item := range valuesOf(inner) {
				x, err := strconv.ParseInt(item, 10, 64)
				if err != nil {
					return value, List, fmt.Errorf("%.40q in a list is no 64-bit integer", item)
				}
				value.List = append(value.List, x)
			}
			return value, List, nil
		}
	}
	// As a number, 0110 would lose its length.
	value.Number, err = strconv.ParseInt(text, 10, 64)
	if err != nil || text[0] == '0' && len(text) > 1 {
		return value, Number, fmt.Errorf(`%.40q is not a 64-bit integer, a list such as [1 2] or text such as "01"`, text)
	}
	return value, Number, nil
}
