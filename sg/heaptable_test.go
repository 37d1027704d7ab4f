package sg_test

import (
	"math"
	"math/rand"
	"reflect"
	"testing"

	"github.com/impartial/impartial/sg"
)

// mexBySet is the oracles' own mex.
func mexBySet(values []int) int {
	present := map[int]bool{}
	for _, value := range values {
		present[value] = true
	}
	mex := 0
	for present[mex] {
		mex++
	}
	return mex
}

func wantEqual(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s = %.60v, want %.60v", what, got, want)
	}
}

func lostHeaps(values []int) (heaps []int) {
	for heap, value := range values {
		if value == 0 {
			heaps = append(heaps, heap)
		}
	}
	return heaps
}

func TestMexAndTableOnRandomOptions(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 100; round++ {
		var want []int
		got := sg.Table(30, func(heap int, g []int, add func(int)) {
			if heap != len(want) || len(g) != heap || heap > 0 && !reflect.DeepEqual(g, want) {
				t.Fatalf("heap %d was given %v, want %v", heap, g, want)
			}
			values := append(random.Perm(random.Intn(1<<random.Intn(10))), math.MaxInt, -1, 1)
			values[random.Intn(len(values))] = random.Intn(600)
			for _, value := range values {
				add(value)
			}
			want = append(want, mexBySet(values))
			wantEqual(t, "Mex", sg.Mex(values), want[heap])
		})
		wantEqual(t, "Table", got, want)
	}
	wantEqual(t, "Mex(nil)", sg.Mex(nil), 0)
}

func subtractASquare(n int) []int {
	return sg.Table(n, func(heap int, g []int, add func(int)) {
		for root := 1; root*root <= heap; root++ {
			add(g[heap-root*root])
		}
	})
}

func TestTableMatchesOEIS(t *testing.T) {
	grundys := sg.Table(1500, func(heap int, g []int, add func(int)) {
		for left := 1; 2*left < heap; left++ {
			add(g[left] ^ g[heap-left])
		}
	})
	wantEqual(t, "A002188 from 90", grundys[90:105], []int{7, 4, 3, 7, 4, 3, 5, 2, 3, 5, 2, 3, 5, 2, 3})
	wantEqual(t, "A036685 from its 36th term", lostHeaps(grundys)[35:], []int{682, 685, 923, 926, 929, 932, 1222})
	squares := subtractASquare(340)
	wantEqual(t, "A014586 from 85", squares[85:99], []int{0, 1, 6, 3, 2, 4, 2, 6, 4, 5, 0, 1, 6, 4})
	wantEqual(t, "A030193 from its 51st term", lostHeaps(squares)[51:], []int{312, 317, 322, 327, 332, 335, 340})
}

func TestPicture(t *testing.T) {
	calls := 0
	got := sg.Picture(2, 11, func(row, col int) int {
		wantEqual(t, "order of calls", row*11+col, calls)
		calls++
		return (row + col) % 5
	})
	wantEqual(t, "Picture", got, ""+
		"   0  1  2  3  4  5  6  7  8  9 10\n"+
		"0  L  .  .  .  .  L  .  .  .  .  L\n"+
		"1  .  .  .  .  L  .  .  .  .  L  .\n")
	wantEqual(t, "empty Picture", sg.Picture(0, 3, nil), "")
}

func TestValuePicture(t *testing.T) {
	wantEqual(t, "ValuePicture", sg.ValuePicture(2, 3, func(row, col int) int { return 50 * row * col }), ""+
		"    0   1   2\n"+
		"0   0   0   0\n"+
		"1   0  50 100\n")
}

func panicOf(call func()) (value any) {
	defer func() { value = recover() }()
	call()
	return nil
}

func TestPanics(t *testing.T) {
	one, kayles := []int{1}, sg.MustOctal(".77")
	for message, calls := range map[string][]func(){
		"sg: negative heap": {
			func() { sg.Table(-1, nil) }, func() { sg.Subtraction(one, -1) }, func() { sg.SubtractionWins(one, -1) },
			func() { sg.SubtractionMove(one, one, []int{-1}) }, func() { sg.SubtractionPeriod(one, -1) },
			func() { sg.Table2(0, -1, nil) }, func() { sg.Table3(0, 0, -1, nil) }, func() { sg.Sieve(-1, nil) },
			func() { kayles.Table(-1) }, func() { kayles.Period(-1) }, func() { sg.Periodic{}.At(-1) },
		},
		"sg: take below 1": {
			func() { sg.Subtraction([]int{2, 0}, 5) }, func() { sg.MisereSubtractionWins([]int{-1}, 0) },
			func() { sg.SubtractionPeriod([]int{0, 9}, 5) },
		},
		"sg: vertex out of range": {
			func() { sg.DAG([][]int{one}) }, func() { sg.NewGraph([][]int{{-1}}) },
			func() { sg.NewGraph(nil).Solve(0) }, func() { sg.Hackenbush(nil, 0) },
		},
		"sg: heap beyond the table":    {func() { sg.SubtractionMove(one, one, one) }},
		"sg: no period":                {func() { sg.Periodic{}.At(0) }},
		"sg: cycle in DAG; use Graph":  {func() { sg.DAG([][]int{{0}}) }},
		"sg: negative size":            {func() { sg.Picture(1, -1, nil) }, func() { sg.Retrograde(-1, nil, nil) }},
		"sg: negative number of moves": {func() { sg.Retrograde(1, func(int) int { return -1 }, nil) }},
		"sg: position out of range": {
			func() { sg.Retrograde(1, func(int) int { return 0 }, func(_ int, visit func(int)) { visit(1) }) },
			func() { sg.Retrograde(2, func(n int) int { return n }, func(n int, visit func(int)) { visit(n + 1) }) },
		},
		"sg: a move in Sieve must lead to a lower position": {func() { sg.Sieve(3, func(lost int, mark func(int)) { mark(lost) }) }},
		"sg: unknown outcome":                               {func() { sg.NewSearch(func(_ int, to *sg.Turn[int]) { to.End(7) }).Wins(0) }},
		"sg: negative Shift or Star":                        {func() { sg.Surreal{Shift: -1}.Wins() }, func() { sg.Surreal{}.Plus(sg.Surreal{Star: -1}) }},
		"sg: octal code has no digits":                      {func() { sg.MustOctal("") }},
	} {
		for i, call := range calls {
			if got := panicOf(call); got != message {
				t.Errorf("call %d panicked with %v, want %q", i, got, message)
			}
		}
	}
}
