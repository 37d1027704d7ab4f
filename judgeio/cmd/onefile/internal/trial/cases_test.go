//go:build go1.22

package trial

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// folder saves files, given as a name and a text in turn.
func folder(t *testing.T, files ...string) string {
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(dir, files[i])
		os.MkdirAll(filepath.Dir(path), 0o777)
		if err := os.WriteFile(path, []byte(files[i+1]), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestFindCases(t *testing.T) {
	for _, c := range []struct {
		files []string
		want  string
	}{
		{[]string{"1.in", "", "1.out", "a", "2.IN", "", "2.Ans", "b"}, `1.in="a" 2.IN="b" `},
		{[]string{"GAME.IN", "", "game.out", "a"}, `GAME.IN="a" `},
		{[]string{"1.in", "", "1.out", "a", "in1.txt", "", "ans1.txt", "b", "IN10.TXT", "", "Ans10.txt", "c"}, `1.in="a" IN10.TXT="c" in1.txt="b" `},
		{[]string{"1.in", "", "1.out", "", "big.in", ""}, `1.in="" big.in `},
		{[]string{"1.in", "", "._1.in", "", "info.txt", "", "a.out", "", ".git/1.in", "", "1.in~", ""}, `1.in `},
		{[]string{"1.in", "", "a.in/1.in", "", "a.in/1.ans", "a", "secret/large/1.in", "", "secret/1.ans", ""},
			`warning: secret/1.ans has no input, so it is not used; 1.in a.in/1.in="a" secret/large/1.in `},
		{[]string{"sample/1.in", "", "invalid_input/1.in", ""}, `warning: invalid_input is for testing validators, so it is not used; sample/1.in `},
		{[]string{"1.in", "", "2.in.txt", "", "2.out", ""}, `warning: 2.out has no input, so it is not used; 1.in `},
		{[]string{"1.in", "", "1.out", "a \r\n", "1.ans", "a"}, `1.in="a \n" `},
		{[]string{"1.in", "", "1.out", "stale", "1.ans", "a"}, "1.ans and 1.out differ; remove the one that is not the answer"},
		{[]string{"1.in", "", "1.out", "\uFEFFa\r\nb\r\n\x1A\r\n"}, `1.in="a\nb\n" `},
		{[]string{"1.in", "", "1.out", "a\x1Ab\x1A\x1A"}, `1.in="a\x1ab" `},
		{[]string{"1.in", "", "1.out", "\xFF\xFEa\x00"}, "1.out is UTF-16, as Windows shells save it; save it as UTF-8"},
		{[]string{"1.in", "", "1.ans", "\xFE\xFF\x00a"}, "1.ans is UTF-16, as Windows shells save it; save it as UTF-8"},
	} {
		dir, got := folder(t, c.files...), ""
		cases, err := FindCases(dir, func(warning string) { got += warning + "; " })
		if err != nil {
			got += err.Error()
		}
		for _, found := range cases {
			if got += found.name; found.answers != nil {
				got += fmt.Sprintf("=%q", found.answer)
			}
			got += " "
		}
		if got = filepath.ToSlash(strings.ReplaceAll(got, dir+string(filepath.Separator), "")); got != c.want {
			t.Errorf("%q:\ngot  %s\nwant %s", c.files, got, c.want)
		}
	}
}

func TestNamesThatDifferOnlyInCaseAreTwoCases(t *testing.T) {
	cases := namings[0].pair("", []string{"A.in", "A.out", "B.in", "a.in", "a.out", "b.in", "b.out"}, nil)
	if got, want := fmt.Sprint(cases), "[{ A.in [A.out] } { B.in [] } { a.in [a.out] } { b.in [b.out] }]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLinksToFoldersAreFollowedButNotInACircle(t *testing.T) {
	dir := folder(t, "sample/1.in", "")
	for link, target := range map[string]string{"secret": "sample", "sample/up": ".."} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	cases, err := FindCases(dir, nil)
	if err != nil || len(cases) != 2 || cases[1].name != filepath.Join("secret", "1.in") {
		t.Errorf("got %v, %v", cases, err)
	}
}
