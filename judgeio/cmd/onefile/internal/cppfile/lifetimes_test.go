//go:build go1.22

package cppfile_test

import (
	"flag"
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"
)

var chains = flag.Int("chains", 150, "how many random ones TestRandomLifetimes writes")

// A step takes a reference of one Go type, and passes it on as another. In its
// code $ is what it takes, «x» passes x on to the next step, and # makes a name
// its own. What follows a ¶ is declared at the top level.
type step struct{ from, to, code string }

const row, rows, pair, reader = "Row", "[]Row", "*Pair", "func() int"

// allocations take nothing. Each may lie on the stack.
var allocations = []step{
	{"", row, "«Row{turn, 7}»"},
	{"", row, "«Row{1: turn}»"},
	{"", row, "«make(Row, 2)»"},
	{"", row, "«append(make(Row, 0, 4), turn, 7)»"},
	{"", row, "a# := Pair{turn, 7}; «Row(a#[:])»"},
	{"", row, "var a# [2]int; a#[0] = turn; var d# Row = a#[:]; «d#»"},
	{"", row, "«*[]*Row{{turn, 7}}[0]»"},
	{"", row, "for _, p# := range [1]*Row{{1: turn}} { «*p#» }"},
	{"", row, "for p# := range map[*Row]bool{{turn, 7}: true} { «*p#» }"},
	{"", row, "p# := &Row{turn, 7}; «*p#»"},
	{"", row, "f#[*Row]() ¶ func f#[P ~*Row]() { «*[]P{{turn, 7}}[0]» }"},
	{"", row, "f#(turn, 7) ¶ func f#(n ...int) { var d Row = n; «d» }"},
	{"", rows, "«[]Row{{turn, 7}}»"},
	{"", rows, "«*[]*[]Row{{{turn, 7}}}[0]»"},
	{"", pair, "«&Pair{turn, 7}»"},
	{"", pair, "«new(Pair)»"},
	{"", pair, "«[]*Pair{{turn, 7}}[0]»"},
	{"", pair, "«&[]Pair{{turn, 7}}[0]»"},
	{"", pair, "a# := Pair{turn, 7}; «&a#»"},
	{"", pair, "«&(&struct{ a Pair }{Pair{turn, 7}}).a»"},
	{"", pair, "var b# box#; b#.f#() ¶ type box# struct{ Pair }; func (p *Pair) f#() { «p» }"},
	{"", reader, "n# := turn; n#++; «func() int { return n# }»"},
	{"", reader, "a# := Pair{turn, 7}; «a#.sum»"},
}

// flowsOf returns the steps that suit any type.
func flowsOf(t string) (flows []step) {
	for _, code := range []string{
		"d# := $; «d#»",
		"var d# = $; «d#»",
		"var _, d# = 0, $; «d#»",
		"var d# TYPE; d# = $; «d#»",
		"var d# TYPE; { e# := $; d# = e# }; «d#»",
		"var d# TYPE; e# := $; d#, e# = e#, d#; «d#»",
		"if d# := ($); turn >= 0 { «d#» }",
		"for d#, once := ($), true; once; once = false { «d#» }",
		"switch d# := ($); turn { default: «d#» }",
		"for _, d# := range ([]TYPE{$}) { «d#» }",
		"var d# TYPE; for _, d# = range []TYPE{$} {}; «d#»",
		"«[1]TYPE{$}[0]»",
		"«(TYPE)($)»",
		"«any($).(TYPE)»",
		"switch d# := any($).(type) { case TYPE: «d#» }",
		"var d# any = $; «d#.(TYPE)»",
		"«struct{ d TYPE }{$}.d»",
		"«same($)»",
		"d# := $; q# := &d#; «*q#»",
		"d# := $; func() { «d#» }()",
		"d# := $; defer func() { «d#» }()",
		"func(d# TYPE) { «d#» }($)",
		"f#($) ¶ func f#(d TYPE) { «d» }",
		"defer f#($) ¶ func f#(d TYPE) { «d» }",
		"f#($) ¶ func f#(d ...TYPE) { «d[0]» }",
		"f#($) ¶ func f#[T any](d T) { «any(d).(TYPE)» }",
		"«f#($)» ¶ func f#(d TYPE) (result TYPE) { result = d; return }",
	} {
		flows = append(flows, step{t, t, strings.ReplaceAll(code, "TYPE", t)})
	}
	return flows
}

var flowsBetweenTypes = []step{
	{row, row, "«($)[:2]»"},
	{row, row, "«append(($)[:1], 8)»"},
	{row, row, "d# := $; d# = append(d#[:1], 8); «d#»"},
	{row, row, "«append(Row{}, ($)...)»"},
	{row, row, "($).f#() ¶ func (d Row) f#() { «d» }"},
	{row, row, "Row.f#($) ¶ func (d Row) f#() { «d» }"},
	{row, row, "m# := ($).f#; m#() ¶ func (d Row) f#() { «d» }"},
	{row, pair, "a# := Pair($); «&a#»"},
	{row, rows, "«[]Row{$}»"},
	{row, rows, "«[]Row{0: $}»"},
	{row, rows, "«append([]Row{}, $)»"},
	{row, reader, "d# := $; «func() int { return d#[0] }»"},
	{row, reader, "p# := &($)[1]; «func() int { return *p# }»"},
	{rows, row, "«($)[0]»"},
	{rows, row, "for _, d# := range ($) { «d#» }"},
	{rows, row, "p# := &($)[0]; «*p#»"},
	{rows, rows, "d# := make([]Row, 1); copy(d#, $); «d#»"},
	{rows, rows, "«append([]Row{}, ($)...)»"},
	{pair, row, "var d# Row = ($)[:]; «d#»"},
	{pair, row, "var d# Row = (*($))[:]; «d#»"},
	{pair, pair, "«&*($)»"},
	{pair, pair, "($).f#() ¶ func (p *Pair) f#() { «p» }"},
	{pair, reader, "«($).sum»"},
}

// ends read the reference: at once, when the function ends, or after that.
var ends = []step{
	{row, "", "total += ($)[0]"},
	{row, "", "outer = $"},
	{row, "", "kept = append(kept, $)"},
	{rows, "", "total += ($)[0][0]"},
	{rows, "", "keptRows = $"},
	{pair, "", "total += ($).sum()"},
	{pair, "", "keptPair = $"},
	{reader, "", "total += ($)()"},
	{reader, "", "keptReader = $"},
}

const chainsPrelude = `package main

type Row []int
type Pair [2]int

var (
	turn, total int
	outer       Row // for the chains that leave their first function
	kept        []Row
	keptRows    = []Row{{0, 0}}
	keptPair    = new(Pair)
	keptReader  = keptPair.sum
)

func (p *Pair) sum() int { return p[0] + p[1] }
func same[T any](x T) T  { return x }

func report() {
	for _, d := range append(append(kept, outer), keptRows...) {
		for _, n := range d {
			total = 3*total + n
		}
	}
	println(total, keptPair.sum(), keptReader())
	kept, total = nil, 0
}
`

// scopes are where a chain starts.
var scopes = []string{"for turn = 0; turn < 2; turn++ { « » }", "{ « » }", "« »", "for turn = range 2 { func() { « » }() }"}

// A chainWriter writes a program of chains, each from an allocation through flows to an end.
type chainWriter struct {
	*rand.Rand
	names        int
	declarations []string
	chains       [][]step
}

func (w *chainWriter) oneFrom(steps []step, t string) step {
	steps = slices.DeleteFunc(slices.Clone(steps), func(s step) bool { return s.from != t })
	return steps[w.Intn(len(steps))]
}

// write returns the code of steps, the first of which takes x.
func (w *chainWriter) write(steps []step, x string) string {
	w.names++
	code := strings.ReplaceAll(steps[0].code, "#", fmt.Sprint(w.names))
	code, declaration, _ := strings.Cut(code, "¶")
	passOn := func(text string) string {
		before, rest, passes := strings.Cut(strings.ReplaceAll(text, "$", x), "«")
		if !passes {
			return before
		}
		passed, after, _ := strings.Cut(rest, "»")
		return before + w.write(steps[1:], passed) + after
	}
	code, declaration = passOn(code), passOn(declaration)
	w.declarations = append(w.declarations, declaration)
	return code
}

func (w *chainWriter) add(steps ...step) {
	steps = slices.Insert(steps, 0, step{code: scopes[w.Intn(len(scopes))]})
	body := w.write(steps, "")
	w.declarations = append(w.declarations,
		fmt.Sprintf("func chain%d() { var outer Row; %s; kept = append(kept, append(Row{}, outer...)) }", len(w.chains), body))
	w.chains = append(w.chains, steps)
}

// keeping returns the end for which a reference must outlive its function.
func keeping(t string) (last step) {
	for _, end := range ends {
		if end.from == t {
			last = end
		}
	}
	return last
}

// program first lets each allocation escape, and a plain one escape through each
// flow, since in a random chain one escape would hide another that is overlooked.
func (w *chainWriter) program(randomChains int) string {
	flows := slices.Concat(flowsOf(row), flowsBetweenTypes)
	for _, allocation := range allocations {
		w.add(allocation, keeping(allocation.to))
	}
	for _, flow := range flows {
		plain := allocations[slices.IndexFunc(allocations, func(s step) bool { return s.to == flow.from })]
		w.add(plain, flow, keeping(flow.to))
	}
	flows = slices.Concat(flows, flowsOf(rows), flowsOf(pair), flowsOf(reader))
	for range randomChains {
		chain := []step{w.oneFrom(allocations, "")}
		for range w.Intn(4) {
			chain = append(chain, w.oneFrom(flows, chain[len(chain)-1].to))
		}
		w.add(append(chain, w.oneFrom(ends, chain[len(chain)-1].to))...)
	}
	text := chainsPrelude + strings.Join(w.declarations, "\n") + "\nfunc main() {\n"
	for i := range w.chains {
		text += fmt.Sprintf("chain%d(); report()\n", i)
	}
	return text + "}\n"
}

// What the escape search overlooks goes on the stack and dangles, with no other sign.
func TestRandomLifetimes(t *testing.T) {
	t.Parallel()
	skipUnlessFull(t)
	w := chainWriter{Rand: rand.New(rand.NewSource(*seed))}
	path := writeFile(t, "chains.go", []byte(w.program(*chains)))
	want := trial{}.run(build(t, "go build -ldflags=-w", path))
	got := trial{}.run(sanitizers.build(t, mustLoad(t, path)))
	if want.status != 0 {
		t.Fatalf("as Go: %s", want.stderr)
	}
	rest := got.stderr
	for i, line := range strings.SplitAfter(want.stderr, "\n")[:len(w.chains)] {
		var agrees bool
		rest, agrees = strings.CutPrefix(rest, line)
		if !agrees {
			t.Fatalf("%q: want %sgot %.1000s", w.chains[i], line, rest)
		}
	}
}
