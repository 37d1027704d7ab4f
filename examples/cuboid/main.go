// Kattis, Cuboid Slicing Game. A move removes from one cuboid a slab of
// thickness 1 along each axis, which leaves up to eight cuboids. Whoever cannot
// move loses. Print the winner.
//
// The eight add up by xor, and one with a side of 0 has no move.
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

// maxSide caps the table, whose time grows with the sixth power.
const maxSide = 60

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		first := in.Word()
		second, known := map[string]string{"RUBEN": "ALBERT", "ALBERT": "RUBEN"}[first]
		if !known {
			in.Failf("the first player must be RUBEN or ALBERT")
		}
		var cuboids [][]int64
		var most [3]int
		for count := in.Count(); count > 0; count-- {
			sides := in.Int64sIn(3, 0, maxSide)
			for axis, side := range sides {
				if int(side) > most[axis] {
					most[axis] = int(side)
				}
			}
			cuboids = append(cuboids, sides)
		}
		values, sum := sg.Table3(most[0], most[1], most[2], slicings), 0
		for _, sides := range cuboids {
			sum ^= values[sides[0]][sides[1]][sides[2]]
		}
		out.PrintIf(sum != 0, first, second)
	})
}

func slicings(x, y, z int, g [][][]int, add func(int)) {
	for i := 0; 2*i < x; i++ {
		for j := 0; 2*j < y; j++ {
			a, b, c, d := g[i][j], g[i][y-1-j], g[x-1-i][j], g[x-1-i][y-1-j]
			for k, l := 0, z-1; k <= l; k, l = k+1, l-1 {
				add(a[k] ^ a[l] ^ b[k] ^ b[l] ^ c[k] ^ c[l] ^ d[k] ^ d[l])
			}
		}
	}
}
