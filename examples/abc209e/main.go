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

// A word costs about 100 bytes. The statement stops at 200,000.
const maxWords = 2000000

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		endings := make([]int, in.IntIn(0, maxWords))
		next := make([][]int, 0, 2*len(endings))
		vertices := make(map[int64]int, len(endings))
		vertexOf := func(letters []rune) int {
			triple := int64(letters[0])<<42 | int64(letters[1])<<21 | int64(letters[2]) // a rune has 21 bits
			vertex, ok := vertices[triple]
			if !ok {
				vertex = len(next)
				vertices[triple] = vertex
				next = append(next, nil)
			}
			return vertex
		}
		for i := range endings {
			word := in.Word()
			if !utf8.ValidString(word) {
				in.Failf("%.10q is not UTF-8", word)
			}
			letters := []rune(word)
			if len(letters) < 3 {
				in.Failf("%q has fewer than three letters", word)
			}
			from := vertexOf(letters)
			endings[i] = vertexOf(letters[len(letters)-3:])
			next[from] = append(next[from], endings[i])
		}
		results := sg.NewGraph(next).Solve()
		ifAokiIsToMove := [...]string{sg.Win: "Aoki\n", sg.Lose: "Takahashi\n", sg.Draw: "Draw\n"}
		for _, ending := range endings {
			out.WriteString(ifAokiIsToMove[results[ending].Outcome])
		}
	})
}
