package main

import "fmt"

var EDOM, EOF, NULL, errno, stdout, y1, index, time, unix, linux, _WIN32 = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11

type Int struct{ class, String, Int, 名前 int }

type hash struct{ other int }

func friend(this, template int) int { return this - template }

func seven(a, b, c, d, e, f, g int) int { return a + b*c - d*e + f*g }

// A comment that ends in a backslash \
func names() {
	// ??/
	// 注释
	type local struct{ a int }
	x := local{1}
	{
		type local struct{ a, b string }
		x := local{fmt.Sprint(x), "??! \x00\xff 世界\"\\"}
		fmt.Println(x)
	}
	t1, call, size, Slice := 1, 2, 3, []int{4}
	closure := func(a, b, c, d, e, f, g int) int { return seven(a, b, c, d, e, f, g) + call + size }
	fmt.Println(EDOM, EOF, NULL, errno, stdout, y1, index, time, unix, linux, _WIN32)
	fmt.Println(Int{1, 2, 3, 4}, map[hash]int{{1}: 2}[hash{1}], friend(t1, Slice[0]), closure(1, 2, 3, 4, 5, 6, 7), x)
}
