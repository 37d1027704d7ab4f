package main

import "errors"

var minusOne = -1

var panics = map[string]func(){
	"index": func() { _ = make([]int, 2, 3)[1-minusOne] },
	"shrunk": func() {
		s := make([]int, 2)
		for i := range s {
			s, s[i] = s[:1], 1
		}
	},
	"array":     func() { _ = [2]int{}[minusOne] },
	"slice":     func() { _ = "ab"[:2-minusOne] },
	"divide":    func() { _ = 1 % (minusOne + 1) },
	"shift":     func() { _ = 1 << minusOne },
	"pointer":   func() { _ = &(*list)(nil).n },
	"callback":  func() { eachBelow(1, true, nil) },
	"function":  func() { (func())(nil)() },
	"map":       func() { map[int]int(nil)[0]++ },
	"make":      func() { _ = make([]int, minusOne) },
	"assertion": func() { _ = any(minusOne).(string) },
	"interface": func() { _ = error(nil).Error() },
	"error":     func() { panic(errors.New("text")) },
}
