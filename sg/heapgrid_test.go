package sg_test

import (
	"fmt"
	"math/rand"
	"testing"

	"github.com/impartial/impartial/sg"
)

func TestTable2AndTable3MatchPlay(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 100; round++ {
		steps := make([][3]int, 1+random.Intn(6))
		for i := range steps {
			n := 1 + random.Intn(26)
			steps[i] = [3]int{n / 9, n / 3 % 3, n % 3}
		}
		eachMove := func(x, y, z int, visit func(x, y, z int)) {
			for _, step := range steps {
				if x >= step[0] && y >= step[1] && z >= step[2] {
					visit(x-step[0], y-step[1], z-step[2])
				}
			}
		}
		known := map[[3]int]int{}
		var byPlay func(x, y, z int) int
		byPlay = func(x, y, z int) int {
			if _, ok := known[[3]int{x, y, z}]; !ok {
				var reached []int
				eachMove(x, y, z, func(x, y, z int) { reached = append(reached, byPlay(x, y, z)) })
				known[[3]int{x, y, z}] = mexBySet(reached)
			}
			return known[[3]int{x, y, z}]
		}
		maxX, maxY, maxZ := random.Intn(7), random.Intn(7), random.Intn(7)
		want := make([][][]int, maxX+1)
		for x := range want {
			want[x] = make([][]int, maxY+1)
			for cell := 0; cell < (maxY+1)*(maxZ+1); cell++ {
				y := cell / (maxZ + 1)
				want[x][y] = append(want[x][y], byPlay(x, y, cell%(maxZ+1)))
			}
		}
		wantEqual(t, fmt.Sprint("Table3 ", steps), sg.Table3(maxX, maxY, maxZ, func(x, y, z int, g [][][]int, add func(int)) {
			eachMove(x, y, z, func(x, y, z int) { add(g[x][y][z]) })
		}), want)
		wantEqual(t, fmt.Sprint("Table2 ", steps), sg.Table2(maxY, maxZ, func(y, z int, g [][]int, add func(int)) {
			eachMove(0, y, z, func(_, y, z int) { add(g[y][z]) })
		}), want[0])
	}
}

func TestSieveMatchesPlay(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 300; round++ {
		takes, n := randomTakes(random, 30), random.Intn(200)
		values, want, _ := subtractionByPlay(takes, n)
		var asked []int
		wantEqual(t, fmt.Sprint("Sieve ", takes), sg.Sieve(n, func(lost int, mark func(int)) {
			asked = append(asked, lost)
			for _, take := range takes {
				mark(lost + take)
			}
		}), want)
		wantEqual(t, "positions asked", asked, lostHeaps(values))
	}
}
