//go:build go1.22

package trial

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A Case is an input, and perhaps its answer.
type Case struct {
	name    string // the input's path from the top folder
	input   string
	answers []string // the files that hold it: none, one, or several that agree
	answer  string   // as cleanAnswer leaves it
}

// Paths returns the files that the case reads.
func (c Case) Paths() []string { return append([]string{c.input}, c.answers...) }

// A naming is a way to name cases. What the patterns capture pairs the files.
type naming struct{ input, answer *regexp.Regexp }

var namings = []naming{
	{regexp.MustCompile(`(?is)^(.*)\.in$`), regexp.MustCompile(`(?is)^(.*)\.(?:out|ans)$`)},
	{regexp.MustCompile(`(?i)^in(\d+)\.txt$`), regexp.MustCompile(`(?i)^ans(\d+)\.txt$`)}, // cf-tool's
}

// FindCases returns the cases in dir and its subfolders, which must have some.
func FindCases(dir string, warn func(string)) ([]Case, error) {
	cases, err := casesUnder(dir, nil, warn)
	if err != nil {
		return nil, err
	}
	if len(cases) == 0 {
		return nil, fmt.Errorf("%s has no cases: each is an X.in with its X.out or X.ans, or an in1.txt with its ans1.txt", dir)
	}
	for i := range cases {
		cases[i].name, _ = filepath.Rel(dir, cases[i].input)
		if err := cases[i].readAnswer(); err != nil {
			return nil, err
		}
	}
	return cases, nil
}

// forValidators matches the folders in which a Kattis package tests its own validators.
var forValidators = regexp.MustCompile(`^(?:in)?valid_(?:in|out)puts?$`)

// casesUnder follows links, as packages share cases by them, but none back to an outer folder.
func casesUnder(dir string, outer []os.FileInfo, warn func(string)) (cases []Case, err error) {
	self, err := os.Stat(dir)
	if err != nil || slices.ContainsFunc(outer, func(info os.FileInfo) bool { return os.SameFile(info, self) }) {
		return nil, err
	}
	files, folders, err := list(dir)
	if err != nil {
		return nil, err
	}
	for _, n := range namings {
		cases = append(cases, n.pair(dir, files, warn)...)
	}
	for _, name := range folders {
		path := filepath.Join(dir, name)
		if forValidators.MatchString(name) {
			warn(fmt.Sprintf("warning: %s is for testing validators, so it is not used", path))
			continue
		}
		inner, err := casesUnder(path, append(outer, self), warn)
		if err != nil {
			return nil, err
		}
		cases = append(cases, inner...)
	}
	return cases, nil
}

// list leaves out hidden folders, such as .git, and the ._X that macOS puts beside each X.
func list(dir string) (files, folders []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		info, _ := os.Stat(filepath.Join(dir, name))
		switch isFolder := info != nil && info.IsDir(); {
		case isFolder && !strings.HasPrefix(name, "."):
			folders = append(folders, name)
		case !isFolder && !strings.HasPrefix(name, "._"):
			files = append(files, name)
		}
	}
	return files, folders, err
}

// pair gives each answer to the inputs with its stem, or if there are none, to
// those that have it in another letter case.
func (n naming) pair(dir string, names []string, warn func(string)) (cases []Case) {
	exact, folded := map[string][]int{}, map[string][]int{}
	for _, name := range names {
		if match := n.input.FindStringSubmatch(name); match != nil {
			stem, lower := match[1], strings.ToLower(match[1])
			exact[stem], folded[lower] = append(exact[stem], len(cases)), append(folded[lower], len(cases))
			cases = append(cases, Case{input: filepath.Join(dir, name)})
		}
	}
	for _, name := range names {
		match := n.answer.FindStringSubmatch(name)
		if match == nil {
			continue
		}
		path, owners := filepath.Join(dir, name), exact[match[1]]
		if owners == nil {
			owners = folded[strings.ToLower(match[1])]
		}
		if owners == nil && name != "a.out" { // which a compiler leaves
			warn(fmt.Sprintf("warning: %s has no input, so it is not used", path))
		}
		for _, i := range owners {
			cases[i].answers = append(cases[i].answers, path)
		}
	}
	return cases
}

var utf16Marks = []string{"\xFF\xFE", "\xFE\xFF"}

func (c *Case) readAnswer() error {
	for i, path := range c.answers {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if slices.Contains(utf16Marks, string(text[:min(2, len(text))])) {
			return fmt.Errorf("%s is UTF-16, as Windows shells save it; save it as UTF-8", path)
		}
		answer := cleanAnswer(string(text))
		if i > 0 && compare(answer, c.answer, nil) != nil {
			return fmt.Errorf("%s and %s differ; remove the one that is not the answer", c.answers[0], path)
		}
		c.answer = answer
	}
	return nil
}

// cleanAnswer drops what editors add: a byte order mark, CRs, and a last Ctrl-Z.
func cleanAnswer(text string) string {
	text = lineEndings.Replace(strings.TrimPrefix(text, "\uFEFF"))
	const ctrlZ = "\x1A"
	end := len(strings.TrimRight(text, blank+ctrlZ))
	blanks, _, _ := strings.Cut(text[end:], ctrlZ)
	return text[:end+len(blanks)]
}
