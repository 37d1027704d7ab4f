//go:build go1.22

package find

import (
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// An entry is a term with its values on the sample. A truth has only its mask.
type entry struct {
	*term.Term
	term.Column
	mask mask
}

// A bank holds the cheapest term for each column of values on a sample of
// rows. It is filled from the bottom up: each feature is applied to the terms
// found so far, in order of cost, and a term that says nothing new is dropped.
type bank struct {
	effort  effort
	kind    term.Kind // of the answers
	rows    []*table.Row
	answers []int64
	all     mask
	entries [3][]*entry   // by kind, cheapest first
	levels  [3][][]*entry // by kind and cost
	level   int           // the first cost that is not complete

	store   *store
	scratch [3]term.Column // by kind
	work    int            // in operations on one number
}

// maxLevel ends the enumeration where a tiny sample atoms little to find.
const maxLevel = 24

func newBank(rows []*table.Row, atoms []*term.Term, kind term.Kind, e effort, memory *store) *bank {
	memory.reset()
	b := &bank{kind: kind, effort: e, rows: rows, store: memory}
	for kind := range b.levels {
		b.levels[kind] = make([][]*entry, maxLevel)
		b.scratch[kind] = term.NewColumn(term.Kind(kind), len(rows))
	}
	for i, row := range rows {
		b.answers = append(b.answers, row.Answer)
		b.all[i/64] |= 1 << (i % 64)
	}
	for b.level = 1; b.level < maxLevel; b.level++ {
		for _, atom := range atoms {
			if atom.Cost == b.level && (e.features != plain || atom.Cost <= plainCost) {
				b.add(atom.Kind, atom.Eval(rows), func() *term.Term { return atom })
			}
		}
		if !b.eachGroup(b.level, b.extend) {
			break
		}
	}
	b.finish()
	return b
}

func isFold(f *term.Feature) bool { return slices.Contains(term.Folds, f) }

// finish takes the terms that the enumeration has not built on one step further,
// since a list is no answer until it is folded, and a parity decides many games.
func (b *bank) finish() {
	features := term.Folds
	if b.kind == term.Truth {
		features = append(slices.Clip(features), term.Even)
	}
	for _, f := range features {
		for _, level := range b.levels[f.Operands[0]][max(b.level-f.Cost, 0) : maxLevel-f.Cost] {
			for _, x := range level {
				b.try(f, x, x)
			}
		}
	}
}

// eachGroup visits each feature with all operands that bring it to this cost,
// until visit returns false. For a feature of one operand, ys is nil.
func (b *bank) eachGroup(cost int, visit func(f *term.Feature, xs, ys []*entry) bool) bool {
	for _, f := range term.Vocabulary {
		if !b.effort.features.has(f) {
			continue
		}
		rest, levels := cost-f.Cost, b.levels[f.Operands[0]]
		if len(f.Operands) == 1 && rest > 0 && !visit(f, levels[rest], nil) {
			return false
		}
		for first := rest - 1; len(f.Operands) == 2 && first > 0 && (!f.Symmetric() || 2*first >= rest); first-- {
			if ys := b.levels[f.Operands[1]][rest-first]; len(ys) > 0 && !visit(f, levels[first], ys) {
				return false
			}
		}
	}
	return true
}

func (b *bank) extend(f *term.Feature, xs, ys []*entry) bool {
	for i, x := range xs {
		switch {
		case b.work > b.effort.work:
			return false
		case b.work > b.effort.work/4 && f.Result == term.Truth && b.kind == term.Number: // mere conditions get a quarter of the work
			return true
		case ys == nil:
			b.try(f, x, x)
		case f.Symmetric() && xs[0] == ys[0]:
			b.tryEach(f, x, ys[i:])
		default:
			b.tryEach(f, x, ys)
		}
	}
	return true
}

func (b *bank) tryEach(f *term.Feature, x *entry, ys []*entry) {
	for _, y := range ys {
		b.try(f, x, y)
	}
}

// Work, beside one unit for each number that a feature reads.
const (
	entryWork = 100 // to look a column up and keep it
	listWork  = 40  // to make one list
)

func (b *bank) try(f *term.Feature, x, y *entry) {
	if x.IsConstant() && y.IsConstant() || !f.Admits(x.Interval, y.Interval) {
		return
	}
	build := func() *term.Term { return apply(f, x, y) }
	b.work += entryWork
	switch {
	case f == term.And:
		b.addTruth(x.mask.and(&y.mask), build)
		return
	case f == term.Alike:
		unlike := x.mask.xor(&y.mask)
		b.addTruth(unlike.xor(&b.all), build)
		return
	case x.Kind == term.Truth:
		x = &entry{Term: x.Term, Column: x.Eval(b.rows)}
	}
	b.work += len(b.rows)
	for _, list := range x.Lists {
		b.work += len(list)
	}
	if f.Result == term.List {
		b.work += listWork * len(b.rows)
	}
	f.Apply(&b.scratch[f.Result], &x.Column, &y.Column)
	b.add(f.Result, b.scratch[f.Result], build)
}

// apply returns f of x and y, or of x alone.
func apply(f *term.Feature, x, y *entry) *term.Term {
	return term.New(f, []*term.Term{x.Term, y.Term}[:len(f.Operands)]...)
}

func (b *bank) add(kind term.Kind, values term.Column, build func() *term.Term) {
	switch {
	case kind == term.Truth:
		b.addTruth(maskOf(values.Numbers), build)
	case kind == term.Number && b.store.isNew(hash(values.Numbers)):
		b.keep(&entry{Term: build(), Column: term.Column{Numbers: b.store.copyOf(values.Numbers)}})
	case kind == term.List && b.store.isNew(hashLists(values.Lists)):
		b.keep(&entry{Term: build(), Column: term.Column{Lists: append([][]int64(nil), values.Lists...)}})
	}
}

// addTruth keeps a truth and its opposite together.
func (b *bank) addTruth(m mask, build func() *term.Term) {
	opposite := m.xor(&b.all)
	key := &m
	if m[0]&1 == 1 {
		key = &opposite
	}
	if *key != (mask{}) && b.store.isNew(mix(mix(mix(mix(key[0])+key[1])+key[2])+key[3])) {
		t := build()
		b.keep(&entry{Term: t, mask: m})
		b.keep(&entry{Term: term.Not(t), mask: opposite})
	}
}

func (b *bank) keep(e *entry) {
	b.entries[e.Kind] = append(b.entries[e.Kind], e)
	b.levels[e.Kind][e.Cost] = append(b.levels[e.Kind][e.Cost], e)
}
