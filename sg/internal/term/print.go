//go:build go1.22

package term

import (
	"fmt"
	"go/ast"
	"go/format"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/impartial/impartial/sg/internal/table"
)

const lineWidth = 80

var goTypes = map[Kind]string{Number: "int64", Truth: "bool", List: "[]int64", table.Text: "string"}

// A printer writes one formula. The function and its hints keep their names,
// and every other name gives way to those chosen before it.
type printer struct {
	*Formula
	taken     map[string]bool
	params    []string          // their names in Go
	inputs    []ast.Expr        // the parameters, and the calls of hints
	variables map[string]string // by the key of a term
	helpers   []string          // in order of first use
	renamed   map[string]string // the name in Go of each of those
	imports   []string
	body      strings.Builder
}

// Source returns the formula as a Go file of package main.
func (f *Formula) Source() string {
	p := newPrinter(f)
	p.printGuards()
	p.printExceptions()
	p.printVariables()
	p.printReturn(f.Body)

	var parameters []string
	for i, name := range p.params {
		if kind := f.Table.Params[i].Kind; i+1 == len(p.params) || f.Table.Params[i+1].Kind != kind {
			name += " " + goTypes[kind]
		}
		parameters = append(parameters, name)
	}
	file := fmt.Sprintf("package main\n\n%s\n%sfunc %s(%s) %s {\n%s}\n", p.importDeclaration(), p.comment(),
		f.Table.Name, strings.Join(parameters, ", "), goTypes[f.Table.Answer], &p.body)
	for _, name := range p.helpers {
		file += "\n" + p.helperSource(name) + "\n"
	}
	source, err := format.Source([]byte(file))
	must(err)
	return string(source)
}

func newPrinter(f *Formula) *printer {
	p := &printer{Formula: f, taken: map[string]bool{f.Table.Name: true}, variables: map[string]string{}, renamed: map[string]string{}}
	for _, param := range f.Table.Params {
		p.taken[param.Name] = true
	}
	var arguments []ast.Expr
	for _, param := range f.Table.Params {
		name := param.Name
		if !param.Hint { // hints come last
			if table.Reserved(name) {
				name = p.fresh(name)
			}
			p.params, arguments = append(p.params, name), append(arguments, ast.NewIdent(name))
			p.inputs = append(p.inputs, ast.NewIdent(name))
		} else {
			p.inputs = append(p.inputs, &ast.CallExpr{Fun: ast.NewIdent(name), Args: arguments})
		}
	}
	return p
}

// fresh returns name, with a number after it if it has a meaning already.
func (p *printer) fresh(name string) string {
	unused := name
	for i := 2; p.taken[unused] || table.Reserved(unused); i++ {
		unused = name + strconv.Itoa(i)
	}
	p.taken[unused] = true
	return unused
}

// use adds a helper or a package to the file, and returns its name there.
func (p *printer) use(name string) string {
	if path, ok := packagePaths[name]; ok && !slices.Contains(p.imports, strconv.Quote(path)) {
		p.imports = append(p.imports, strconv.Quote(path))
	}
	helper, ok := helpers()[name]
	if !ok {
		return name
	}
	if p.renamed[name] == "" {
		p.renamed[name], p.helpers = p.fresh(name), append(p.helpers, name)
		for _, need := range helper.needs {
			p.use(need)
		}
	}
	return p.renamed[name]
}

var helperMention = regexp.MustCompile(`^// \w+|\w+\(`)

func (p *printer) helperSource(name string) string {
	return helperMention.ReplaceAllStringFunc(helpers()[name].source, func(mention string) string {
		if old := strings.Trim(mention, "/ ("); p.renamed[old] != "" {
			return strings.Replace(mention, old, p.renamed[old], 1)
		}
		return mention
	})
}

func (p *printer) importDeclaration() string {
	switch len(p.imports) {
	case 0:
		return ""
	case 1:
		return "import " + p.imports[0] + "\n"
	}
	return "import (\n" + strings.Join(p.imports, "\n") + "\n)\n"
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
// That also keeps a recursion to one call on each level.
func (p *printer) printVariables() {
	var calls []*Term
	uses := map[string]int{}
	var count func(*Term)
	count = func(t *Term) {
		_, isCall := p.spelledOut(t).(*ast.CallExpr)
		key := t.key()
		if uses[key]++; isCall && uses[key] > 1 {
			return
		}
		for _, operand := range t.Operands {
			count(operand)
		}
		if isCall {
			calls = append(calls, t)
		}
	}
	count(p.Body)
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
		fmt.Fprintf(&p.body, "return %s\n", p.text(t))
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

func (t *Term) chooses() bool {
	return t.Feature == choice || slices.ContainsFunc(t.Operands, (*Term).chooses)
}

// wrap joins words with a mark, and then a space or a line break.
func wrap(words []string, mark, lineBreak string) string {
	text, width := words[0], len(words[0])
	for _, word := range words[1:] {
		gap := " "
		if width += len(mark) + 1 + len(word); width > lineWidth-5 {
			gap, width = lineBreak, len(word)
		}
		text += mark + gap + word
	}
	return text
}
