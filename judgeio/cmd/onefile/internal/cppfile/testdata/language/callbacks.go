package main

import "fmt"

// A loop that calls a function value has a version for each literal of that type.

func eachBelow(n int, _ bool, visit func(int)) {
	for i := 0; i < n; i++ {
		visit(i)
	}
}

// walk recurses, and changes a slice that it has a copy of.
func walk(path []int, depth int, see func([]int) (int, string)) (text string) {
	for i := range path {
		path[i]++
		n, word := see(path)
		text += fmt.Sprint(n, word)
	}
	if depth > 0 {
		text += walk(path[1:], depth-1, see)
	}
	return text
}

type tally struct{ total int }

func (t *tally) add(n int) { t.total += n }

func (t *tally) feed(next func() *tally) {
	for t.total < 100 {
		t.total += next().total
	}
}

func printSpaced(n int) { fmt.Print(n, ";") }

// switching has a loop whose callee changes.
func switching(first, second func(int)) {
	for i := 0; i < 3; i++ {
		first(i)
		first, second = second, first
	}
}

func callbacks() {
	var t tally
	sum, large, word := 0, [40]int{1: 5}, fmt.Sprint("w", t.total)
	visits := []func(int){
		func(n int) { sum += n },
		func(n int) { fmt.Print(word, n) },
		func(n int) { sum += large[n] }, // too large to copy
		t.add,
		printSpaced,
	}
	for _, visit := range visits {
		eachBelow(3, true, visit)
		func() {
			for range visits[:2] {
				visit(1)
			}
		}()
	}
	eachBelow(0, true, nil)
	switching(visits[0], visits[1])

	// The closure drops the last other reference to itself.
	var once func(int)
	once = func(n int) {
		once = nil
		fmt.Print(word, n)
	}
	eachBelow(2, false, once)

	t.feed(func() *tally { return &tally{sum} })
	fmt.Println(sum, t.total, walk([]int{1, 2, 3}, 2, func(path []int) (int, string) { return sumOf(path), word }))
}
