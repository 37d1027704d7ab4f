//go:build go1.22

package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const gameHelpers = `
func mex(values []int) (m int) { for slices.Contains(values, m) { m++ }; return m }
func with(a []int, i, x int) []int { a = slices.Clone(a); a[i] = x; return a }
func without(a []int, i int) []int { return slices.Delete(slices.Clone(a), i, i+1) }
func sorted(a []int) []int { a = slices.Clone(a); slices.Sort(a); return a }
func sum(a []int) (total int) { for _, x := range a { total += x }; return total }
func xor(a []int) (total int) { for _, x := range a { total ^= x }; return total }
func count(a []int, test func(int) bool) int { return len(a) - len(slices.DeleteFunc(slices.Clone(a), test)) }
`

// What the ways without a directive need. They have no memo and no conditions of their own.
const wayHelpers = `
func remembering[F any](f F) F {
	memo := map[string][]reflect.Value{}
	return reflect.MakeFunc(reflect.TypeOf(f), func(in []reflect.Value) []reflect.Value {
		key := spell(in)
		if memo[key] == nil {
			memo[key] = reflect.ValueOf(f).Call(in)
		}
		return memo[key]
	}).Interface().(F)
}

func spell(values []reflect.Value) (text string) {
	for _, v := range values {
		text += fmt.Sprintf(map[bool]string{true: "%q ", false: "%v "}[v.Kind() == reflect.String], v)
	}
	return text
}
`

// A sampleGame is one of testdata/games.txt.
type sampleGame struct{ name, text string }

func sampleGames(b *testing.B) (games []sampleGame) {
	archive := readFile(b, "testdata/games.txt")
	for i, header := range fileHeader.FindAllStringSubmatch(archive, -1) {
		games = append(games, sampleGame{header[1], fileHeader.Split(archive, -1)[i+1]})
	}
	return games
}

func (g sampleGame) find(pattern string) []string {
	return regexp.MustCompile(pattern).FindStringSubmatch(g.text)
}

func (g sampleGame) ranges(size string) string {
	return regexp.MustCompile(`\b[A-Z]\w+\(`).ReplaceAllString(g.find(`// ` + size + `: (.*)`)[1], "guess.$0")
}

// onPositions returns a function literal that gives a function's answer, and whether the case is legal.
func (g sampleGame) onPositions(function, first string) string {
	signature := g.find(`func answer\((.*?)\) \(?(?:\w+ )?(\w+)`)
	names, legal := regexp.MustCompile(` [\w\[\]]+(,|$)`), "true"
	var arguments []string
	for _, parameter := range strings.Split(signature[1], ", ") {
		arguments = append(arguments, names.ReplaceAllString(parameter, ""))
	}
	call := "(" + strings.Join(arguments, ", ") + ")"
	if strings.Contains(g.text, "func legal") {
		legal = "legal" + call
	}
	return fmt.Sprintf("func(%s) (result %s, ok bool) { if ok = %s; ok { result = %s; %s }; return }",
		signature[1], signature[2], legal, function+call, strings.ReplaceAll(first, "(ARGUMENTS)", call))
}

func mainPackage(code string) string {
	text := "package main\n"
	for _, path := range []string{"fmt", "math/bits", "os", "reflect", "slices", "strconv", "strings", "github.com/impartial/impartial/sg", "github.com/impartial/impartial/sg/guess"} {
		if regexp.MustCompile(`\b` + filepath.Base(path) + `\.[A-Z]`).MatchString(code) {
			text += fmt.Sprintf("import %q\n", path)
		}
	}
	return text + code
}

// goRun runs some files of a package main, with this module's packages.
func goRun(b *testing.B, files ...string) (output string, err error) {
	args, dir := []string{"run", "-ldflags=-s -w"}, b.TempDir()
	for i, text := range files {
		args = append(args, filepath.Join(dir, fmt.Sprint(i, ".go")))
		writeFile(b, args[len(args)-1], text)
	}
	return outputOf(exec.Command("go", args...))
}

// outputOf returns a command's stdout, and if it fails, its stderr as the error.
func outputOf(command *exec.Cmd) (string, error) {
	text, err := command.Output()
	if failure, ok := err.(*exec.ExitError); ok {
		err = fmt.Errorf("%s", failure.Stderr)
	}
	return string(text), err
}

// Each way returns a file in which the function formula is the game's, or else why there is none.
var ways = []struct {
	name    string
	formula func(b *testing.B, g sampleGame, grundy string) (string, error)
}{
	{"directive", func(b *testing.B, g sampleGame, _ string) (string, error) {
		kept := "var _ = []any{" + g.onPositions("known", "") + "}\n"
		source, stderr, status := onefile("-judge", "leetcode", "-go", installed.version, loneFile(b, mainPackage(g.text+gameHelpers+kept)))
		if status != 0 {
			return "", fmt.Errorf("%s", stderr)
		}
		return "package main\n" + source, nil
	}},
	{"Formula", func(b *testing.B, g sampleGame, _ string) (string, error) {
		marked := g.find(`//onefile:guess.*\nfunc (\w+)(\(.*?\) (?:\(.*?\)|\w+))`)
		rules := strings.Replace(g.text, marked[0], fmt.Sprintf("var %s func%s\nfunc rules%[2]s", marked[1], marked[2]), 1)
		return goRun(b, mainPackage(fmt.Sprintf("%sfunc main() { %s = remembering(rules); source, err := guess.Formula(%s, %s); if err != nil { panic(err) }; fmt.Print(source) }",
			rules+gameHelpers+wayHelpers, marked[1], g.onPositions("answer", ""), g.ranges("small"))))
	}},
	{"table", func(b *testing.B, g sampleGame, grundy string) (string, error) {
		printing := g.onPositions("known", `func(values ...any) { for _, v := range values { fmt.Print(spell([]reflect.Value{reflect.ValueOf(v)})) } }(ARGUMENTS); fmt.Println(result)`)
		table, err := goRun(b, mainPackage(fmt.Sprintf("%sfunc main() { guess.Check(%s, %s, %s) }", g.text+gameHelpers+wayHelpers, printing, g.onPositions("known", ""), g.ranges("small"))))
		if err != nil {
			b.Fatal(err)
		}
		command := exec.Command(grundy, "guess")
		command.Stdin = strings.NewReader(table)
		return outputOf(command)
	}},
}

// BenchmarkWays tries the three ways to a formula on the same games, and reports
// each as found, missed or wrong. The table is the small ranges and nothing more.
func BenchmarkWays(b *testing.B) {
	grundy := filepath.Join(b.TempDir(), "grundy.exe")
	mustRun(b, ".", "go", "build", "-o", grundy, "../../../sg/cmd/grundy")
	for _, way := range ways {
		for _, g := range sampleGames(b) {
			b.Run(way.name+"/"+g.name, func(b *testing.B) {
				source, err := way.formula(b, g, grundy)
				b.StopTimer()
				switch {
				case err == nil:
					b.ReportMetric(1, g.verdict(b, source, way.name == "directive"))
				case strings.Contains(err.Error(), "no formula"):
					b.ReportMetric(1, "missed")
				default:
					b.Fatal(err)
				}
			})
		}
	}
}

// verdict compares a formula with the known one, on large cases.
func (g sampleGame) verdict(b *testing.B, source string, hasKnown bool) string {
	known := "package main\n"
	if !hasKnown { // it needs other names than the formula's file has
		own := regexp.MustCompile(`\b(answer|sorted|sum|xor|count)\(`)
		source = own.ReplaceAllString(source, "formula_$0")
		known = mainPackage(g.text + gameHelpers)
	}
	fast := map[bool]string{true: "answer", false: "formula_answer"}[hasKnown]
	report, err := goRun(b, source, known, mainPackage(fmt.Sprintf("func main() { fmt.Print(guess.Check(%s, %s, %s)) }", g.onPositions("known", ""), fast, g.ranges("large"))))
	if err != nil {
		b.Fatal(err)
	}
	if report != "<nil>" {
		b.Log(report, "\n", source)
		return "wrong"
	}
	return "found"
}
