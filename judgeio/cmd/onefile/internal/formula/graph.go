//go:build go1.22

package formula

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// A piece is a declaration or an import of Main, or the body of a function with a directive.
type piece struct {
	ast.Node
	uses    []*piece
	changes []change
	body    *piece // of a function with a directive, which does not count as a use
	startup bool   // it runs before main
}

// A change is a place that may write to a package's variable, or to what that points to.
type change struct {
	*ast.Ident
	variable *piece
}

// A graph says which pieces of Main use which.
type graph struct {
	program *load.Program
	pieces  []*piece
	byNode  map[ast.Node]*piece
	used    *reach.Set
}

type set map[*piece]bool

func newGraph(p *load.Program) *graph {
	g := &graph{program: p, byNode: map[ast.Node]*piece{}, used: reach.Find(p)}
	add := func(node ast.Node) *piece {
		g.byNode[node] = &piece{Node: node}
		g.pieces = append(g.pieces, g.byNode[node])
		return g.byNode[node]
	}
	for _, d := range g.used.Declarations {
		if d.File.Pkg == p.Main {
			add(d.Node).startup = d.HasEffects || syntax.IsInitFunction(d.Node)
		}
	}
	for _, function := range markedInMain(p) {
		g.byNode[function].body = add(function.Body)
	}
	for _, file := range p.Main.Files {
		for _, spec := range file.Imports {
			add(spec)
		}
	}
	for _, piece := range g.pieces {
		g.findUses(piece)
	}
	g.tieMethods()
	return g
}

// of returns the piece that declares a top-level name or a method, or nil.
func (g *graph) of(object types.Object) *piece {
	if d := g.used.Of(syntax.Origin(object)); d != nil {
		return g.byNode[d.Node]
	}
	return nil
}

func (g *graph) named(name string) *piece { return g.of(g.program.Main.Types.Scope().Lookup(name)) }

func (g *graph) fileOf(node ast.Node) *load.File {
	files := g.program.Main.Files
	return files[slices.IndexFunc(files, func(file *load.File) bool { return syntax.Contains(file, node.Pos()) })]
}

func (g *graph) findUses(p *piece) {
	info := g.program.Info
	file := g.fileOf(p)
	var path []ast.Node
	ast.Inspect(p.Node, func(node ast.Node) bool {
		if node == nil {
			path = path[:len(path)-1]
			return true
		}
		if p.body != nil && node == p.body.Node {
			return false
		}
		path = append(path, node)
		name, _ := node.(*ast.Ident)
		object := info.Uses[name]
		if used := g.of(object); used != nil {
			p.uses = append(p.uses, used)
			if _, isVariable := object.(*types.Var); isVariable && mayChange(path, info) {
				p.changes = append(p.changes, change{name, used})
			}
		}
		for _, spec := range file.Imports {
			imported := info.PkgNameOf(spec)
			if object == imported || imported.Name() == "." && syntax.IsTopLevel(object) && object.Pkg() == imported.Imported() {
				p.uses = append(p.uses, g.byNode[spec])
			}
		}
		return true
	})
}

// tieMethods lets a type use those of its methods that an interface may call.
func (g *graph) tieMethods() {
	inInterface := map[string]bool{}
	for _, object := range g.program.Info.Defs {
		if receiver := syntax.ReceiverOf(object); receiver != nil && types.IsInterface(receiver.Type()) {
			inInterface[object.Name()] = true
		}
	}
	for _, p := range g.pieces {
		if method, ok := p.Node.(*ast.FuncDecl); ok && method.Recv != nil && (method.Name.IsExported() || inInterface[method.Name.Name]) {
			owner := g.of(syntax.ReceiverName(g.program.Info.Defs[method.Name].(*types.Func)))
			owner.uses = append(owner.uses, p)
		}
	}
}

// mayChange reports whether the use of a variable at the end of a path may write
// to it, or hand on a reference through which other code could.
func mayChange(path []ast.Node, info *types.Info) bool {
	e := path[len(path)-1].(ast.Expr)
	for i := len(path) - 2; ; i-- {
		var operand ast.Expr // of a parent that only selects a part of it
		switch parent := path[i].(type) {
		case *ast.ParenExpr:
			operand = parent.X
		case *ast.IndexExpr:
			operand = parent.X
		case *ast.SliceExpr:
			operand = parent.X
		case *ast.StarExpr:
			operand = parent.X
		case *ast.SelectorExpr:
			if info.Selections[parent].Kind() == types.FieldVal {
				operand = parent.X
			} else if _, takesAddress := syntax.ReceiverOf(info.Uses[parent.Sel]).Type().(*types.Pointer); takesAddress && !holdsReference(info.TypeOf(e)) {
				return true
			}
		case *ast.AssignStmt:
			if slices.Contains(parent.Lhs, e) {
				return true
			}
		case *ast.IncDecStmt:
			return true
		case *ast.UnaryExpr:
			return parent.Op == token.AND
		case *ast.RangeStmt:
			return parent.X != e
		case *ast.CallExpr:
			if callee := syntax.CalleeOf(parent, info); callee == types.Universe.Lookup("len") || callee == types.Universe.Lookup("cap") {
				return false
			}
		}
		if operand != e {
			// What the rules print is lost anyway.
			return holdsReference(info.TypeOf(e)) && info.TypeOf(e).String() != "*bufio.Writer"
		}
		e = path[i].(ast.Expr)
	}
}

func holdsReference(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return false
	case *types.Array:
		return holdsReference(t.Elem())
	case *types.Tuple: // of v, ok := m[key]
		return holdsReference(t.At(0).Type())
	case *types.Struct:
		for i := range t.NumFields() {
			if holdsReference(t.Field(i).Type()) {
				return true
			}
		}
		return false
	}
	return true
}

// A view says what a function with a directive stands for.
type view bool

const asRules, asFormula view = true, false

// add puts pieces in s, with all that they use.
func (s set) add(v view, pieces ...*piece) set {
	for _, p := range pieces {
		if p != nil && !s[p] {
			s[p] = true
			s.add(v, p.uses...)
			if v == asRules {
				s.add(v, p.body)
			}
		}
	}
	return s
}

// addStartup adds the start-up code that prepares the variables of s.
func (g *graph) addStartup(s set, v view) {
	for size := 0; size != len(s); {
		size = len(s)
		for _, p := range g.pieces {
			if p.startup && g.firstChange(set{}.add(v, p), nil, s) != nil {
				s.add(v, p)
			}
		}
	}
}

// firstChange returns a change by a piece that is in by and not in except, to a
// variable of target; or nil.
func (g *graph) firstChange(by, except, target set) *ast.Ident {
	for _, p := range g.pieces {
		for _, c := range p.changes {
			if by[p] && !except[p] && target[c.variable] {
				return c.Ident
			}
		}
	}
	return nil
}

// keeping returns the edits that delete the declarations and imports outside s.
func (g *graph) keeping(s set) (edits []load.Edit) {
	isDropped := func(node ast.Node) bool {
		spec, isImport := node.(*ast.ImportSpec)
		return g.byNode[node] != nil && !s[g.byNode[node]] && (!isImport || g.program.Info.PkgNameOf(spec).Name() != "_")
	}
	for _, file := range g.program.Main.Files {
		for _, decl := range file.Decls {
			var dropped []ast.Node
			group, isGroup := decl.(*ast.GenDecl)
			for i := 0; isGroup && i < len(group.Specs); i++ {
				if isDropped(group.Specs[i]) {
					dropped = append(dropped, group.Specs[i])
				}
			}
			if isDropped(decl) || isGroup && len(dropped) == len(group.Specs) {
				dropped = []ast.Node{decl}
			}
			for _, node := range dropped {
				edits = append(edits, deletion(file, node))
			}
		}
	}
	return edits
}

// deletion takes a declaration with its comments, and its semicolon.
func deletion(file *load.File, node ast.Node) load.Edit {
	from, to := syntax.Extent(node)
	rest := file.Text[to-file.FileStart:]
	if after, found := bytes.CutPrefix(bytes.TrimLeft(rest, " \t"), []byte(";")); found {
		to += token.Pos(len(rest) - len(after))
	}
	return load.Edit{From: from, To: to}
}
