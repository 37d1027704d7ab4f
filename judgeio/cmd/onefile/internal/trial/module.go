//go:build go1.22

package trial

import (
	"maps"
	"slices"
)

// InModule returns a recipe of Go with another go.mod, which may require others.
func (r Recipe) InModule(goMod string) Recipe {
	r.files = maps.Clone(r.files)
	r.files["go.mod"] = goMod
	r.command = slices.Insert(slices.Clone(r.command), 2, "-mod=mod") // whatever GOFLAGS says
	return r
}
