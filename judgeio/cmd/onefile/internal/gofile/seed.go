//go:build go1.22

package gofile

import (
	"go/ast"
	"go/version"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
)

// wouldIgnoreSeed reports whether the solution calls a rand.Seed that works here
// but not on the judge. From Go 1.24 on, it does nothing in a lone file.
func wouldIgnoreSeed(p *load.Program, used *reach.Set, opts Options) (seeds bool) {
	isOld := func(language string) bool { return version.Compare(language, "go1.24") < 0 }
	worksHere := isOld(p.Toolchain.Language()) || strings.Contains(p.Main.GODEBUG, "randseednop=0")
	if !worksHere || isOld(opts.Target) && !opts.OrNewer {
		return false
	}
	used.Inspect(func(_ *reach.Declaration, node ast.Node) {
		seeds = seeds || syntax.GlobalName(node, p.Info) == "math/rand.Seed"
	})
	return seeds
}

// writeSeedLine uses the environment, where every Go ignores a setting that it
// does not know. A //go:debug line would stop Go 1.21 to 1.23.
func (r *renderer) writeSeedLine(out *output) {
	out.printf("\nvar _ = %s(\"GODEBUG\", \"randseednop=0\") // lets rand.Seed work\n", r.names.qualified(r.start.setenv))
}
