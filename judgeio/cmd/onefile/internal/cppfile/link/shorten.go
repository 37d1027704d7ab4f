//go:build go1.22

package link

import (
	"cmp"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
)

// strictestLimit is SPOJ's 50,000 bytes of source, less room for onefile's mark.
const strictestLimit = 49900

// namePattern matches a name or a number, or what must stay whole.
var namePattern = regexp.MustCompile(quoted + `|//.*|__attribute__\(\(.*?\)\)|\w+`)

// shorten drops the comments and spaces of hidden, and gives short names to
// whatever only hidden mentions. One name replaces another everywhere, and is
// new to the file, so no meaning changes.
func shorten(hidden, shown []string) (short []string) {
	kept, uses := wordSet{}, map[string]int{}
	for _, name := range namesIn(cxx.ReservedWords + "\n" + strings.Join(shown, "\n")) {
		kept[name] = true
	}
	for _, line := range hidden {
		for _, name := range namesIn(line) {
			uses[name]++
			kept[name] = kept[name] || line[0] == '#' || token.IsKeyword(name)
		}
	}
	renamed := shortNames(uses, kept)
	var undefined []string
	for _, word := range aliased {
		if alias := renamed[word]; alias != "" {
			short, undefined = append(short, "#define "+alias+" "+word), append(undefined, "#undef "+alias)
		}
	}
	for _, line := range hidden {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") {
			short = append(short, line)
		} else if line != "" && !strings.HasPrefix(line, "//") {
			short = append(short, squeeze(namePattern.ReplaceAllStringFunc(line, func(name string) string { return cmp.Or(renamed[name], name) })))
		}
	}
	return append(short, undefined...)
}

// aliased are the commonest long words that must stay. Macros give them short names.
var aliased = []string{"INLINE", "const", "return", "struct", "template"}

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// namesIn leaves out the compiler's own, which start with an underscore.
func namesIn(code string) []string {
	return slices.DeleteFunc(namePattern.FindAllString(code, -1), func(word string) bool { return strings.IndexByte(letters, word[0]) < 0 })
}

// shortNames gives the shortest free names to those that are used most.
func shortNames(uses map[string]int, kept wordSet) map[string]string {
	var names []string
	for name := range uses {
		if !kept[name] || slices.Contains(aliased, name) {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) })
	renamed := map[string]string{}
	for n := 1; len(names) > 0; n++ {
		if name := nthName(n); !kept[name] && !token.IsKeyword(name) {
			renamed[names[0]], names = name, names[1:]
		}
	}
	return renamed
}

// nthName counts a, b, ..., Z, aa, ba, ... from 1.
func nthName(n int) (name string) {
	for ; n > 0; n = (n - 1) / len(letters) {
		name += string(letters[(n-1)%len(letters)])
	}
	return name
}
