//go:build go1.22

package term

import (
	"go/format"
	"regexp"
	"strconv"
	"strings"

	"github.com/impartial/impartial/sg/internal/table"
)

// A File gathers the helpers that some formulas call. Every name in it gives
// way to those that were taken before it.
type File struct {
	taken   map[string]bool
	helpers []string          // in order of first use
	renamed map[string]string // the name in Go of each helper and package
	imports []string
}

// NewFile returns one that avoids these names.
func NewFile(taken ...string) *File {
	file := &File{taken: map[string]bool{}, renamed: map[string]string{}}
	for _, name := range taken {
		file.taken[name] = true
	}
	return file
}

// Source returns a Go file with these declarations, and then the helpers.
func (file *File) Source(packageName, declarations string) string {
	text := "package " + packageName + "\n\n" + file.importDeclaration() + "\n" + declarations
	for _, name := range file.helpers {
		text += "\n" + file.helperSource(name) + "\n"
	}
	source, err := format.Source([]byte(text))
	must(err)
	return string(source)
}

// fresh returns name, with a number after it if it has a meaning already.
func (file *File) fresh(name string) string {
	unused := name
	for i := 2; file.taken[unused] || table.Reserved(unused); i++ {
		unused = name + strconv.Itoa(i)
	}
	file.taken[unused] = true
	return unused
}

// use adds a helper or a package to the file, and returns its name there.
func (file *File) use(name string) string {
	helper, isHelper := helpers()[name]
	path, isPackage := packagePaths[name]
	switch {
	case file.renamed[name] != "":
	case isPackage && file.taken[name]:
		file.renamed[name] = file.fresh(name)
		file.imports = append(file.imports, file.renamed[name]+" "+strconv.Quote(path))
	case isPackage:
		file.renamed[name] = name
		file.imports = append(file.imports, strconv.Quote(path))
	case isHelper:
		file.renamed[name] = file.fresh(name)
		file.helpers = append(file.helpers, name)
		for _, need := range helper.needs {
			file.use(need)
		}
	default:
		return name
	}
	return file.renamed[name]
}

var helperMention = regexp.MustCompile(`^// \w+|\w+(\(|\.[A-Z])`)

func (file *File) helperSource(name string) string {
	return helperMention.ReplaceAllStringFunc(helpers()[name].source, func(mention string) string {
		old, _, _ := strings.Cut(strings.Trim(mention, "/ ("), ".")
		if file.renamed[old] == "" {
			return mention
		}
		return strings.Replace(mention, old, file.renamed[old], 1)
	})
}

func (file *File) importDeclaration() string {
	switch len(file.imports) {
	case 0:
		return ""
	case 1:
		return "import " + file.imports[0] + "\n"
	}
	return "import (\n" + strings.Join(file.imports, "\n") + "\n)\n"
}
