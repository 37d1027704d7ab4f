//go:build go1.22

package term

import (
	"fmt"
	"math/rand"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/impartial/impartial/sg/internal/table"
)

// everyKind returns a table of small cases and of some at the stated limits.
func everyKind() *table.Table {
	random := rand.New(rand.NewSource(1))
	text := "n k z a b s d answer\n"
	for row := range 24 {
		top := []int64{3, 40, 1e9}[row%3]
		list := func(shortest int) (list []int64) {
			for range shortest + random.Intn(7) {
				list = append(list, int64(shortest)+random.Int63n(top))
			}
			return list
		}
		text += fmt.Sprintf("%d %d %d %v %v %q \"%d\" 0\n", random.Int63n(top*top), 1+random.Int63n(top), random.Int63n(2*top)-top,
			list(1), list(0), "abba'c"[row%4:], random.Int63n(top))
	}
	return read(text)
}

// randomTerm applies f to operands that are made of the vocabulary in turn.
func randomTerm(random *rand.Rand, f *Feature, leaves []*Term, depth int) *Term {
	operand := func(kind Kind) *Term {
		for {
			t := leaves[random.Intn(len(leaves))]
			if g := Vocabulary[random.Intn(len(Vocabulary))]; g.Result == kind && (depth > 0 || kind == Truth) {
				t = randomTerm(random, g, leaves, depth-1)
			}
			if t.Kind == kind {
				return t
			}
		}
	}
	for {
		var operands []*Term
		for _, kind := range f.Operands {
			operands = append(operands, operand(kind))
		}
		if x, y := operands[0], operands[len(operands)-1]; f.Admits(x.Interval, y.Interval) && !(x.IsConstant() && y.IsConstant()) {
			return New(f, operands...)
		}
	}
}

// everyFeature returns formulas that use the whole vocabulary, and each structure.
func everyFeature() (formulas []*Formula) {
	random, tab := rand.New(rand.NewSource(1)), everyKind()
	leaves := append(Inputs(tab, 1e9), number(2), number(-3), Letter('a'), Letter('\''))
	test := func() *Term { return randomTerm(random, Less, leaves, 0) }
	add := func(of table.Table, body *Term, exceptions ...*table.Row) {
		of.Name, of.Answer = fmt.Sprint("formula", len(formulas)), body.Kind
		formulas = append(formulas, &Formula{Table: &of, Body: body, Exceptions: exceptions})
	}
	for _, f := range Vocabulary {
		t := randomTerm(random, f, leaves, len(formulas)%2)
		switch {
		case t.Kind == List && t.Interval.Letters:
			t = of("inversions", t)
		case t.Kind == List:
			t = of("xorOf", t)
		case t.Kind == Truth && len(formulas)%3 == 0:
			t = Not(t)
		}
		add(*tab, t)
	}
	cases := If(test(), test(), Not(test()))
	add(*tab, New(Alike, cases, New(Or, test(), cases)))
	add(*tab, If(test(), Lookup(Number, []int64{5, -1}, New(Modulo, leaves[0], number(2))), leaves[1]))
	add(*tab, Not(Lookup(Truth, []int64{0, 1, 1}, New(Modulo, leaves[0], number(3)))))

	halving := read("n answer\n1 4\n6 0\n7 0\n1000000000000000000 0")
	add(*halving, If(of("x%2", Half(halving)), New(Plus, Half(halving), number(3)), Inputs(halving, 1e9)[0]), halving.Rows[0])
	return formulas
}

var (
	function   = regexp.MustCompile(`(?ms)^func (\w+).*?^}$`)
	importPath = regexp.MustCompile(`(?m)^(?:import |\t)("[a-z/]+")$`)
)

// programOf joins the formulas' files, and prints each one's answers on a line.
// It also returns the lines that the engine expects.
func programOf(formulas []*Formula) (program string, want []string) {
	imports, declarations, calls, seen := "", "", "", map[string]bool{}
	for _, f := range formulas {
		source, answer := f.Source(), f.Answerer()
		for _, match := range importPath.FindAllStringSubmatch(source, -1) {
			if !seen[match[1]] {
				seen[match[1]], imports = true, imports+"import "+match[1]+"\n"
			}
		}
		for _, match := range function.FindAllStringSubmatch(source, -1) {
			if !seen[match[1]] {
				seen[match[1]], declarations = true, declarations+match[0]+"\n"
			}
		}
		line, arguments := "", "c.n"
		if len(f.Table.Params) > 1 {
			arguments = "c.n, c.k, c.z, c.a, c.b, c.s, c.d"
		}
		for _, row := range f.Table.Rows {
			got, _ := answer(row)
			line += f.Table.Answer.Spell(table.Value{Number: got}) + " "
		}
		cases := fmt.Sprint("cases", len(f.Table.Params))
		if !seen[cases] {
			seen[cases], declarations = true, declarations+"var "+cases+" = []arguments{\n"+literals(f.Table)+"}\n"
		}
		want = append(want, line)
		calls += fmt.Sprintf("show(%s, func(c arguments) string { return fmt.Sprint(%s(%s)) })\n", cases, f.Table.Name, arguments)
	}
	return "package main\nimport \"fmt\"\n" + imports + declarations + `
type arguments struct { n, k, z int64; a, b []int64; s, d string }
func show(cases []arguments, f func(arguments) string) {
	for _, c := range cases { fmt.Print(f(c), " ") }
	fmt.Println()
}
func main() {` + "\n" + calls + "}\n", want
}

func literals(t *table.Table) (text string) {
	for _, row := range t.Rows {
		text += "{"
		for i, param := range t.Params {
			value := param.Kind.Spell(row.Values[i])
			if param.Kind == List {
				value = "[]int64{" + strings.ReplaceAll(strings.Trim(value, "[]"), " ", ", ") + "}"
			}
			text += param.Name + ": " + value + ", "
		}
		text += "},\n"
	}
	return text
}

func TestPrintedCodeAgreesWithTheEngine(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a program")
	}
	formulas := everyFeature()
	program, want := programOf(formulas)
	path := filepath.Join(t.TempDir(), "main.go")
	must(os.WriteFile(path, []byte(program), 0o666))
	runners := map[string]*exec.Cmd{"Go": exec.Command("go", "run", path)}
	if os.Getenv("IMPARTIAL_FULL") != "" {
		runners["Go 1.13"] = exec.Command("go1.13.15", "run", "main.go")
		runners["Go 1.13"].Dir = filepath.Dir(path)
		runners["C++"] = exec.Command("go", "run", "../../../judgeio/cmd/onefile", "-cpp", "-limit", "1000000", "-run", path)
	}
	for name, runner := range runners {
		output, err := runner.CombinedOutput()
		got := strings.Split(string(output), "\n")
		if err != nil || len(got) != len(want)+1 {
			t.Fatalf("%s: %v\n%s", name, err, output)
		}
		for i, f := range formulas {
			if got[i] != want[i] {
				t.Errorf("%s gives %s\nthe engine %s\nfor %s", name, got[i], want[i], f.Source())
			}
		}
	}
}
