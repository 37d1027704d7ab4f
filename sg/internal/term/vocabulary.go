//go:build go1.22

package term

// Vocabulary is all that a formula is made of, but for constants, choices and
// tables. Of two terms with the same cost and values, the earlier feature wins.
var Vocabulary = append(basicFeatures, lifted(basicFeatures)...)

var basicFeatures = []*Feature{
	// Numbers.
	feature("added", 2, "x + y", func(x, y int64) int64 { return x + y }, sumOfTwo, symmetric),
	feature("difference", 2, "x - y", func(x, y int64) int64 { return x - y }, difference),
	feature("next", 2, "x + 1", func(x int64) int64 { return x + 1 }, shiftedBy(1)),
	feature("previous", 2, "x - 1", func(x int64) int64 { return x - 1 }, shiftedBy(-1)),
	feature("rest", 2, "x % y", func(x, y int64) int64 { return x % y }, remainder, dividing),
	feature("parity", 2, "x % 2", func(x int64) int64 { return x % 2 }, parity),
	feature("half", 2, "x / 2", func(x int64) int64 { return x / 2 }, halved),
	feature("half", 3, "(x + 1) / 2", func(x int64) int64 { return (x + 1) / 2 }, halvedUp),
	feature("quotient", 3, "x / y", func(x, y int64) int64 { return x / y }, quotient, dividing),
	feature("product", 3, "x * y", func(x, y int64) int64 { return x * y }, product, symmetric),
	feature("low", 3, "smaller(x, y)", smaller, lesser, symmetric),
	feature("high", 3, "larger(x, y)", larger, greater, symmetric),
	feature("gap", 3, "distance(x, y)", distance, apart, symmetric),
	feature("mixed", 3, "x ^ y", func(x, y int64) int64 { return x ^ y }, xor, symmetric),
	feature("shared", 4, "x & y", func(x, y int64) int64 { return x & y }, bitwise, symmetric, ofLarge),
	feature("joined", 4, "x | y", func(x, y int64) int64 { return x | y }, bitwise, symmetric, ofLarge),
	feature("shifted", 4, "x >> y", func(x, y int64) int64 { return x >> uint64(y) }, shifted, ofLarge),
	feature("divisor", 4, "gcd(x, y)", gcd, commonDivisor, symmetric, ofLarge),
	feature("size", 4, "absolute(x)", absolute, size),
	feature("twos", 3, "trailingZeros(x)", trailingZeros, within(0, 64), ofLarge),
	feature("odd", 4, "oddPart(x)", oddPart, factor, ofLarge),
	feature("lowest", 4, "lowestBit(x)", lowestBit, factor, ofLarge),
	feature("highest", 4, "highestBit(x)", highestBit, highBit, ofLarge),
	feature("width", 4, "bitLength(x)", bitLength, within(0, 64), ofLarge),
	feature("ones", 4, "onesCount(x)", onesCount, within(0, 64), ofLarge),
	feature("root", 4, "squareRoot(x)", squareRoot, root, ofLarge),
	feature("golden", 4, "timesPhi(x)", timesPhi, golden, ofLarge),
	feature("factor", 4, "leastPrimeFactor(x)", leastPrimeFactor, primeFactor, ofLarge),
	feature("factors", 4, "primeFactorCount(x)", primeFactorCount, factorCount, ofLarge),
	feature("extra", 3, "oneIf(x)", oneIf, within(0, 1)),

	// Tests of numbers. Their opposites are free.
	feature("equal", 1, "x == y", func(x, y int64) bool { return x == y }, truth, symmetric, ofLetters, compares),
	feature("less", 1, "x < y", func(x, y int64) bool { return x < y }, truth, ofLetters, compares),
	feature("even", 2, "x%2 == 0", func(x int64) bool { return x%2 == 0 }, truth),
	feature("divides", 2, "x%y == 0", func(x, y int64) bool { return x%y == 0 }, divisible, dividing),
	feature("power", 3, "isPowerOfTwo(x)", isPowerOfTwo, truth, ofLarge),
	feature("prime", 4, "isPrime(x)", isPrime, truth, ofLarge),
	feature("square", 4, "isSquare(x)", isSquare, truth, ofLarge),
	feature("fibonacci", 4, "isFibonacci(x)", isFibonacci, truth, ofLarge),
	feature("both", 1, "x && y", func(x, y bool) bool { return x && y }, truth, symmetric),
	feature("alike", 3, "x == y", func(x, y bool) bool { return x == y }, truth, symmetric),

	// Numbers from lists and text.
	feature("length", 1, "int64(len(x))", func(x []int64) int64 { return int64(len(x)) }, length, ofLetters),
	feature("sum", 2, "sumOf(x)", sumOf, sumOfAll),
	feature("xor", 2, "xorOf(x)", xorOf, bitwiseOfAll),
	feature("least", 2, "minOf(x)", minOf, oneItem, ofLetters),
	feature("most", 2, "maxOf(x)", maxOf, oneItem, ofLetters),
	feature("first", 2, "firstOf(x)", firstOf, oneItem, ofLetters),
	feature("last", 2, "lastOf(x)", lastOf, oneItem, ofLetters),
	feature("count", 2, "countOf(x, y)", countOf, count, ofLetters),
	feature("odds", 2, "countOdd(x)", countOdd, count),
	feature("above", 3, "countAbove(x, y)", countAbove, count, ofLetters),
	feature("within", 3, "countUpTo(x, y)", countUpTo, count, ofLetters),
	feature("rise", 3, "risingRun(x)", risingRun, count, ofLetters),
	feature("share", 3, "greedyShare(x)", greedyShare, share),
	feature("place", 3, "placeOf(x, y)", placeOf, count, ofLetters),
	feature("place", 3, "placeAbove(x, y)", placeAbove, count, ofLetters),
	feature("missing", 3, "firstMissing(x, y)", firstMissing, missing),
	feature("balance", 4, "alternatingSum(x)", alternatingSum, signedSumOfAll),
	feature("divisor", 3, "gcdOf(x)", gcdOf, factorOfAll),
	feature("median", 4, "lowerMedian(x)", lowerMedian, oneItem),
	feature("median", 4, "upperMedian(x)", upperMedian, oneItem),
	feature("second", 4, "secondLargest(x)", secondLargest, itemOrZero),
	feature("second", 4, "secondSmallest(x)", secondSmallest, itemOrZero),
	feature("swaps", 4, "inversions(x)", inversions, pairs, ofLetters),
	feature("item", 4, "itemAt(x, y)", itemAt, itemOrZero),

	// Tests of lists and text.
	feature("paired", 3, "allPaired(x)", allPaired, truth, ofLetters),
	feature("same", 3, "equalLists(x, y)", equalLists, truth, symmetric, ofLetters),
	feature("palindrome", 4, "isPalindrome(x)", isPalindrome, truth, ofLetters),

	// Lists from lists and text.
	feature("sorted", 3, "ascending(x)", ascending, sameValues, ofLetters),
	feature("sorted", 3, "descending(x)", descending, sameValues, ofLetters),
	feature("backwards", 3, "reversed(x)", reversed, sameValues, ofLetters),
	feature("alternate", 2, "evenPlaces(x)", evenPlaces, sameValues, ofLetters),
	feature("alternate", 2, "oddPlaces(x)", oddPlaces, someValues, ofLetters),
	feature("alternate", 3, "alternateFromLast(x)", alternateFromLast, sameValues, ofLetters),
	feature("values", 3, "distinct(x)", distinct, sameValues, ofLetters),
	feature("singles", 3, "unpaired(x)", unpaired, someValues, ofLetters),
	feature("steps", 3, "differences(x)", differences, steps),
	feature("steps", 4, "rises(x)", rises, steps),
	feature("gaps", 3, "gapsOf(x)", gapsOf, gaps),
	feature("runs", 3, "runLengths(x)", runLengths, count, ofLetters),
	feature("runs", 3, "runsOf(x, y)", runsOf, count, ofLetters),
	feature("places", 3, "placesOf(x, y)", placesOf, count, ofLetters),
	feature("counts", 3, "frequencies(x)", frequencies, count, ofLetters),
	feature("large", 4, "valuesAbove(x, y)", valuesAbove, someValues),
	feature("tail", 4, "withoutFirst(x)", withoutFirst, someValues, ofLetters),
	feature("head", 4, "withoutLast(x)", withoutLast, someValues, ofLetters),
	feature("sums", 4, "prefixSums(x)", prefixSums, sumOfAll),
	feature("columns", 4, "bitCounts(x)", bitCounts, perBit, ofLarge),
	feature("digits", 4, "decimalDigits(x)", decimalDigits, decimal, ofLarge),
}

// The features that the search and the printer name.
var (
	Plus, Minus, Times, Modulo = named("added"), named("difference"), named("product"), named("rest")
	Equal, Less, And, Alike    = named("equal"), named("less"), named("both"), named("alike")
	Xor                        = named("mixed")
	Even                       = named("even")
	Folds                      = []*Feature{named("sum"), named("xor"), named("most"), named("least")}
	oneIfTrue                  = named("extra")
	lengthOf                   = named("length")

	// These are no part of the enumeration.
	Or       = feature("either", And.Cost, "x || y", func(x, y bool) bool { return x || y }, truth, symmetric)
	Multiple = feature("multiple", 1, Times.Go, Times.Eval, product) // of y, by a constant x
	not      = feature("not", 0, "!x", func(x bool) bool { return !x }, truth)
	choice   = &Feature{Name: "choice", Cost: 1}
	lookup   = &Feature{Name: "entry", Cost: 3}
	constant = &Feature{Name: "constant"}
	input    = &Feature{Name: "input", Cost: 1}
	item     = &Feature{Name: "item"}
	derived  = &Feature{Name: "derived", Cost: 2}
)

// GCD is the vocabulary's greatest common divisor.
func GCD(a, b int64) int64 { return gcd(a, b) }
