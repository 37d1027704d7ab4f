//go:build go1.22

package source

import (
	"go/ast"
	"go/types"
	"testing"
)

func TestWhatStays(t *testing.T) {
	expect(t, (*Program).Escapes, false,
		"for range /*?*/[]int{1} {}",
		"d := /*?*/[]int{1}; d[0]++; count = d[0] + pure(d[1:]) + copy(a, d)",
		"d := /*?*/make([]int, 0, 4); for range a { d = append(d[1:], 1) }",
		"var e []int; d := /*?*/[]int{1}; e = d; _ = e[0]",
		"global = append(global, /*?*/[]int{1}...)",
		"for _, d := range [][]int{/*?*/{1}} { count = d[0] }",
		"d := [1][][]int{{/*?*/{1}}}; count = pure(d[0][0])",
		"d := /*?*/[][]int{a}; global = d[0]",
		"var d = /*?*/[]int{1}; count = d[0]",
		"kept = string(/*?*/[]byte{1})",
		"q := /*?*/&node{}; q.n = q.get()",
		"d := /*?*/[]int{1}; defer pure(d)",
		"d := /*?*/[]int{1}; call(func() { d[0]++ })",
		"call(/*?*/func() { n++ })",
		"goto end; end: pure(/*?*/[]int{1})",
	)
}

func TestWhatEscapes(t *testing.T) {
	expect(t, (*Program).Escapes, true,
		"return /*?*/[]int{1}",
		"d := /*?*/[]int{1}; result = d",
		"p.items = /*?*/[]int{1}",
		"global = same(/*?*/[]int{1})",
		"global = append(/*?*/make([]int, 0, 4), 1)",
		"d := /*?*/[]int{1}; kept = &d[0]",
		"d := /*?*/[]int{1}; kept = func() { d[0]++ }",
		"var e []int; for range a { d := /*?*/[]int{1}; e = append(d, 1) }; _ = e[0]",
		"(/*?*/&node{}).keep()",
		"var d = /*?*/[]int{1}; global = d",
		"global = row(/*?*/[]int{1})",
		"global = any(/*?*/[]int{1}).([]int)",
		"switch d := any(/*?*/[]int{1}).(type) { case []int: global = d }",
		"_ = node{items: /*?*/[]int{1}}.n",

		// The storage would end with the statement.
		"var d []int; d = /*?*/[]int{1}; _ = d[0]",
		"defer pure(/*?*/[]int{1})",
		"defer (/*?*/&node{}).get()",
		"again: pure(/*?*/[]int{1}); goto again",

		// It is an item of another literal.
		"rows = [][]int{/*?*/{1}}",
		"global = [][]int{/*?*/{1}}[0]",
		"for _, d := range [][]int{/*?*/{1}} { global = d }",
		"for _, global = range [][]int{/*?*/{1}} {}",
		"copy(rows, [][]int{/*?*/{1}})",
		"rows = append(rows, [][]int{/*?*/{1}}...)",
		"d := [][]int{/*?*/{1}}; q := &d[0]; global = *q",
		"d := []row{/*?*/{1}}; d[0].keep()",
		"d := [1][]int{/*?*/{1}}; global = d[:][0]",
		"for _, q := range []*row{/*?*/{1}} { global = *q }",
		"global = (*[]*[][]int{{/*?*/{1}}}[0])[0]",
	)
}

func TestOutlives(t *testing.T) {
	outlives := func(p *Program, name *ast.Ident) bool { return p.Outlives(p.ObjectOf(name).(*types.Var)) }
	expect(t, outlives, true,
		"kept = &/*?*/n",
		"var v [1]int; return /*?*/v[:]",
		"kept = func() { /*?*/n++ }",
		"fmt.Println(&/*?*/n)", // a String method might keep it
		"fmt.Println([]any{&/*?*/n}...)",
		"for range a { v := 1; defer func() { /*?*/v++ }() }",
		"for _, q := range []*int{&/*?*/n} { kept = q }",
	)
	expect(t, outlives, false,
		"q := &/*?*/n; *q++",
		"fmt.Scan(&/*?*/n)",
		"var v node; /*?*/v.get()",
		"call(func() { /*?*/n++ })",
		"kept = func() int { return /*?*/n }",
		"for _, q := range []*int{&/*?*/n} { *q++ }",
	)
}

func TestSearchEndsWhereAValueIsWrappedForever(t *testing.T) {
	p := checked(t, map[string]string{"main": "package main; type tower []tower; func f(t tower) { f(tower{t}) }"}, "main")
	if !p.Leaks(SignatureOf(p.Main.Types.Scope().Lookup("f").Type()).Params().At(0)) {
		t.Error("a search that gives up must report a leak")
	}
}
