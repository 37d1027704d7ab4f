// This program takes much of the stack or of the heap, as its arguments say.
package main

import (
	"container/list"
	"os"
	"strconv"

	"github.com/impartial/impartial/judgeio"
)

// descend plays Hackenbush on a path of n edges, and calls atEnd at its end.
func descend(n int, atEnd func()) int {
	path := make([]int32, n+1)
	var grundy func(v int) int
	grundy = func(v int) (value int) {
		if v == n {
			atEnd()
		}
		for i := range path[v : v+1] {
			if v < n {
				value ^= grundy(v+1+int(path[v+i])) + 1
			}
		}
		return value
	}
	return grundy(0)
}

func tally(seen *[256]int, n int) {
	for i := n; i < n+8; i++ {
		seen[i*i%256]++
	}
}

func squaresAtZero(n int) int {
	var seen [256]int
	tally(&seen, n)
	return seen[0]
}

// climb must not hold the 2 KB of its helper at every level. Its own array would
// let a compiler think that little.
func climb(n int) int {
	if n == 0 {
		return 0
	}
	var own [30]int
	own[n%30] = squaresAtZero(n)
	return climb(n-1) + 1 + own[(n+1)%30]
}

func main() {
	n, _ := strconv.Atoi(os.Args[2])
	judgeio.Run(func(_ *judgeio.Reader, out *judgeio.Writer) {
		switch os.Args[1] {
		case "depth":
			n = descend(n, func() {})
		case "frames":
			n = climb(n)
		case "stop":
			defer out.Println(n)
			descend(n, judgeio.Stop)
		case "megabytes":
			n = len(make([]byte, n<<20)) >> 20
		case "lists":
			for i := 0; i < n; i++ {
				for queue := list.New(); queue.Len() < 10000; {
					queue.PushBack(i)
				}
			}
		}
		out.Println(n)
	})
}
