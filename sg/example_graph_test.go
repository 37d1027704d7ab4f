package sg_test

import (
	"fmt"

	"github.com/impartial/impartial/sg"
)

func ExampleGraphHackenbush() {
	// A stalk of one edge carries a triangle, which is worth one edge more.
	fmt.Println(sg.GraphHackenbush(4, [][2]int{{0, 1}, {1, 2}, {2, 3}, {3, 1}}, 0))
	// A doubled edge is a ring of two, and a loop is worth one edge.
	fmt.Println(sg.GraphHackenbush(2, [][2]int{{0, 1}, {0, 1}}, 0), sg.GraphHackenbush(1, [][2]int{{0, 0}}, 0))
	// Output:
	// 2
	// 0 1
}

func ExampleGeographyWins() {
	// A triangle, with a tail of two edges at vertex 2.
	fmt.Println(sg.GeographyWins(5, [][2]int{{0, 1}, {1, 2}, {2, 0}, {2, 3}, {3, 4}}))
	// Output: [false false false true false]
}
