//go:build go1.22

package formula

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
)

const directive = "//onefile:guess"

var (
	exact    = regexp.MustCompile(`^` + directive + `(\s|$)`)
	mistyped = regexp.MustCompile(`(?i)^/[/*]+\s*(one ?file\s*[:：;]\s*gu|one ?file[ ._-]?guess\b|onefile:\w|\w+:guess\b)`)
)

func isDirective(comment *ast.Comment) bool { return exact.MatchString(comment.Text) }

// marked returns the functions of a file that have a directive.
func marked(file *ast.File) (functions []*ast.FuncDecl) {
	for _, decl := range file.Decls {
		function, ok := decl.(*ast.FuncDecl)
		if ok && function.Doc != nil && slices.ContainsFunc(function.Doc.List, isDirective) {
			functions = append(functions, function)
		}
	}
	return functions
}

// markedInMain returns those of the whole solution.
func markedInMain(p *load.Program) (functions []*ast.FuncDecl) {
	for _, file := range p.Main.Files {
		functions = append(functions, marked(file.File)...)
	}
	return functions
}

// checkComments reports each directive that would have no effect, since a brute
// force would then be submitted in silence.
func checkComments(p *load.Program, warn func(string)) error {
	for _, file := range p.Files() {
		functions := marked(file.File)
		for _, group := range file.Comments {
			isDoc := slices.ContainsFunc(functions, func(f *ast.FuncDecl) bool { return f.Doc == group })
			for _, comment := range group.List {
				switch {
				case !isDirective(comment) && mistyped.MatchString(comment.Text):
					warn(fmt.Sprintf("warning: %s: this is no directive, so the brute force stays in the file; write exactly %s", p.Fset.Position(comment.Pos()), directive))
				case !isDirective(comment):
				case !isDoc:
					return p.ErrorAt(comment.Pos(), "%s must stand right above a top-level func, with no blank line", directive)
				case file.Pkg != p.Main:
					return p.ErrorAt(comment.Pos(), "%s works only in the solution's own package", directive)
				}
			}
		}
	}
	return nil
}

// A clause is an expression in a directive.
type clause struct {
	ast.Expr
	line *directiveLine
	code string // its Go, if that is not its text
}

// A directiveLine is the text that was parsed for one line of a directive.
type directiveLine struct {
	text  string
	start token.Pos
}

func (c clause) part(e ast.Expr) clause { return clause{Expr: e, line: c.line} }

func (c clause) String() string {
	if c.code != "" {
		return c.code
	}
	return c.line.text[c.Pos()-c.line.start : c.End()-c.line.start]
}

// Signs that come with limits copied from a statement. Each keeps its length in bytes.
var statementSigns = strings.NewReplacer("≤", "<= ", "≥", ">= ", "≠", "!= ", "，", ",  ", "\u00a0", "  ", "\u3000", "   ")

// parseLine returns the terms of one line of a directive. It parses them as the
// right side of an assignment, padded so that each has its place in the file.
func parseLine(fset *token.FileSet, comment *ast.Comment) (terms []clause, err error) {
	const opening = "func(){_="
	place := fset.Position(comment.Pos())
	list := strings.TrimSuffix(strings.TrimRight(statementSigns.Replace(comment.Text[len(directive):]), " \t"), ",")
	if list == "" {
		return nil, nil
	}
	text := strings.Repeat("\n", place.Line-1) + fmt.Sprintf("%*s", place.Column-1+len(directive), opening) + list + "\n}"
	line := &directiveLine{text, token.Pos(fset.Base())}
	parsed, err := parser.ParseExprFrom(fset, place.Filename, text, parser.SkipObjectResolution)
	var faults scanner.ErrorList
	if errors.As(err, &faults) {
		if faults[0].Pos.Line > place.Line {
			return nil, fmt.Errorf("%s: the directive ends in the middle of a term", place)
		}
		return nil, fmt.Errorf("%s: the directive does not parse: %s", faults[0].Pos, strings.Replace(faults[0].Msg, "expected ';'", "expected ','", 1))
	}
	function, ok := parsed.(*ast.FuncLit)
	if !ok || len(function.Body.List) != 1 {
		return nil, fmt.Errorf("%s: want terms with commas between them", place)
	}
	for _, e := range function.Body.List[0].(*ast.AssignStmt).Rhs {
		terms = append(terms, conjuncts(clause{Expr: e, line: line})...)
	}
	return terms, nil
}

// conjuncts splits a term at &&.
func conjuncts(c clause) []clause {
	if both, ok := c.Expr.(*ast.BinaryExpr); ok && both.Op == token.LAND {
		return append(conjuncts(c.part(both.X)), conjuncts(c.part(both.Y))...)
	}
	return []clause{c}
}

// A link is one comparison of a chain such as 1 <= k <= n.
type link struct {
	x, y clause
	op   token.Token
}

// linksOf returns nil for a term that is no comparison.
func linksOf(c clause) []link {
	comparison, ok := c.Expr.(*ast.BinaryExpr)
	if !ok || comparison.Op.Precedence() != token.EQL.Precedence() {
		return nil
	}
	last := link{c.part(comparison.X), c.part(comparison.Y), comparison.Op}
	links := linksOf(last.x)
	if links != nil {
		last.x = links[len(links)-1].y
	}
	return append(links, last)
}

// whole returns the link as a term.
func (l link) whole() clause { return l.x.part(&ast.BinaryExpr{X: l.x.Expr, Op: l.op, Y: l.y.Expr}) }

// mirrored returns the same comparison from its other side.
func (l link) mirrored() link {
	opposite := map[token.Token]token.Token{token.LSS: token.GTR, token.LEQ: token.GEQ, token.GTR: token.LSS, token.GEQ: token.LEQ}
	if op, ok := opposite[l.op]; ok {
		l.op = op
	}
	return link{l.y, l.x, l.op}
}
