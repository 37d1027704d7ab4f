//go:build go1.22

package formula

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// An instrumenter turns the rules, bundled into one file, into the child's source.
// It only inserts text within lines, so each keeps its number.
type instrumenter struct {
	*load.File
	fset       *token.FileSet
	info       *types.Info
	pkg        *types.Package
	insertions []insertion
	inits      string // a call of each func init
}

type insertion struct {
	pos  token.Pos
	text string
}

func newInstrumenter(p *load.Program, bundle []byte) (*instrumenter, error) {
	parsed, err := parser.ParseFile(p.Fset, "main.go", bundle, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	in := &instrumenter{File: &load.File{File: parsed, Text: bundle}, fset: p.Fset, info: load.NewInfo()}
	var faults []types.Error
	in.pkg, faults = p.TypeCheck("main", p.Toolchain.Language(), []*ast.File{parsed}, in.info)
	if faults != nil {
		return nil, errors.New(faults[0].Msg)
	}
	in.insert(parsed.Name.End(), `; import onefileChild "%s/sg/internal/child"`, load.Module)
	ast.Inspect(parsed, in.visit)
	for _, function := range marked(parsed) {
		in.insert(function.Name.Pos(), "onefileRules_")
	}
	slices.SortStableFunc(in.insertions, func(a, b insertion) int { return cmp.Compare(a.pos, b.pos) })
	return in, nil
}

func (in *instrumenter) insert(pos token.Pos, format string, values ...any) {
	in.insertions = append(in.insertions, insertion{pos, fmt.Sprintf(format, values...)})
}

func (in *instrumenter) wrap(e ast.Expr, function string) {
	in.insert(e.Pos(), "onefileChild.%s(", function)
	in.insert(e.End(), ")")
}

// visit makes every call, loop and allocation count its work.
func (in *instrumenter) visit(node ast.Node) bool {
	const callWork = 5
	const enter, step = "onefileChild.Enter(%d); defer onefileChild.Leave();", "onefileChild.Step(%d);"
	switch node := node.(type) {
	case *ast.FuncDecl:
		in.insert(node.Body.Lbrace+1, enter, callWork+in.workOf(node.Body))
		if syntax.IsInitFunction(node) {
			name := fmt.Sprint("onefile", len(in.insertions), "_")
			in.insert(node.Name.Pos(), "%s", name)
			in.inits += name + "init()\n"
		}
	case *ast.FuncLit:
		in.insert(node.Body.Lbrace+1, enter, callWork+in.workOf(node.Body))
	case *ast.ForStmt:
		in.insert(node.Body.Lbrace+1, step, 1+in.workOf(node.Body))
	case *ast.RangeStmt:
		in.insert(node.Body.Lbrace+1, step, 1+in.workOf(node.Body))
	case *ast.BranchStmt:
		if node.Tok == token.GOTO {
			in.insert(node.Pos(), step, 1)
		}
	case *ast.CallExpr:
		switch callee, last := syntax.CalleeOf(node, in.info), len(node.Args)-1; {
		case callee == types.Universe.Lookup("make") && last > 0 && in.info.Types[node.Args[last]].Value == nil:
			in.wrap(node.Args[last], "Size")
		case callee == types.Universe.Lookup("append") && node.Ellipsis.IsValid() && syntax.UnderlyingIs[*types.Slice](in.info.TypeOf(node.Args[last])):
			in.wrap(node.Args[last], "Appended")
		}
	}
	return true
}

// workOf estimates what a block does out of sight, apart from its inner loops.
func (in *instrumenter) workOf(block *ast.BlockStmt) (work int) {
	const mapWork, libraryWork, formatWork = 8, 12, 80
	ast.Inspect(block, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.ForStmt, *ast.RangeStmt, *ast.FuncLit:
			return false
		case *ast.IndexExpr:
			if t := in.info.TypeOf(node.X); t != nil && syntax.UnderlyingIs[*types.Map](t) {
				work += mapWork
			}
		case *ast.CallExpr:
			switch callee := syntax.CalleeOf(node, in.info); {
			case callee == nil || callee.Pkg() == nil || callee.Pkg() == in.pkg:
			case callee.Pkg().Path() == "fmt":
				work += formatWork
			default:
				work += libraryWork
			}
		}
		return true
	})
	return work
}

// copy returns a range of the bundle with its insertions.
func (in *instrumenter) copy(from, to token.Pos) string {
	var text strings.Builder
	for _, i := range in.insertions {
		if from <= i.pos && i.pos < to {
			text.Write(in.Text[from-in.FileStart : i.pos-in.FileStart])
			text.WriteString(i.text)
			from = i.pos
		}
	}
	text.Write(in.Text[from-in.FileStart : to-in.FileStart])
	return text.String()
}

// source returns the whole program.
func (in *instrumenter) source(s *solution, request []byte) string {
	text, functions := in.copy(in.FileStart, in.FileEnd), ""
	for i, decl := range marked(in.File.File) {
		g, name, result := s.games[i], decl.Name.Name, sourceOf(in.File, decl.Type.Results.List[0].Type)
		call := fmt.Sprintf("onefileChild.Call(%d, %s)", i, namesOf(g.stateLast()))
		if g.Answer == truth {
			call += " != 0"
		}
		text += fmt.Sprintf("func %s(%s) %s { return %[3]s(%s) }\n", name, declared(g.all), result, call)
		functions += fmt.Sprintf("onefileChild.Functions{Body: %s, Recursive: %t, %s},\n", g.adapter("onefileRules_"+name, g.all), s.isRecursive(g), g.termFields())
	}
	reset := "nil"
	if s.hasState() {
		reset = in.reset()
	}
	return text + fmt.Sprintf("func init() {\n%s}\nfunc main() {\nonefileChild.Main(%q, %s,\n%s)\n}\n", in.inits, request, reset, functions)
}

// How the child's value v becomes an argument of each type.
var conversions = map[string]string{
	"int": "int(%s.Number)", "int64": "%s.Number", "bool": "%s.Number != 0", "string": "%s.Text()",
	"[]int": "onefileChild.List[int](%s)", "[]int64": "onefileChild.List[int64](%s)",
}

// adapter returns a function with these parameters as the child's Function.
func (g *game) adapter(function string, params []*param) string {
	arguments := joined(params, func(p *param) string {
		return fmt.Sprintf(conversions[p.goType], fmt.Sprintf("v[%d]", slices.Index(g.stateLast(), p)))
	})
	return fmt.Sprintf("func(v []onefileChild.Value) onefileChild.Value { return onefileChild.Result(%s(%s)) }", function, arguments)
}

// termFields returns the fields of the child's Functions that hold the directive's terms.
func (g *game) termFields() string {
	states := numbered(len(g.state), func(i int) string { return g.adapter(g.stateName(i), g.Params) })
	hints := numbered(len(g.hints), func(i int) string { return g.adapter(g.hintName(i), g.stateLast()) })
	fields := fmt.Sprintf("States: []onefileChild.Function{%s}, HintValues: []onefileChild.Function{%s}", strings.Join(states, ", "), strings.Join(hints, ", "))
	if g.conditions != nil {
		fields += ", Condition: " + g.adapter(g.conditionName(), g.stateLast())
	}
	return fields
}

// reset returns a function that starts the package's variables again.
func (in *instrumenter) reset() string {
	text := "func() {\n"
	for _, name := range in.pkg.Scope().Names() {
		if _, isVariable := in.pkg.Scope().Lookup(name).(*types.Var); isVariable {
			text += "onefileChild.Zero(&" + name + ")\n"
		}
	}
	for _, initialiser := range in.info.InitOrder {
		var names []string
		for _, variable := range initialiser.Lhs {
			names = append(names, variable.Name())
		}
		value := initialiser.Rhs
		text += fmt.Sprintf("%s = /*line :%d:1*/%s\n", strings.Join(names, ", "), in.fset.Position(value.Pos()).Line, in.copy(value.Pos(), value.End()))
	}
	return text + in.inits + "}"
}

// isRecursive reports whether the rules of g may call g.
func (s *solution) isRecursive(g *game) bool {
	function := s.named(g.Name)
	return set{}.add(asRules, function.body)[function]
}

// hasState reports whether a call of the rules may leave something behind.
func (s *solution) hasState() bool {
	usesLibrary := slices.ContainsFunc(s.pieces, func(p *piece) bool {
		spec, isImport := p.Node.(*ast.ImportSpec)
		return isImport && s.rules[p] && s.program.IsInlined(s.program.Info.PkgNameOf(spec).Imported())
	})
	return usesLibrary || s.firstChange(s.running, nil, s.rules) != nil
}
