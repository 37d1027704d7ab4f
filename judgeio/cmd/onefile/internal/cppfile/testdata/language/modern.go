//go:build go1.22

package main

import "fmt"

func newLoops() {
	var later []func() int
	for i := 0; i < 5; i++ {
		later = append(later, func() int { return i })
		if i == 1 {
			i++
			continue
		}
	}
	for i, v := range []int{5, 6} {
		later = append(later, func() int { return i + v })
	}
	for i := range uint8(2) {
		later = append(later, func() int { return int(i - 1) })
	}
	callAll(later)

	s, m, zero := []string{"a", "b"}, map[int]int{1: 1}, 0.0
	fmt.Println(min(s[1], s[0], "c"), max(len(s), 1), min(zero, -zero), max(-zero, zero), min(zero/zero, 1), [1]string(s))
	clear(s)
	clear(m)
	fmt.Println(s, len(m))
}
