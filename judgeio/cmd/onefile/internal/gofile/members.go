//go:build go1.22

package gofile

import (
	"go/ast"
	"go/types"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// A member stands for all unexported fields and methods of one name in one
// package. In another package that name is a different one, until they merge.
type member struct {
	pkg  *types.Package
	name string
}

// nameMembers renames a library's member where the merge could confuse it with
// another package's: as a method of an interface, through embedding, or as a
// field of an unnamed struct type.
func (n *naming) nameMembers() {
	var members []member
	seen, seenMethod := map[member]bool{}, map[member]bool{}
	packagesWith, packagesWithMethod := map[string]int{}, map[string]int{}
	named, inUnnamedStruct := map[ast.Expr]bool{}, map[string]bool{}
	n.used.Inspect(func(_ *reach.Declaration, node ast.Node) {
		switch node := node.(type) {
		case *ast.TypeSpec:
			named[node.Type] = !node.Assign.IsValid()
		case *ast.StructType:
			for _, field := range node.Fields.List {
				for _, name := range field.Names {
					inUnnamedStruct[name.Name] = inUnnamedStruct[name.Name] || !named[node]
				}
			}
		case *ast.Ident:
			object := n.program.Info.Defs[node]
			if !syntax.IsMember(object) || object.Exported() || node.Name == "_" {
				return
			}
			m := member{object.Pkg(), node.Name}
			if !seen[m] {
				seen[m], members = true, append(members, m)
				packagesWith[m.name]++
			}
			if syntax.ReceiverOf(object) != nil && !seenMethod[m] {
				seenMethod[m] = true
				packagesWithMethod[m.name]++
			}
		}
	})
	embedsAcrossPackages := false
	for field, typ := range n.fields {
		embedsAcrossPackages = embedsAcrossPackages || n.program.IsInlined(typ.Pkg()) && typ.Pkg() != field.Pkg()
	}
	n.members = map[member]string{}
	for _, m := range members {
		confusable := packagesWithMethod[m.name] > 1 || packagesWith[m.name] > 1 && (embedsAcrossPackages || inUnnamedStruct[m.name])
		if confusable && m.pkg != n.program.Main.Types {
			n.members[m] = n.fresh(strings.ToLower(m.pkg.Name()) + capitalised(m.name))
		}
	}
}
