//go:build go1.22

package guess

import (
	"math/big"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/impartial/impartial/sg"
	"github.com/impartial/impartial/sg/internal/space"
)

// A game has its rules, and the formula that is known for it, if any.
type game struct {
	name  string
	rules any
	known any
	args  []Arg
}

// The rules below tell the clock of their work, or their cases would grow without end.
// They overstate it, which keeps the test short.
const moveTime, loopTime = 5 * time.Microsecond, 200 * time.Nanosecond

// onLists plays a game on a list.
func onLists(moves func(from []int, add func([]int))) func([]int) bool {
	return Wins(func(from []int, add func([]int)) {
		moves(from, func(next []int) {
			spend(moveTime)
			add(next)
		})
	})
}

// twoNumbers plays a game on a pair.
func twoNumbers(moves func(a, b int, add func(a, b int))) func(a, b int) bool {
	wins := onLists(func(from []int, add func([]int)) {
		moves(from[0], from[1], func(a, b int) { add([]int{a, b}) })
	})
	return func(a, b int) bool { return wins([]int{a, b}) }
}

// play plays a game on a number or a string.
func play[P comparable](moves func(from P, add func(P))) func(P) bool {
	return sg.NewSearch(func(from P, to *sg.Turn[P]) {
		moves(from, func(next P) {
			spend(moveTime)
			to.Add(next)
		})
	}).Wins
}

// splitInThree gives the value of a heap from which a move takes any number, or
// which it splits in three.
func splitInThree() func(int) int {
	heaps := sg.NewGame(func(n int, to *sg.Options[int]) {
		for a := range n {
			to.Add(a)
			for b := a; a > 0 && a+2*b <= n; b++ {
				spend(loopTime)
				to.Add(a, b, n-a-b)
			}
		}
	})
	return func(n int) int { return heaps.Grundy(n) }
}

func count(list []int, test func(int) bool) int {
	return len(list) - len(slices.DeleteFunc(slices.Clone(list), test))
}

// games returns fresh rules, with empty memos. The first quickGames are quick.
func games() []game {
	return []game{
		{"cf832a", twoNumbers(func(n, k int, add func(int, int)) { // take exactly k
			if n >= k {
				add(n-k, k)
			}
		}), func(n, k int) bool { return n/k%2 == 1 }, []Arg{Int("n", 0, 80), Int("k", 1, 12)}},

		{"abc059d", twoNumbers(func(x, y int, add func(int, int)) { // take 2i, and put i on the other heap
			for i := 1; 2*i <= x; i++ {
				add(x-2*i, y+i)
			}
			for i := 1; 2*i <= y; i++ {
				add(x+i, y-2*i)
			}
		}), func(x, y int) bool { return x-y > 1 || y-x > 1 }, []Arg{Int("x", 0, 20), Int("y", 0, 20)}},

		{"cf1990a", onLists(func(a []int, add func([]int)) { // take a value, and drop all smaller ones
			for i, x := range a {
				add(slices.DeleteFunc(slices.Delete(slices.Clone(a), i, i+1), func(y int) bool { return y < x }))
			}
		}), func(a []int) bool {
			return slices.ContainsFunc(a, func(x int) bool { return count(a, func(y int) bool { return x == y })%2 == 1 })
		}, []Arg{List("a", 1, 4, 1, 4)}},

		{"cf1747c", onLists(func(a []int, add func([]int)) { // lower the first, and swap it with another
			for i := 1; i < len(a) && a[0] > 0; i++ {
				next := slices.Clone(a)
				next[0], next[i] = a[i], a[0]-1
				slices.Sort(next[1:])
				add(next)
			}
		}), func(a []int) bool { return a[0] > slices.Min(a) }, []Arg{List("a", 2, 4, 1, 5)}},

		{"cf1972b", play(func(s string, add func(string)) { // remove a U from a ring, and flip its neighbours
			for i := range s {
				if rest := []byte(s[i+1:] + s[:i]); s[i] == 'U' {
					if len(rest) > 0 {
						rest[0] ^= 'U' ^ 'D'
						rest[len(rest)-1] ^= 'U' ^ 'D'
					}
					add(string(rest))
				}
			}
		}), func(s string) bool { return strings.Count(s, "U")%2 == 1 }, []Arg{Text("s", 1, 7, "UD")}},

		{"cf1695b", onLists(func(a []int, add func([]int)) { // take from the heaps of a ring in turn
			for left := range a[0] {
				add(append(slices.Clone(a[1:]), left))
			}
		}), func(a []int) bool { return len(a)%2 == 1 || slices.Index(a, slices.Min(a))%2 == 1 }, []Arg{List("a", 1, 5, 1, 4)}},

		{"cf1965a", onLists(func(a []int, add func([]int)) { // take the same from every heap
			for take := 1; len(a) > 0 && take <= slices.Min(a); take++ {
				var next []int
				for _, x := range a {
					if x > take {
						next = append(next, x-take)
					}
				}
				add(next)
			}
		}), func(a []int) bool {
			run := 0
			for slices.Contains(a, run+1) {
				run++
			}
			return (run%2 == 1) == (run == slices.Max(a))
		}, []Arg{List("a", 1, 4, 1, 7)}},

		{"cf1370c", play(func(n int, add func(int)) { // take 1, or divide by an odd number
			spend(time.Duration(n/2) * loopTime)
			for d := 3; d <= n; d += 2 {
				if n%d == 0 {
					add(n / d)
				}
			}
			if n > 1 {
				add(n - 1)
			}
		}), func(n int) bool {
			return n == 2 || n&(n-1) != 0 && (n%4 != 2 || !big.NewInt(int64(n/2)).ProbablyPrime(0))
		}, []Arg{Int("n", 1, 600)}},

		{"hdu1525", twoNumbers(func(a, b int, add func(int, int)) { // take a multiple of the smaller heap
			a, b = max(a, b), min(a, b)
			for left := a - b; b > 0 && left >= 0; left -= b {
				add(left, b)
			}
		}), func(a, b int) bool {
			a, b = max(a, b), min(a, b)
			return a == b || a*a-a*b > b*b
		}, []Arg{Int("a", 1, 50), Int("b", 1, 50)}},

		{"halve", twoNumbers(func(a, b int, add func(int, int)) { // keep at most half of one side of a bar
			for left := 1; left <= a/2; left++ {
				add(left, b)
			}
			for left := 1; left <= b/2; left++ {
				add(a, left)
			}
		}), func(a, b int) bool { return bits.Len(uint(a)) != bits.Len(uint(b)) }, []Arg{Int("a", 1, 40), Int("b", 1, 40)}},

		{"hdu5795", splitInThree(), func(n int) int { return max(n+[8]int{0: -1, 7: 1}[n%8], 0) }, []Arg{Int("n", 0, 80)}},

		{"squares", play(func(n int, add func(int)) { // take a square
			for root := 1; root*root <= n; root++ {
				add(n - root*root)
			}
		}), nil, []Arg{Int("n", 0, 1000)}},
	}
}

const quickGames = 5

// verdict looks for a formula, and tries it on far larger cases.
func (g game) verdict() string {
	f, err := formula(g.rules, g.args, func(string) {})
	switch {
	case err != nil && g.known == nil:
		return "none"
	case err != nil:
		return "missed"
	case g.known == nil:
		return "wrong"
	}
	known, ranges, err := newRules(g.known, g.args)
	if err != nil {
		panic(err)
	}
	ranges = unbounded(ranges)
	for i := range ranges {
		ranges[i] = ranges[i].Corner(25, 1e4)
	}
	rows := space.NewGenerator(3).Sample(ranges, 3000)
	for _, row := range rows {
		answer, _ := known.slow.of(row.Values)
		row.Answer = answer.Number
	}
	if len(f.Refuters(rows)) > 0 {
		return "wrong"
	}
	return "found"
}

func TestGames(t *testing.T) {
	stopClock(t)
	some := games()
	if os.Getenv("IMPARTIAL_FULL") == "" {
		some = some[:quickGames]
	}
	for _, g := range some {
		want := "found"
		if g.known == nil {
			want = "none"
		}
		if got := g.verdict(); got != want {
			t.Errorf("%s: %s, want %s", g.name, got, want)
		}
	}
}
