//go:build go1.22

package term

import (
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"github.com/impartial/impartial/sg/internal/table"
)

const lineWidth = 80

var goTypes = map[Kind]string{Number: "int64", Truth: "bool", List: "[]int64", table.Text: "string"}

// A printer writes the body of one formula.
type printer struct {
	*Formula
	*File
	params    []string          // their names in Go
	variables map[string]string // by the key of a term
	items     []string          // the names of a map's parameters
	body      strings.Builder
}

// Source returns the formula as a Go file of package main. The function and its
// hints keep their names.
func (f *Formula) Source() string {
	file := NewFile(f.Table.Name)
	for _, param := range f.Table.Params {
		file.taken[param.Name] = !table.Reserved(param.Name)
	}
	var names, parameters []string
	for i, param := range f.Table.Params {
		if param.Hint { // hints come last
			break
		}
		name := param.Name
		if table.Reserved(name) {
			name = file.fresh(name)
		}
		names = append(names, name)
		if rest := f.Table.Params[i+1:]; len(rest) == 0 || rest[0].Hint || rest[0].Kind != param.Kind {
			name += " " + goTypes[param.Kind]
		}
		parameters = append(parameters, name)
	}
	return file.Source("main", fmt.Sprintf("%sfunc %s(%s) %s {\n%s}\n", Comment(f.Account()),
		f.Table.Name, strings.Join(parameters, ", "), goTypes[f.Table.Answer], file.Statements(f, names)))
}

// Brief returns the formula on one line, for a message.
func (f *Formula) Brief() string {
	plain := *f.Table
	plain.Params, plain.AnswerType = slices.Clone(plain.Params), ""
	var names []string
	for i, param := range plain.Params {
		plain.Params[i].Converts = false
		if !param.Hint {
			names = append(names, param.Name)
		}
	}
	body := NewFile(names...).Statements(&Formula{Table: &plain, Body: f.Body, Exceptions: f.Exceptions}, names)
	return strings.TrimPrefix(oneLine.Replace(strings.TrimSpace(body)), "return ")
}

var oneLine = strings.NewReplacer("{\n", "{ ", "\n}", " }", "||\n", "|| ", "\n", "; ")

// Statements returns the body of a formula whose parameters have these names.
func (file *File) Statements(f *Formula, params []string) string {
	p := &printer{Formula: f, File: file, params: params, variables: map[string]string{}}
	p.printGuards()
	p.printExceptions()
	p.printVariables()
	p.printReturn(f.Body)
	return p.body.String()
}

func (p *printer) printGuards() {
	for i, name := range p.params {
		const guard = "if %s {\npanic(\"no formula is known for %[1]s\")\n}\n"
		switch e := p.Table.Extent(i); {
		case slices.Contains(p.Guarded, i):
			fmt.Fprintf(&p.body, guard, fmt.Sprintf("%[1]s < %[2]d || %[1]s > %[3]d", name, e.Low, e.High))
		case p.Body.derivedInput() != nil && e.Low > 0: // or it would never end
			fmt.Fprintf(&p.body, guard, fmt.Sprint(name, " < ", e.Low))
		}
	}
}

// printExceptions writes one statement for each answer.
func (p *printer) printExceptions() {
	var answers []int64
	cases := map[int64][]string{}
	for _, row := range p.Exceptions {
		if cases[row.Answer] == nil {
			answers = append(answers, row.Answer)
		}
		var tests []string
		for i, name := range p.params {
			tests = append(tests, fmt.Sprint(name, " == ", row.Values[i].Number))
		}
		cases[row.Answer] = append(cases[row.Answer], strings.Join(tests, " && "))
	}
	for _, answer := range answers {
		fmt.Fprintf(&p.body, "if %s {\nreturn %s\n}\n", wrap(cases[answer], " ||", "\n"), p.text(Constant(p.Table.Answer, answer)))
	}
}

// printVariables names each call that the body makes twice, inner ones first.
// That also keeps a recursion to one call on each level. A call inside a map
// counts as many, or it would be made for each item.
func (p *printer) printVariables() {
	var calls []*Term
	uses := map[string]int{}
	var count func(t *Term, times int)
	count = func(t *Term, times int) {
		_, isCall := p.spelledOut(t).(*ast.CallExpr)
		isCall = isCall && !t.readsItem()
		key := t.key()
		uses[key] += times
		if isCall && uses[key] > times {
			return
		}
		operands := t.Operands
		if isCall {
			times = 1
		}
		if t.Feature.Scalar != nil {
			var body *Term
			operands, body = p.itemFormula(t)
			count(body, 2)
		}
		for _, operand := range operands {
			count(operand, times)
		}
		if isCall {
			calls = append(calls, t)
		}
	}
	count(p.Body, 1)
	for _, t := range calls {
		if uses[t.key()] > 1 {
			value, name := p.text(t), p.fresh(p.variableName(t))
			p.variables[t.key()] = name
			fmt.Fprintf(&p.body, "%s := %s\n", name, value)
		}
	}
}

func (p *printer) variableName(t *Term) string {
	switch t.Feature {
	case derived:
		return t.derivation.name
	case input:
		if int(t.number) < len(p.params) {
			return p.params[t.number] + "64"
		}
		return p.Table.Params[t.number].Name + "Value"
	}
	return t.Feature.Name
}

// printReturn turns choices, and conditions too long for a line, into statements.
func (p *printer) printReturn(t *Term) {
	var condition, then *Term
	switch {
	case t.Feature == choice:
		condition, then = t.Operands[0], t.Operands[1]
	case t.Feature != And && t.Feature != Or || len(p.text(t)) < lineWidth-15 && !t.chooses():
		fmt.Fprintf(&p.body, "return %s\n", p.result(t))
		return
	case t.Feature == Or:
		condition, then = t.Operands[0], Constant(Truth, 1)
	default:
		condition, then = Not(t.Operands[0]), Constant(Truth, 0)
	}
	fmt.Fprintf(&p.body, "if %s {\n", p.text(condition))
	p.printReturn(then)
	p.body.WriteString("}\n")
	p.printReturn(t.Operands[len(t.Operands)-1])
}

// result returns t as the type that the function returns.
func (p *printer) result(t *Term) string {
	if p.Table.AnswerType == "" || t.IsConstant() {
		return p.text(t)
	}
	return formatted(call(p.Table.AnswerType, unconverted(p.expression(t))))
}

func (t *Term) readsItem() bool {
	return t.Feature == item || slices.ContainsFunc(t.Operands, (*Term).readsItem)
}

func (t *Term) chooses() bool {
	return t.Feature == choice || slices.ContainsFunc(t.Operands, (*Term).chooses)
}

// wrap joins words with a mark, and then a space or a line break.
func wrap(words []string, mark, lineBreak string) string {
	text, width := words[0], len(words[0])
	for _, word := range words[1:] {
		gap := " "
		width += len(mark) + 1 + len(word)
		if width > lineWidth-5 {
			gap, width = lineBreak, len(word)
		}
		text += mark + gap + word
	}
	return text
}
