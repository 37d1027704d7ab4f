// This program does all that needs the system: it reads and writes much, grows
// and frees large slices, recurses, and ends by throwing or by a panic.
package main

import (
	"fmt"
	"os"

	"github.com/impartial/impartial/judgeio"
)

func sum(numbers []int) int {
	if len(numbers) == 0 {
		return 0
	}
	return numbers[0] + sum(numbers[1:])
}

func main() {
	var count int
	fmt.Scan(&count)
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		var numbers []int
		var words []string
		seen := map[int]bool{}
		for len(numbers) < count {
			numbers = append(numbers, in.Int())
			words = append(words, in.Word())
			seen[len(numbers)] = true
		}
		for _, word := range words {
			out.Println(word)
		}
		// What lies beyond the length must be zero, after every move of the slice.
		out.Println(sum(numbers), sum(numbers[count:cap(numbers)]), len(seen))
		if len(os.Args) > 1 {
			panic("on purpose")
		}
		judgeio.Stop()
	})
}
