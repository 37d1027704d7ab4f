package sg_test

import (
	"fmt"

	"github.com/impartial/impartial/sg"
)

func ExampleMex() {
	fmt.Println(sg.Mex([]int{3, 0, 1, 1000}))
	// Output: 2
}

// Lasker's Nim: a move takes from a heap, or splits it in two.
func ExampleTable() {
	fmt.Println(sg.Table(12, func(heap int, g []int, add func(int)) {
		for rest := 0; rest < heap; rest++ {
			add(g[rest])
			if rest > 0 {
				add(g[rest] ^ g[heap-rest])
			}
		}
	}))
	// Output: [0 1 2 4 3 5 6 8 7 9 10 12 11]
}

func ExampleSubtraction() {
	takes := []int{1, 3, 4}
	g := sg.Subtraction(takes, 9)
	fmt.Println(g)
	fmt.Println(sg.SubtractionMove(takes, g, []int{5, 9}))
	// Output:
	// [0 1 0 1 2 3 2 0 1 0]
	// 0 3 true
}

func ExampleSubtractionWins() {
	fmt.Println(sg.SubtractionWins([]int{2, 3}, 5))
	fmt.Println(sg.MisereSubtractionWins([]int{2, 3}, 5))
	// Output:
	// [false false true true true false]
	// [true true false false true true]
}

func ExampleSubtractionPeriod() {
	p, proved := sg.SubtractionPeriod([]int{2, 4, 7}, 1000)
	fmt.Println(proved, p.Start, p.Length, p.At(1e18))
	// Output: true 8 3 2
}

// Subtract-a-square shows why a guess is not a proof.
func ExampleGuessPeriod() {
	g := sg.Subtraction([]int{1, 4, 9, 16, 25}, 25)
	guess, _ := sg.GuessPeriod(g[:25])
	fmt.Println(guess.Values, guess.At(25), g[25])
	// Output: [0 1 0 1 2] 0 3
}

// Kayles: a move knocks down one pin, or two neighbours.
func ExampleOctal() {
	kayles := sg.MustOctal(".77")
	fmt.Println(kayles.Table(11))
	p, proved := kayles.Period(1000)
	fmt.Println(proved, p.Start, p.Length)
	// Output:
	// [0 1 2 3 1 4 3 2 1 4 2 6]
	// true 71 12
}

func ExampleParseOctal() {
	_, err := sg.ParseOctal(".18")
	fmt.Println(err)
	// Output: sg: octal code has '8' as character 3, want a digit from 0 to 7
}

func ExampleDAG() {
	next := [][]int{{1, 2}, {}, {1}}
	fmt.Println(sg.Acyclic(next), sg.DAG(next))
	// Output: true [2 0 1]
}

func ExampleHackenbush() {
	neighbours := [][]int{{1, 2}, {0}, {0, 3}, {2}}
	fmt.Println(sg.IsTree(neighbours), sg.Hackenbush(neighbours, 0))
	// Output: true [3 0 1 0]
}

func ExampleGraph() {
	graph := sg.NewGraph([][]int{{0, 1}, {2}, {}})
	fmt.Printf("%+v\n", graph.Solve())
	fmt.Println(graph.Solve(1)[0].Outcome.String())
	// Output:
	// [{Outcome:Draw Plies:0 Next:0} {Outcome:Win Plies:1 Next:2} {Outcome:Lose Plies:0 Next:-1}]
	// Win
}

// Grundy's game: a move splits a heap into two unequal ones.
func ExampleGame() {
	game := sg.NewGame(func(heap int, to *sg.Options[int]) {
		for left := 1; 2*left < heap; left++ {
			to.Add(left, heap-left)
		}
	})
	fmt.Println(game.Wins(7), game.Grundy(8, 3))
	fmt.Println(game.Move(8, 3))
	fmt.Println(game.Moves(8, 3))
	// Output:
	// false 3
	// 0 [2 6] true
	// [{0 [2 6]}]
}

// Two heaps of Nim are lost when they are equal.
func ExamplePicture() {
	fmt.Print(sg.Picture(3, 4, func(a, b int) int { return a ^ b }))
	// Output:
	//   0 1 2 3
	// 0 L . . .
	// 1 . L . .
	// 2 . . L .
}
