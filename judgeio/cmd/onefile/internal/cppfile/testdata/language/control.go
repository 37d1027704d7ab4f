package main

import "fmt"

func firstOf(s []int) int { return s[0] * len(s) }

func order() {
	x, s := 1, []int{1, 2, 3}
	bump := func() int { x++; return x }
	pop := func() int { s = s[:len(s)-1]; return len(s) }
	fmt.Println(x, bump(), x+bump(), bump()*10+bump())
	fmt.Println(len(s)+pop(), trace("a", 1) < trace("b", 2) && trace("c", 1)+trace("d", 1) > 0 || trace("e", 1) > 0)
	x += bump()
	fmt.Println(firstOf(s)+pop(), firstOf([]int{x})-bump())
	m := map[int]int{}
	m[x] = bump()
	m[0] = len(m)
	m[1] += len(m)
	fmt.Println(x, m[x], m[0], m[1], []int{trace("f", 1), trace("g", 2)}, list{n: trace("h", 1), text: fmt.Sprint(trace("i", 2))}.text)

	i, a := 0, []int{0, 0, 0}
	i, a[i] = 1, 2
	a[i], a[2] = a[2]+5, a[i]+6
	p := &list{n: 1}
	q := p
	p, p.n = &list{n: 2}, 3
	fmt.Println(i, a, p.n, q.n)
	var ok bool
	a[i], ok = any(a[0]).(int)
	i, new(list).n, q.next, p = 0, 1, p, nil
	q, q.next.n, q.text = q.next, 4, "old"
	fmt.Println(a, ok, q.n, q.text)
	for j := 0; trace("j", j) < trace("k", 2); j, x = j+1, bump()+bump() {
		if j == 0 {
			continue
		} else if k := bump() - bump(); k < 0 {
			fmt.Println(k, x)
		}
	}
}

func named() (n int, text string) {
	defer func() { n *= 2 }()
	for i := 0; i < 2; i++ {
		defer fmt.Println("deferred", i, n)
	}
	return 21, "text"
}

// Each return has other deferred calls to run, and none of them is on the heap.
func staged(stages int) (n int) {
	if stages == 0 {
		return 1
	}
	defer func() { n += 10 }()
	if stages == 1 {
		return 2
	}
	defer func() { n *= staged(1) }()
	return 3
}

func control() {
	fmt.Println(named())
	fmt.Println(staged(0), staged(1), staged(2))
outer:
	for i := 0; i < 6; i++ {
		for j := 0; ; j++ {
			switch k := i * j; {
			case k > 12:
				break outer
			default:
				if k == 2 {
					break
				}
				fmt.Print("d")
				fallthrough
			case k == 1, k == 3:
				fmt.Print(k)
			case j > i:
				continue outer
			}
			fmt.Print(",")
		}
	}
	n := 0
again:
	if n++; n < 3 {
		goto again
	}
	switch {
	case n == 3:
		fallthrough
	case trace("passed", 1) < trace("over", 2):
		fmt.Print("fell ")
	case n > 0:
		fmt.Print("too far ")
	}
	switch trace("tag", n) {
	case trace("one", 1), trace("two", 1) + trace("three", 2), trace("never", 3):
		goto end
	}
	fmt.Println("skipped")
end:
	array := [3]int{1, 2, 3}
	for i, v := range array {
		array[2] = 10
		fmt.Print(i, v, " ")
	}
	for n, array[0] = range &array {
	}
	fmt.Println(n, array)
}

func oldLoops() {
	var later []func() int
	for i := 0; i < 2; i++ {
		later = append(later, func() int { return i })
	}
	for i, v := range []int{5, 6} {
		later = append(later, func() int { return i + v })
	}
	callAll(later)
}

func callAll(later []func() int) {
	for _, f := range later {
		fmt.Print(f(), " ")
	}
	fmt.Println()
}
