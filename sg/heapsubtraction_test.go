package sg_test

import (
	"fmt"
	"math"
	"math/rand"
	"testing"

	"github.com/impartial/impartial/sg"
)

func subtractionByPlay(takes []int, n int) (values []int, wins, misereWins []bool) {
	for heap := 0; heap <= n; heap++ {
		var reached []int
		misere := false
		for _, take := range takes {
			if take <= heap {
				reached = append(reached, values[heap-take])
				misere = misere || !misereWins[heap-take]
			}
		}
		values = append(values, mexBySet(reached))
		wins, misereWins = append(wins, values[heap] != 0), append(misereWins, misere || reached == nil)
	}
	return values, wins, misereWins
}

func randomTakes(random *rand.Rand, most int) []int {
	takes := make([]int, random.Intn(7))
	for i := range takes {
		takes[i] = 1 + random.Intn(most)
	}
	return takes
}

func TestSubtractionMatchesPlay(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	sets := [][]int{{63}, {64}, {65}, {1, 63, 64, 127, 128}, {math.MaxInt, 2}}
	for i := 0; i < 1500; i++ {
		sets = append(sets, randomTakes(random, []int{8, 70, 200, 700}[i%4]))
	}
	for _, takes := range sets {
		n, name := random.Intn(600), fmt.Sprint(takes)
		values, wins, misereWins := subtractionByPlay(takes, n)
		wantEqual(t, "Subtraction "+name, sg.Subtraction(takes, n), values)
		wantEqual(t, "SubtractionWins "+name, sg.SubtractionWins(takes, n), wins)
		wantEqual(t, "MisereSubtractionWins "+name, sg.MisereSubtractionWins(takes, n), misereWins)
		wantEqual(t, "takes", fmt.Sprint(takes), name)
	}
}

func TestKnownSubtractionGames(t *testing.T) {
	wantEqual(t, "takes 3, 1", sg.Subtraction([]int{3, 1}, 4), []int{0, 1, 0, 1, 0})
	wantEqual(t, "lost with takes 1, 3, 4", lostHeaps(sg.Subtraction([]int{1, 3, 4}, 13)), []int{0, 2, 7, 9})
	wantEqual(t, "misère on no stones", sg.MisereSubtractionWins([]int{1}, 0), []bool{true})
}

func TestSubtractionMoveIsTheFirstThatWins(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 3000; round++ {
		takes := randomTakes(random, 9)
		g, _, _ := subtractionByPlay(takes, 30)
		heaps := []int{random.Intn(31), random.Intn(31), random.Intn(31)}
		want := []any{0, 0, false}
		for heap := 2; heap >= 0; heap-- {
			for _, take := range takes {
				heaps[heap] -= take
				if heaps[heap] >= 0 && g[heaps[0]]^g[heaps[1]]^g[heaps[2]] == 0 && (want[0] != heap || want[2] == false || take < want[1].(int)) {
					want = []any{heap, take, true}
				}
				heaps[heap] += take
			}
		}
		heap, take, ok := sg.SubtractionMove(takes, g, heaps)
		wantEqual(t, fmt.Sprint("SubtractionMove", takes, heaps), []any{heap, take, ok}, want)
	}
}

// checkPeriod wants p to be minimal, and right on all of values.
func checkPeriod(t *testing.T, game any, p sg.Periodic, values []int) {
	t.Helper()
	for heap, want := range values {
		if got := p.At(int64(heap)); got != want {
			t.Fatalf("%v: period (%d, %d) gives %d at heap %d, want %d", game, p.Start, p.Length, got, heap, want)
		}
	}
	if len(p.Values) != p.Start+p.Length || p.Start > 0 && p.Values[p.Start-1] == p.Values[len(p.Values)-1] {
		t.Fatalf("%v: %v does not start as early as it can", game, p)
	}
	for shift := 1; shift < p.Length; shift++ {
		same := p.Length%shift == 0
		for heap := p.Start; same && heap < len(p.Values); heap++ {
			same = p.Values[heap] == p.At(int64(heap+shift))
		}
		if same {
			t.Fatalf("%v: %v repeats after %d already", game, p, shift)
		}
	}
}

func TestSubtractionPeriodIsProvedExactlyWhenItCanBe(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 500; round++ {
		takes := randomTakes(random, 20)
		p, ok := sg.SubtractionPeriod(takes, math.MaxInt)
		wantEqual(t, "proved", ok, true)
		checkPeriod(t, takes, p, sg.Subtraction(takes, 20*len(p.Values)+100))
		largest := 1
		for _, take := range takes {
			if take > largest {
				largest = take
			}
		}
		for limit := 0; limit < 100; limit++ {
			_, ok := sg.SubtractionPeriod(takes, limit)
			wantEqual(t, fmt.Sprint("proved ", takes, limit), ok, limit+1 >= len(p.Values)+largest)
		}
	}
	if p, ok := sg.SubtractionPeriod([]int{1, 1000}, 999); ok {
		t.Errorf("a take beyond the limit was ignored: %v", p)
	}
	p, _ := sg.SubtractionPeriod([]int{1, 2}, 100)
	wantEqual(t, "At(MaxInt64)", p.At(math.MaxInt64), math.MaxInt64%3)
}

func TestSubtractionPeriodWithValuesAboveAByte(t *testing.T) {
	takes := rand.New(rand.NewSource(1)).Perm(300)
	for i := range takes {
		takes[i]++
	}
	p, _ := sg.SubtractionPeriod(takes, 1000)
	checkPeriod(t, "takes 1 to 300", p, sg.Subtraction(takes, 2000))
}

func TestSubtractionPeriodTakesFewBytesForAHeap(t *testing.T) {
	var p sg.Periodic
	if bytes := allocatedBy(func() { p, _ = sg.SubtractionPeriod([]int{1, 2, 1e6}, math.MaxInt32) }); bytes > 2e6 {
		t.Errorf("allocated %d bytes", bytes)
	}
	wantEqual(t, "period", p, sg.Periodic{Length: 3, Values: []int{0, 1, 2}})
	wantEqual(t, "panic", panicOf(func() { sg.SubtractionPeriod([]int{1, 2, 999999999}, math.MaxInt32) }),
		"sg: the period needs over 4e8 heaps, which may take 4 GB")
}

func TestGuessPeriod(t *testing.T) {
	for _, c := range []struct {
		values []int
		want   sg.Periodic
	}{
		{nil, sg.Periodic{}},
		{[]int{4}, sg.Periodic{}},
		{[]int{0, 1, 2, 0, 1}, sg.Periodic{}},
		{[]int{0, 1, 2, 0, 1, 2}, sg.Periodic{Length: 3, Values: []int{0, 1, 2}}},
		{[]int{7, 0, 1, 0, 1}, sg.Periodic{}},
		{[]int{7, 0, 1, 0, 1, 0}, sg.Periodic{Start: 1, Length: 2, Values: []int{7, 0, 1}}},
		{subtractASquare(24), sg.Periodic{Length: 5, Values: []int{0, 1, 0, 1, 2}}},
		{subtractASquare(25), sg.Periodic{}},
	} {
		got, ok := sg.GuessPeriod(c.values)
		wantEqual(t, fmt.Sprint("GuessPeriod", c.values), []any{got, ok}, []any{c.want, c.want.Length > 0})
	}
}
