package std_test

import (
	"cmp"
	"container/heap"
	"container/list"
	"fmt"
	"slices"
	"sort"
	"testing"

	ourcmp "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/cmp"
	ourheap "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/container/heap"
	ourlist "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/container/list"
	ourslices "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/slices"
	oursort "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/sort"
	oursync "github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/sync"
)

func TestSlices(t *testing.T) {
	s := newSource(textPieces...)
	s.samePairs(t,
		ourcmp.Less[float64], cmp.Less[float64],
		ourcmp.Compare[float64], cmp.Compare[float64],
		ourslices.Sort[[]int], slices.Sort[[]int],
		ourslices.IsSorted[[]int], slices.IsSorted[[]int],
		ourslices.BinarySearch[[]int], slices.BinarySearch[[]int],
		ourslices.Compare[[]int], slices.Compare[[]int],
		ourslices.Min[[]int], slices.Min[[]int],
		ourslices.Max[[]int], slices.Max[[]int],
		ourslices.Contains[[]int], slices.Contains[[]int],
		ourslices.ContainsFunc[[]int], slices.ContainsFunc[[]int],
		ourslices.Index[[]int], slices.Index[[]int],
		ourslices.IndexFunc[[]int], slices.IndexFunc[[]int],
		ourslices.Equal[[]int], slices.Equal[[]int],
		ourslices.Reverse[[]int], slices.Reverse[[]int],
		ourslices.Clone[[]int], slices.Clone[[]int],
		ourslices.Grow[[]int], slices.Grow[[]int],
		ourslices.Delete[[]int], slices.Delete[[]int],
		ourslices.Compact[[]int], slices.Compact[[]int],
	)
	for round := 0; round < 500; round++ {
		sameCall(t, ourcmp.Or[int], cmp.Or[int], s.Intn(2), s.Intn(3))
		sameCall(t, ourslices.Insert[[]int], slices.Insert[[]int], s.Perm(s.Intn(4)), s.Intn(5), 7, 8)
	}
	x := append(make([]int, 0, 9), 1, 2, 3)
	if got := fmt.Sprint(ourslices.Insert(x, 0, x[1:]...)); got != "[2 3 1 2 3]" {
		t.Errorf("inserting a part of the slice gives %s", got)
	}
}

func TestSort(t *testing.T) {
	s := newSource(textPieces...)
	s.samePairs(t,
		oursort.Ints, sort.Ints,
		oursort.Strings, sort.Strings,
		oursort.IntsAreSorted, sort.IntsAreSorted,
		oursort.Search, sort.Search,
		oursort.SearchInts, sort.SearchInts,
		oursort.SearchStrings, sort.SearchStrings,
		func(x []int) { oursort.Sort(oursort.Reverse(oursort.IntSlice(x))) },
		func(x []int) { sort.Sort(sort.Reverse(sort.IntSlice(x))) },
		func(x []string) { oursort.Sort(oursort.StringSlice(x)) }, sort.Strings,
	)
	for round := 0; round < 300; round++ {
		floats := make([]float64, s.Intn(40))
		for i := range floats {
			floats[i] = s.float() + 0 // no -0, which equals 0
		}
		sameCall(t, oursort.Float64s, sort.Float64s, floats)
		sameCall(t, ourslices.Sort[[]float64], sort.Float64s, floats)
		sameCall(t, func(x []float64) { oursort.Sort(oursort.Float64Slice(x)) }, sort.Float64s, floats)
		sameCall(t, oursort.SearchFloat64s, sort.SearchFloat64s, floats, s.float())
	}
}

// byTens holds numbers that are equal if their tens are.
type byTens []int

func (x byTens) Len() int           { return len(x) }
func (x byTens) Less(i, j int) bool { return x[i]/10 < x[j]/10 }
func (x byTens) Swap(i, j int)      { x[i], x[j] = x[j], x[i] }
func (x *byTens) Push(value any)    { *x = append(*x, value.(int)) }

func (x *byTens) Pop() (last any) {
	*x, last = (*x)[:len(*x)-1], (*x)[len(*x)-1]
	return last
}

func TestSortsAreStable(t *testing.T) {
	s := newSource()
	for n := 0; n < 200; n++ {
		for _, ours := range []func(byTens){
			func(x byTens) { oursort.Stable(x) },
			func(x byTens) { oursort.Slice(x, x.Less) },
			func(x byTens) { oursort.SliceStable(x, x.Less) },
			func(x byTens) { ourslices.SortStableFunc(x, func(a, b int) int { return a/10 - b/10 }) },
		} {
			sameCall(t, ours, func(x byTens) { sort.Stable(x) }, byTens(s.Perm(n)))
		}
	}
}

func TestHeap(t *testing.T) {
	s := newSource()
	ours := byTens(s.Perm(50))
	real := slices.Clone(ours)
	ourheap.Init(&ours)
	heap.Init(&real)
	for round := 0; round < rounds(200); round++ {
		value, at := s.Intn(100), s.Intn(len(real))
		switch round % 5 {
		case 0:
			ours[at], real[at] = value, value
			ourheap.Fix(&ours, at)
			heap.Fix(&real, at)
		case 1:
			sameCall(t, func() any { return ourheap.Pop(&ours) }, func() any { return heap.Pop(&real) })
		case 2:
			sameCall(t, func() any { return ourheap.Remove(&ours, at) }, func() any { return heap.Remove(&real, at) })
		default:
			ourheap.Push(&ours, value)
			heap.Push(&real, value)
		}
		if !slices.Equal(ours, real) {
			t.Fatalf("round %d: got %v, want %v", round, ours, real)
		}
	}
}

type linked[E any] interface {
	Len() int
	Front() E
	Back() E
	PushFront(any) E
	PushBack(any) E
	InsertBefore(any, E) E
	InsertAfter(any, E) E
	Remove(E) any
}

// listHistory changes a list at random, and logs each element's neighbours.
func listHistory[E interface {
	comparable
	Next() E
	Prev() E
}](l linked[E]) (log string) {
	s := newSource()
	var none E
	made := []E{l.PushBack(0)}
	for value := 1; value < 200; value++ {
		mark, e := pick(s, made...), none
		switch s.Intn(7) {
		case 0:
			e = l.PushFront(value)
		case 1:
			e = l.PushBack(value)
		case 2:
			e = l.InsertBefore(value, mark)
		case 3:
			e = l.InsertAfter(value, mark)
		default:
			log += fmt.Sprintln(l.Remove(mark))
		}
		if e != none {
			made = append(made, e)
		}
		for _, e := range []E{l.Front(), l.Back(), mark.Prev(), mark.Next()} {
			log += fmt.Sprintln(l.Len(), slices.Index(made, e))
		}
	}
	return log
}

func TestList(t *testing.T) {
	if listHistory[*ourlist.Element](ourlist.New()) != listHistory[*list.Element](list.New()) {
		t.Error("the lists differ")
	}
}

func TestOnce(t *testing.T) {
	var once oursync.Once
	calls := 0
	once.Do(func() { calls++ })
	once.Do(func() { calls++ })
	if calls != 1 {
		t.Errorf("%d calls", calls)
	}
}
