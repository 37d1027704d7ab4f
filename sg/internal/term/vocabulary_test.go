//go:build go1.22

package term

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"math/rand"
	"slices"
	"testing"

	"github.com/impartial/impartial/sg/internal/table"
)

func TestNumberHelpersMatchExactArithmetic(t *testing.T) {
	numbers := []int64{math.MaxInt64, 3215031751, 3825123056546413051, 3037000499 * 3037000499, 1<<61 - 1, 1 << 62}
	fibonacci := map[int64]bool{}
	for a, b := int64(0), int64(1); a >= 0; a, b = b, a+b { // where n*phi is nearest to an integer
		fibonacci[a], numbers = true, append(numbers, a, a+1, max(a-1, 0))
	}
	random := rand.New(rand.NewSource(1))
	for n := range int64(2000) {
		root := random.Int63n(3e9) + 1
		numbers = append(numbers, n, random.Int63()>>random.Intn(63), root*root-n%2)
	}
	for _, n := range numbers {
		exact := big.NewInt(n)
		root, twos := new(big.Int).Sqrt(exact).Int64(), exact.TrailingZeroBits()
		phi := new(big.Int).Mul(exact, exact)
		phi.Sqrt(phi.Mul(phi, big.NewInt(5))).Add(phi, exact).Rsh(phi, 1)
		got := [...]any{isPrime(n), squareRoot(n), isSquare(n), isFibonacci(n), timesPhi(n), trailingZeros(n), oddPart(n) * lowestBit(n),
			isPowerOfTwo(n), highestBit(n) <= n && n/2 < max(highestBit(n), 1), gcd(n, -720720)}
		want := [...]any{exact.ProbablyPrime(0), root, root*root == n, fibonacci[n], int64(phi.Uint64()), int64(twos), n,
			exact.BitLen() == int(twos)+1, true, new(big.Int).GCD(nil, nil, exact, big.NewInt(720720)).Int64()}
		if got != want {
			t.Errorf("%d: got %v, want %v", n, got, want)
		}
	}
}

func TestFactorsMatchASieve(t *testing.T) {
	const size = 300_000
	least, count := make([]int64, size), make([]int64, size)
	for n := int64(2); n < size; n++ {
		for multiple := n; (least[n] == 0 || least[n] == n) && multiple < size; multiple += n {
			least[multiple] = cmp.Or(least[multiple], n)
		}
		count[n] = 1 + count[n/least[n]]
		if leastPrimeFactor(n) != least[n] || primeFactorCount(n) != count[n] {
			t.Fatalf("%d has the least factor %d, and %d in all", n, leastPrimeFactor(n), primeFactorCount(n))
		}
	}
	for p := int64(2); p < 4000; p++ { // what trial division leaves
		for _, q := range []int64{p, 4001, 999_983} {
			if least[p] == p && (leastPrimeFactor(p*q) != p || primeFactorCount(p*p*q) != 3) {
				t.Fatalf("%d * %d has the least factor %d", p, q, leastPrimeFactor(p*q))
			}
		}
	}
	if got := fmt.Sprint(leastPrimeFactor(1), primeFactorCount(0), decimalDigits(0), decimalDigits(-907)); got != "1 0 [0] [7 0 9]" {
		t.Errorf("got %s", got)
	}
}

func TestListFeaturesOnOneList(t *testing.T) {
	// x is 3 1 1 4 2 6 1 4, and y is 1 or the list 1 2.
	want := map[string]string{
		"int64(len(x))": "8", "sumOf(x)": "22", "xorOf(x)": "6", "minOf(x)": "1", "maxOf(x)": "6", "firstOf(x)": "3", "lastOf(x)": "4",
		"countOf(x, y)": "3", "countOdd(x)": "4", "countUpTo(x, y)": "3", "risingRun(x)": "1", "greedyShare(x)": "13", "countAbove(x, y)": "5", "placeOf(x, y)": "1",
		"placeAbove(x, y)": "0", "firstMissing(x, y)": "5", "alternatingSum(x)": "-8", "gcdOf(x)": "1", "lowerMedian(x)": "2",
		"upperMedian(x)": "3", "secondLargest(x)": "4", "secondSmallest(x)": "1", "inversions(x)": "9",
		"itemAt(x, y)": "1", "allPaired(x)": "false", "equalLists(x, y)": "false", "isPalindrome(x)": "false",
		"ascending(x)": "[1 1 1 2 3 4 4 6]", "descending(x)": "[6 4 4 3 2 1 1 1]", "reversed(x)": "[4 1 6 2 4 1 1 3]",
		"evenPlaces(x)": "[3 1 2 1]", "oddPlaces(x)": "[1 4 6 4]", "distinct(x)": "[1 2 3 4 6]", "unpaired(x)": "[1 2 3 6]",
		"differences(x)": "[-2 0 3 -2 4 -5 3]", "rises(x)": "[3 -2 0 3 -2 4 -5 3]", "runLengths(x)": "[1 2 1 1 1 1 1]",
		"runsOf(x, y)": "[2 1]", "placesOf(x, y)": "[2 3 7]", "frequencies(x)": "[3 1 1 2 1]",
		"alternateFromLast(x)": "[4 6 4 1]", "gapsOf(x)": "[2 -3 -1 2 -3 3 -6 2]", "bitCounts(x)": "[4 3 3]", "valuesAbove(x, y)": "[3 4 2 6 4]",
		"withoutFirst(x)": "[1 1 4 2 6 1 4]", "withoutLast(x)": "[3 1 1 4 2 6 1]", "prefixSums(x)": "[3 4 5 9 11 17 18 22]",
	}
	for _, f := range Vocabulary {
		if f.Operands[0] != List || f.Scalar != nil {
			continue
		}
		got := f.Result.Spell(apply(f, table.Value{List: []int64{3, 1, 1, 4, 2, 6, 1, 4}}, table.Value{Number: 1, List: []int64{1, 2}}))
		if got != want[f.Go] {
			t.Errorf("%s = %s, want %q", f.Go, got, want[f.Go])
		}
	}
	if list := []int64{2, 5, 5, 2}; !allPaired(list) || !isPalindrome(list) || risingRun(list) != 2 || equalLists(list, list[:3]) {
		t.Errorf("a test fails on %v", list)
	}
}

func TestAListOfIntsKeepsItsValues(t *testing.T) {
	if got := toInt64s([]int{3, -1, math.MinInt}); !slices.Equal(got, []int64{3, -1, math.MinInt}) {
		t.Errorf("got %v", got)
	}
}

func TestTextBecomesTheListThatARowHolds(t *testing.T) {
	if text := "a堆"; !slices.Equal(lettersOf(text), apply(letters, table.TextValue(text), table.Value{}).List) {
		t.Errorf("the letters of %s are %v", text, lettersOf(text))
	}
	if text := "907"; !slices.Equal(digitsOf(text), apply(digits, table.TextValue(text), table.Value{}).List) {
		t.Errorf("the digits of %s are %v", text, digitsOf(text))
	}
}

func apply(f *Feature, x, y table.Value) table.Value {
	column := func(v table.Value) *Column { return &Column{[]int64{v.Number}, [][]int64{v.List}} }
	out := column(table.Value{})
	f.Apply(out, column(x), column(y))
	return table.Value{Number: out.Numbers[0], List: out.Lists[0]}
}

// TestBoundsHold also shows that no feature panics or changes a list.
func TestBoundsHold(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	ends := []int64{-4e18, -1e9, -7, -1, 0, 1, 2, 7, 1e9, 1e18, 4e18}
	operand := func(kind Kind) (interval Interval, value table.Value) {
		a, b := ends[random.Intn(len(ends))], ends[random.Intn(len(ends))]
		low, high := min(a, b), max(a, b)
		draw := func() int64 { return []int64{low, high, low + random.Int63n(high-low+1)}[random.Intn(3)] }
		if kind != List {
			return Interval{Low: float64(low), High: float64(high)}, table.Value{Number: draw()}
		}
		for range random.Intn(6) {
			value.List = append(value.List, draw())
		}
		return Interval{Low: float64(low), High: float64(high), Filled: len(value.List) > 0, Longest: 5}, value
	}
	for _, f := range Vocabulary {
		admitted := 0
		for range 500 {
			xInterval, x := operand(f.Operands[0])
			yInterval, y := xInterval, x
			if len(f.Operands) == 2 {
				yInterval, y = operand(f.Operands[1])
			}
			if !f.Admits(xInterval, yInterval) {
				continue
			}
			admitted++
			before := fmt.Sprint(x, y)
			result := newInput(0, f.Result, f.bounds(xInterval, yInterval))
			if got := apply(f, x, y); !result.admits(got) || fmt.Sprint(x, y) != before {
				t.Fatalf("%s of %s within %v and %v is %v, with bounds %v", f.Go, before, xInterval, yInterval, got, result.Interval)
			}
		}
		if admitted == 0 {
			t.Errorf("%s admits nothing", f.Go)
		}
	}
}

func TestTricksAreNotAdmitted(t *testing.T) {
	in := Inputs(read("n s answer\n1 'a' 0"), 1e9)
	n, letter := in[0], of("firstOf", in[1])
	bit, width := New(Modulo, n, number(2)), of("bitLength", n)
	for _, trick := range []*Term{
		of("x ^ y", width, n), of("x ^ y", bit, number(1)), of("onesCount", bit, bit), New(Equal, bit, n), New(Plus, letter, letter), New(Less, letter, n),
	} {
		if trick.Feature.Admits(trick.Operands[0].Interval, trick.Operands[1].Interval) {
			t.Errorf("%s is admitted", trick.key())
		}
	}
}

func TestEveryHelperIsUsed(t *testing.T) {
	p := &printer{Formula: &Formula{Table: everyKind()}, File: NewFile(), params: []string{"x", "y"}}
	p.use("toInt64s")
	for _, f := range append(slices.Clone(Vocabulary), letters, digits) {
		var operands []*Term
		for i, kind := range f.Operands {
			operands = append(operands, newInput(i, kind, Interval{}))
		}
		p.text(combine(f, f.Result, operands...))
	}
	for name := range helpers() {
		if !slices.Contains(p.helpers, name) {
			t.Errorf("no feature uses %s", name)
		}
	}
}
