//go:build go1.22

package oldgo

import (
	"go/version"
	"os"
	"path/filepath"
	"strings"
)

// debugSettings finds a //go:debug line that the target does not know, and so
// would stop at. Before Go 1.21 such a line is a comment.
func (c *checker) debugSettings() {
	if version.Compare(c.target, "go1.21") < 0 {
		return
	}
	for _, group := range c.file.Syntax.Comments {
		for _, comment := range group.List {
			if words := strings.Fields(comment.Text); len(words) > 1 && words[0] == "//go:debug" && comment.Pos() < c.file.Syntax.Package {
				name, _, _ := strings.Cut(words[1], "=")
				c.require(comment.Pos(), "//go:debug "+name, c.releaseOfSetting(name))
			}
		}
	}
}

// releaseOfSetting looks in the history that comes with Go, which has the oldest
// release last. A setting that it lacks is known only to the installed Go.
func (c *checker) releaseOfSetting(name string) string {
	release := c.program.Toolchain.Language()
	history, _ := os.ReadFile(filepath.Join(c.program.Toolchain.GOROOT, "doc", "godebug.md"))
	for _, section := range strings.Split(string(history), "\n### Go ")[1:] {
		if strings.Contains(section, "`"+name+"`") || strings.Contains(section, "`"+name+"=") {
			release = "go" + strings.Fields(section)[0]
		}
	}
	return release
}
