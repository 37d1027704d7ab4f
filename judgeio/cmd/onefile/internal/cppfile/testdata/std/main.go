//go:build go1.22

// The packages under std are tested as Go. This program shows that they
// translate, and that C++ rounds as they expect.
package main

import (
	"bufio"
	"bytes"
	"cmp"
	"container/heap"
	"container/list"
	"encoding/binary"
	"fmt"
	"io"
	"io/ioutil"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

var state uint64 = 1

func random() uint64 {
	state = state*6364136223846793005 + 1442695040888963407
	return state ^ state>>32
}

func below(n int) int { return int(random() % uint64(n)) }

func text(most int) (s string) {
	for n := below(most + 1); n > 0; n-- {
		s += []string{"a", "b", "ab", " ", "\n", "é", "\x80"}[below(7)]
	}
	return s
}

func float() float64 {
	small := float64(below(2000)-1000) / 8
	return []float64{small, small / 7, math.Float64frombits(random()), math.Float64frombits(random() >> 11), math.Inf(below(3) - 1), math.NaN()}[below(6)]
}

func floats(x, y float64) {
	fmt.Println(math.Abs(x), math.Sqrt(x), math.Floor(x), math.Ceil(x), math.Trunc(x), math.Round(x), math.Mod(x, y), math.Max(x, y), math.Min(x, y))
	fmt.Println(math.Hypot(x, y), math.Pow(x, 0.5), math.Pow(x, float64(below(9)-4)), math.Pow(x, -float64(below(400))), math.IsInf(x, 0), math.IsNaN(x))
	precision := below(22) - 1
	for _, s := range []string{strconv.FormatFloat(x, 'e', precision, 64), strconv.FormatFloat(x, 'f', precision, 64), strconv.FormatFloat(x, 'G', precision, 64)} {
		back, err := strconv.ParseFloat(s, 64)
		fmt.Println(s, back, err)
	}
}

func integers(x, y uint64) {
	fmt.Println(bits.Len(uint(x)), bits.LeadingZeros32(uint32(x)), bits.TrailingZeros(uint(x)), bits.OnesCount(uint(x)), bits.Reverse32(uint32(x)), bits.RotateLeft64(x, -3))
	hi, lo := bits.Mul64(x, y)
	fmt.Println(hi, lo, bits.Rem64(hi, lo, y/3+1))
	fmt.Println(bits.Sub64(x, y, 1))
	base := 2 + below(35)
	fmt.Println(strconv.ParseInt(strconv.FormatUint(x, base), base, 64))
	fmt.Println(strconv.Atoi(strconv.Itoa(-int(x))))
	word := make([]byte, 8)
	binary.LittleEndian.PutUint64(word, x)
	fmt.Println(binary.LittleEndian.Uint64(word), binary.BigEndian.Uint64(word))
	a, _ := new(big.Int).SetString(fmt.Sprint(x, "", y), 10)
	b := big.NewInt(int64(y))
	fmt.Println(a.Cmp(b), b.Int64(), new(big.Int).Mul(a, b), new(big.Int).Sub(b, a), new(big.Int).Abs(b))
}

func texts(s, part string) {
	fmt.Println(strings.Index(s, part), strings.LastIndex(s, part), strings.Count(s, part), strings.ContainsAny(s, part), strings.Compare(s, part))
	fmt.Println(strings.Join(strings.Split(s, part), "|"), strings.Fields(s), strings.ReplaceAll(s, part, "-"), strings.Repeat(part, 3))
	fmt.Println(strings.Trim(s, part), strings.TrimSpace(s), strings.TrimSuffix(strings.TrimPrefix(s, part), part), strings.ToUpper("a1Z"), unicode.IsLetter('x'))
	fmt.Println(strings.Cut(s, part))
	fmt.Println(utf8.Valid([]byte(s)), utf8.FullRune([]byte(s)), utf8.RuneCountInString(s), bytes.Contains([]byte(s), []byte(part)), bytes.IndexByte([]byte(s), ' '))

	var buffer bytes.Buffer
	var builder strings.Builder
	out := bufio.NewWriterSize(&builder, 5)
	words := bufio.NewScanner(strings.NewReader(s))
	for words.Split(bufio.ScanWords); words.Scan(); out.WriteRune('é') {
		out.WriteString(words.Text())
		buffer.Write(words.Bytes())
	}
	io.WriteString(&buffer, builder.String())
	fmt.Println(buffer.String())
	in := bufio.NewReaderSize(strings.NewReader(s), 16)
	fmt.Println(in.ReadLine())
	fmt.Println(in.ReadString(' '))
	fmt.Println(ioutil.ReadAll(in))
}

type queue struct{ sort.IntSlice }

func (q *queue) Push(value any) { q.IntSlice = append(q.IntSlice, value.(int)) }

func (q *queue) Pop() (last any) {
	q.IntSlice, last = q.IntSlice[:q.Len()-1], q.IntSlice[q.Len()-1]
	return last
}

func orders(n int) {
	x, names, q, l := make([]int, n), make([]string, n), &queue{}, list.New()
	for i := range x {
		x[i], names[i] = below(50), text(2)
		heap.Push(q, x[i])
		l.PushFront(x[i])
	}
	fmt.Println(slices.Min(x), slices.Max(x), slices.Index(x, 7), heap.Pop(q), q.IntSlice, l.Remove(l.Back()))
	sort.SliceStable(x, func(i, j int) bool { return x[i]%5 < x[j]%5 })
	fmt.Println(x)
	slices.SortFunc(x, func(a, b int) int { return cmp.Or(cmp.Compare(a%3, b%3), b-a) })
	fmt.Println(x)
	sort.Sort(sort.Reverse(sort.IntSlice(x)))
	fmt.Println(x, slices.Insert(slices.Delete(slices.Clone(x), 0, 1), 0, 8, 9))
	sort.Ints(x)
	sort.Strings(names)
	reals := []float64{float(), float(), float()}
	sort.Float64s(reals)
	fmt.Println(sort.SearchInts(x, 20), slices.Compact(x), names, reals)
}

func main() {
	var once sync.Once
	for round := 0; round < 500; round++ {
		once.Do(func() { fmt.Println(math.MaxInt, math.Pi, bits.UintSize) })
		floats(float(), float())
		integers(random()>>below(65), random())
		texts(text(20), text(2))
		orders(1 + below(40))
	}
}
