//go:build go1.22

package main

import (
	"fmt"
	"go/ast"
	"go/types"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
)

// The advice for each call that goes around the buffers of judgeio.Run.
const (
	exitAdvice  = "loses the output that judgeio.Run has not flushed (call judgeio.Stop)"
	printAdvice = "overtakes the output that judgeio.Run buffers (print with its Writer)"
	scanAdvice  = "misses the input that judgeio.Run has buffered (read with its Reader)"
)

var bypassAdvice = map[string]string{
	"os.Exit":   exitAdvice,
	"fmt.Print": printAdvice, "fmt.Printf": printAdvice, "fmt.Println": printAdvice,
	"fmt.Scan": scanAdvice, "fmt.Scanf": scanAdvice, "fmt.Scanln": scanAdvice,
}

// bypassesOfRun returns one line about the first such call of each kind, if the
// solution uses judgeio.Run.
func bypassesOfRun(program *load.Program, used *reach.Set) string {
	var usesRun bool
	var found []string
	given := map[string]bool{}
	used.Inspect(func(d *reach.Declaration, node ast.Node) {
		name, _ := node.(*ast.Ident)
		function, ok := program.Info.Uses[name].(*types.Func)
		if !ok || d.File.Pkg.Types.Path() == load.Module+"/judgeio" {
			return
		}
		usesRun = usesRun || function.FullName() == load.Module+"/judgeio.Run"
		if advice := bypassAdvice[function.FullName()]; advice != "" && !given[advice] {
			given[advice] = true
			found = append(found, fmt.Sprintf("%s: %s %s", program.Fset.Position(name.Pos()), function.FullName(), advice))
		}
	})
	if !usesRun || found == nil {
		return ""
	}
	return "warning: " + strings.Join(found, "; ")
}
