package main

import (
	"errors"
	"fmt"
)

type point struct{ x, y int }

func (p point) sum() int { return p.x + p.y }

func (p *point) move(by int) *point {
	p.x += by
	return p
}

type piece struct {
	point
	*list
}

type stack []int

func (s *stack) push(values ...int) { *s = append(*s, values...) }

func methods() {
	p := piece{point{1, 2}, &list{n: 5}}
	sum, move := p.sum, p.move
	move(10).move(p.n)
	var s stack
	s.push(sum(), p.sum(), point.sum(p.point), (*piece).sum(&p))
	fmt.Println(s, p.point == point{16, 2}, struct{ x, y int }(p.point))
}

type table[K comparable, V any] struct{ entries map[K]V }

func (t *table[K, V]) put(key K, value V) {
	if t.entries == nil {
		t.entries = map[K]V{}
	}
	t.entries[key] = value
}

func kind[T any](value T) string {
	type wrapped struct{ value T }
	if text, ok := any(&value).(*string); ok {
		fmt.Println(*text)
	}
	switch pointer := any(&value).(type) {
	case *int:
		*pointer++
	case *string, *bool:
		return "other"
	case interface{ sum() int }:
		return fmt.Sprint("sum ", pointer.sum())
	}
	return fmt.Sprint(wrapped{value})
}

func half[T ~int8 | ~float64](x T) T { return x / T(2) }

func total[T interface{ sum() int }](values ...T) (n int) {
	for _, value := range values {
		n += value.sum()
	}
	return n
}

func generics() {
	var t table[point, []string]
	t.put(point{1, 2}, []string{"a"})
	halve := half[float64]
	fmt.Println(t.entries[point{1, 2}], kind(1), kind("a"), kind(point{1, 2}), kind(1.5), half(int8(5)), halve(5), total(&point{1, 2}), total(point{3, 4}))
}

type failure struct{ code int }

func (f failure) Error() string { return fmt.Sprint("failure ", f.code) }

func interfaces() {
	plain := errors.New("plain")
	for _, value := range []any{1, "a", nil, plain, failure{2}, int8(3)} {
		switch value := value.(type) {
		case nil, string:
			fmt.Print(value == "a", " ")
		case int:
			fmt.Print(value+1, " ")
		case error:
			f, ok := value.(failure)
			fmt.Print(value.Error(), f.code, ok, value == plain, value == failure{2}, " ")
		default:
			fmt.Println(value)
		}
	}
	var none error
	fmt.Println(none, none == nil, plain != errors.New("plain"))
}
