//go:build go1.22

package main

import (
	"strings"
	"testing"
)

func TestSnippet(t *testing.T) {
	t.Parallel()
	snippet, stderr, _ := onefile("-snippet", "nim.Move", "github.com/impartial/impartial/wythoff.Wins")
	if !strings.HasPrefix(snippet, "// Needs: import (\"math/bits\")\n") || !strings.Contains(snippet, "// nimMove returns") || strings.Contains(snippet, "nimMoves") {
		t.Fatalf("%s%s", stderr, snippet)
	}
	const main = "package main\nimport \"math/bits\"\nfunc main() { println(nimMove([]int64{3, 6, 9})); println(wythoffWins(4, 7)) }\n"
	if got := runAlone(t, main+snippet); got != "2 4 true\nfalse\n" {
		t.Errorf("the pasted snippet prints %q", got)
	}
	wantRefusal(t, 1, "nim has no Mov; it has ConsecutiveGrundy, Grundy,", "-snippet", "nim.Mov")
	wantRefusal(t, 1, `no package "nimm": check the name, or run onefile in a module`, "-snippet", "nimm.Move")
	wantRefusal(t, 1, "-limit is 9", "-limit", "9", "-snippet", "nim.Move")
	wantRefusal(t, 1, "standard library", "-snippet", "sort.Ints")
	wantRefusal(t, 1, "requires go1.18", "-go", "1.13", "-snippet", "sg.NewGame")
}

func TestSnippetOfWholePackages(t *testing.T) {
	t.Parallel()
	snippet, stderr, _ := onefile("-snippet", "judgeio", "sg", "bash")
	imports, _, _ := strings.Cut(strings.TrimPrefix(snippet, "// Needs: "), "\n")
	const main = `
func main() {
	judgeioRun(func(in *judgeioReader, out *judgeioWriter) {
		out.PrintInts(sgMustOctal(".77").Table(4))
		out.Println(bashGridWins(2, 2), sgLose)
	})
}
`
	if got := runAlone(t, "package main\n"+imports+main+snippet); got != "0 1 2 3 1\ntrue Lose\n" {
		t.Errorf("the pasted snippet prints %q; %s", got, stderr)
	}
}

func TestSnippetOfAMethod(t *testing.T) {
	t.Parallel()
	snippet, stderr, _ := onefile("-snippet", "sg.Game.Wins")
	for text, want := range map[string]bool{") Wins(": true, "func sgNewGame[": true, "Options[S]) Add(": true, ") Move(": false} {
		if strings.Contains(snippet, text) != want {
			t.Errorf("has %q: %v; %s", text, !want, stderr)
		}
	}
	if whole, _, _ := onefile("-snippet", "sg.Game.Wins", "sg.Game"); !strings.Contains(whole, ") Move(") {
		t.Error("the type no longer brings all its methods")
	}
	wantRefusal(t, 1, "sg.Game has no Win; it has ...Wins", "-snippet", "sg.Game.Win")
	wantRefusal(t, 1, "nim.Move has no Wins", "-snippet", "nim.Move.Wins")
}
