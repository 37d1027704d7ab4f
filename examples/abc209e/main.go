// AtCoder ABC209 E, Shiritori. Each word must begin with the last three letters
// of the one before, words may repeat, and whoever has none loses. For each
// word, print the result if Takahashi opens with it against Aoki.
//
// Triples of letters are vertices and words are edges. Cycles make draws, so
// this needs Graph.
//
// https://atcoder.jp/contests/abc209/tasks/abc209_e
package main

import (
	"unicode/utf8"

	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		var next [][]int
		vertices := map[[3]rune]int{}
		vertexOf := func(letters []rune) int {
			triple := [3]rune{letters[0], letters[1], letters[2]}
			vertex, ok := vertices[triple]
			if !ok {
				vertex = len(next)
				vertices[triple], next = vertex, append(next, nil)
			}
			return vertex
		}
		var endings []int
		for count := in.Count(); count > 0; count-- {
			word := in.Word()
			if !utf8.ValidString(word) {
				in.Failf("%.10q is not UTF-8", word)
			}
			letters := []rune(word)
			if len(letters) < 3 {
				in.Failf("%q has fewer than three letters", word)
			}
			from, to := vertexOf(letters), vertexOf(letters[len(letters)-3:])
			next[from], endings = append(next[from], to), append(endings, to)
		}
		results := sg.NewGraph(next).Solve()
		ifAokiIsToMove := [...]string{sg.Win: "Aoki\n", sg.Lose: "Takahashi\n", sg.Draw: "Draw\n"}
		for _, ending := range endings {
			out.WriteString(ifAokiIsToMove[results[ending].Outcome])
		}
	})
}
