package main

import (
	"container/heap"
	"container/list"

	"github.com/impartial/impartial/sg"
)

func contestWork() []work {
	return []work{
		{"contest/sieve", sieve}, {"contest/knapsack", knapsack}, {"contest/powers", powers}, {"contest/map", counts},
		{"contest/recursion", deepTree}, {"contest/heap", shortestPaths}, {"contest/list", queue}, {"contest/search", wythoff},
		{"contest/append", appends}, {"contest/table", splits},
	}
}

func sieve() (primes int) {
	struck := make([]bool, 2e7)
	for n := 2; n < len(struck); n++ {
		if !struck[n] {
			primes++
			for multiple := n * n; multiple < len(struck); multiple += n {
				struck[multiple] = true
			}
		}
	}
	return primes
}

func knapsack() int {
	best := make([]int, 1e5)
	for item := 0; item < 1000; item++ {
		weight, value := 1+below(1000), below(1e9)
		for room := len(best) - 1; room >= weight; room-- {
			if with := best[room-weight] + value; with > best[room] {
				best[room] = with
			}
		}
	}
	return best[len(best)-1]
}

func powers() (sum int) {
	const prime = 1e9 + 7
	for n := 1; n < 5e5; n++ {
		power := 1
		for base, exponent := n, int(prime-2); exponent > 0; base, exponent = base*base%prime, exponent/2 {
			if exponent%2 == 1 {
				power = power * base % prime
			}
		}
		sum += power
	}
	return sum
}

func counts() int {
	seen := map[[2]int]int{}
	for i := 0; i < 2e6; i++ {
		seen[[2]int{below(500), below(500)}]++
	}
	return len(seen)
}

func deepTree() (sum int) {
	children := make([][]int, 2e5)
	for v := 1; v < len(children); v++ {
		parent := v - 1 - below(v)%2
		children[parent] = append(children[parent], v)
	}
	var grundy func(v int) int
	grundy = func(v int) (value int) {
		for _, child := range children[v] {
			value ^= grundy(child) + 1
		}
		return value
	}
	for round := 0; round < 30; round++ {
		sum += grundy(round)
	}
	return sum
}

type step struct{ to, length int }

type steps []step

func (s steps) Len() int           { return len(s) }
func (s steps) Less(i, j int) bool { return s[i].length < s[j].length }
func (s steps) Swap(i, j int)      { s[i], s[j] = s[j], s[i] }
func (s *steps) Push(value any)    { *s = append(*s, value.(step)) }

func (s *steps) Pop() (last any) {
	*s, last = (*s)[:len(*s)-1], (*s)[len(*s)-1]
	return last
}

func shortestPaths() (sum int) {
	const n = 1e5
	edges, done := make([]steps, n), make([]bool, n)
	for i := 0; i < 5*n; i++ {
		edges[i%n] = append(edges[i%n], step{below(n), below(1e6)})
	}
	for open := (&steps{{}}); open.Len() > 0; {
		if at := heap.Pop(open).(step); !done[at.to] {
			done[at.to], sum = true, sum+at.length
			for _, edge := range edges[at.to] {
				heap.Push(open, step{edge.to, at.length + edge.length})
			}
		}
	}
	return sum
}

func queue() (sum int) {
	for round := 0; round < 20; round++ {
		q := list.New()
		for i := 0; i < 5e4; i++ {
			q.PushBack(i)
			q.PushBack(q.Remove(q.Front()))
		}
		for e := q.Front(); e != nil; e = e.Next() {
			sum += e.Value.(int)
		}
	}
	return sum
}

func wythoff() (lost int) {
	search := sg.NewSearch(func(heaps [2]int, to *sg.Turn[[2]int]) {
		a, b := heaps[0], heaps[1]
		for take := 1; take <= a || take <= b; take++ {
			if take <= a && to.Add([2]int{a - take, b}) || take <= b && to.Add([2]int{a, b - take}) ||
				take <= a && take <= b && to.Add([2]int{a - take, b - take}) {
				return
			}
		}
	})
	for i := 0; i < 300*300; i++ {
		if !search.Wins([2]int{i / 300, i % 300}) {
			lost++
		}
	}
	return lost
}

func appends() int {
	var numbers []int
	for len(numbers) < 1e7 {
		numbers = append(numbers, below(10))
	}
	return numbers[below(1e7)]
}

func splits() int {
	return sg.Table(2e4, func(heap int, g []int, add func(int)) {
		for left := 1; 2*left < heap; left++ {
			add(g[left] ^ g[heap-left])
		}
	})[2e4]
}
