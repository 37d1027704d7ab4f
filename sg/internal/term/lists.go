//go:build go1.22

package term

// These are copied into formulas, as those of numbers.go are. None changes its
// argument, and none takes more than n log n steps.

import "sort"

func toInt64s(list []int) []int64 {
	result := make([]int64, len(list))
	for i, x := range list {
		result[i] = int64(x)
	}
	return result
}

func lettersOf(text string) (list []int64) {
	for _, letter := range text {
		list = append(list, int64(letter))
	}
	return list
}

func digitsOf(text string) (list []int64) {
	for _, digit := range text {
		list = append(list, int64(digit-'0'))
	}
	return list
}

// itemAt returns list[i], or 0 if there is none.
func itemAt(list []int64, i int64) int64 {
	if i < 0 || i >= int64(len(list)) {
		return 0
	}
	return list[i]
}

func firstOf(list []int64) int64 {
	if len(list) == 0 {
		return 0
	}
	return list[0]
}

func lastOf(list []int64) int64 {
	if len(list) == 0 {
		return 0
	}
	return list[len(list)-1]
}

func sumOf(list []int64) (sum int64) {
	for _, x := range list {
		sum += x
	}
	return sum
}

// alternatingSum returns list[0] - list[1] + list[2] - ...
func alternatingSum(list []int64) (sum int64) {
	for i := len(list) - 1; i >= 0; i-- {
		sum = list[i] - sum
	}
	return sum
}

func xorOf(list []int64) (xor int64) {
	for _, x := range list {
		xor ^= x
	}
	return xor
}

func gcdOf(list []int64) (divisor int64) {
	for _, x := range list {
		divisor = gcd(divisor, x)
	}
	return divisor
}

func minOf(list []int64) (least int64) {
	for i, x := range list {
		if i == 0 || x < least {
			least = x
		}
	}
	return least
}

func maxOf(list []int64) (most int64) {
	for i, x := range list {
		if i == 0 || x > most {
			most = x
		}
	}
	return most
}

func secondSmallest(list []int64) int64 {
	return itemAt(ascending(list), 1)
}

func secondLargest(list []int64) int64 {
	return itemAt(ascending(list), int64(len(list))-2)
}

// lowerMedian returns the middle value, or the smaller of the middle two.
func lowerMedian(list []int64) int64 {
	return itemAt(ascending(list), int64(len(list)-1)/2)
}

// upperMedian returns the middle value, or the larger of the middle two.
func upperMedian(list []int64) int64 {
	return itemAt(ascending(list), int64(len(list))/2)
}

// firstMissing returns the first of from, from+1, ... that is not in the list.
func firstMissing(list []int64, from int64) int64 {
	for _, x := range ascending(list) {
		if x == from {
			from++
		}
	}
	return from
}

func countOf(list []int64, value int64) (count int64) {
	for _, x := range list {
		if x == value {
			count++
		}
	}
	return count
}

func countAbove(list []int64, limit int64) (count int64) {
	for _, x := range list {
		if x > limit {
			count++
		}
	}
	return count
}

func countOdd(list []int64) (count int64) {
	for _, x := range list {
		count += x & 1
	}
	return count
}

func countUpTo(list []int64, limit int64) int64 {
	return int64(len(list)) - countAbove(list, limit)
}

// risingRun returns for how many values from the first the list rises strictly.
func risingRun(list []int64) int64 {
	for i := 1; i < len(list); i++ {
		if list[i] <= list[i-1] {
			return int64(i)
		}
	}
	return int64(len(list))
}

// greedyShare returns what the first of two players gets, if each takes the largest in turn.
func greedyShare(list []int64) int64 {
	return sumOf(alternateFromLast(ascending(list)))
}

// placeOf returns the index of the first value, or the length if there is none.
func placeOf(list []int64, value int64) int64 {
	for i, x := range list {
		if x == value {
			return int64(i)
		}
	}
	return int64(len(list))
}

// placeAbove returns the first index with more than limit, or else the length.
func placeAbove(list []int64, limit int64) int64 {
	for i, x := range list {
		if x > limit {
			return int64(i)
		}
	}
	return int64(len(list))
}

// inversions returns how many pairs are out of order, with a Fenwick tree.
func inversions(list []int64) (count int64) {
	values := ascending(list)
	seen := make([]int64, len(list)+1)
	for _, x := range reversed(list) {
		rank := sort.Search(len(values), func(i int) bool { return values[i] >= x })
		for i := rank; i > 0; i -= i & -i {
			count += seen[i]
		}
		for i := rank + 1; i < len(seen); i += i & -i {
			seen[i]++
		}
	}
	return count
}

// allPaired reports whether each value occurs an even number of times.
func allPaired(list []int64) bool {
	return len(unpaired(list)) == 0
}

func isPalindrome(list []int64) bool {
	return equalLists(list, reversed(list))
}

func equalLists(a, b []int64) bool {
	same := len(a) == len(b)
	for i := 0; same && i < len(a); i++ {
		same = a[i] == b[i]
	}
	return same
}

func ascending(list []int64) []int64 {
	result := append([]int64(nil), list...)
	sort.Slice(result, func(i, j int) bool { return result[i] < result[j] })
	return result
}

func descending(list []int64) []int64 {
	return reversed(ascending(list))
}

func reversed(list []int64) []int64 {
	result := make([]int64, len(list))
	for i, x := range list {
		result[len(list)-1-i] = x
	}
	return result
}

func withoutFirst(list []int64) []int64 {
	if len(list) == 0 {
		return nil
	}
	return list[1:]
}

func withoutLast(list []int64) []int64 {
	if len(list) == 0 {
		return nil
	}
	return list[:len(list)-1]
}

// evenPlaces returns list[0], list[2], ...
func evenPlaces(list []int64) []int64 {
	result := make([]int64, (len(list)+1)/2)
	for i := range result {
		result[i] = list[2*i]
	}
	return result
}

// oddPlaces returns list[1], list[3], ...
func oddPlaces(list []int64) []int64 {
	return evenPlaces(withoutFirst(list))
}

// alternateFromLast returns the last value, the last but two, and so on.
func alternateFromLast(list []int64) []int64 {
	result := make([]int64, (len(list)+1)/2)
	for i := range result {
		result[i] = list[len(list)-1-2*i]
	}
	return result
}

// differences returns list[1]-list[0], list[2]-list[1], ...
func differences(list []int64) []int64 {
	return withoutFirst(rises(list))
}

// rises returns list[0], list[1]-list[0], list[2]-list[1], ...
func rises(list []int64) []int64 {
	result := append([]int64(nil), list...)
	for i := 1; i < len(list); i++ {
		result[i] -= list[i-1]
	}
	return result
}

// gapsOf returns the free cells before each piece, on cells counted from 1.
func gapsOf(list []int64) []int64 {
	result := rises(list)
	for i := range result {
		result[i]--
	}
	return result
}

// prefixSums returns list[0], list[0]+list[1], ...
func prefixSums(list []int64) []int64 {
	result := append([]int64(nil), list...)
	for i := 1; i < len(result); i++ {
		result[i] += result[i-1]
	}
	return result
}

func mapEach(list []int64, f func(int64) int64) []int64 {
	result := make([]int64, len(list))
	for i, x := range list {
		result[i] = f(x)
	}
	return result
}

// mapPairs returns f(a[0], b[0]), f(a[1], b[1]), ..., as far as both go.
func mapPairs(a, b []int64, f func(int64, int64) int64) []int64 {
	result := make([]int64, 0, len(a))
	for i := 0; i < len(a) && i < len(b); i++ {
		result = append(result, f(a[i], b[i]))
	}
	return result
}

// bitCounts returns how many of the values have each bit, from the lowest up.
func bitCounts(list []int64) []int64 {
	result := make([]int64, bitLength(maxOf(list)))
	for bit := range result {
		for _, x := range list {
			result[bit] += x >> uint(bit) & 1
		}
	}
	return result
}

// decimalDigits returns those of n without its sign, from the last to the first.
func decimalDigits(n int64) []int64 {
	result := []int64{absolute(n % 10)}
	for n /= 10; n != 0; n /= 10 {
		result = append(result, absolute(n%10))
	}
	return result
}

func valuesAbove(list []int64, limit int64) []int64 {
	result := make([]int64, 0, len(list))
	for _, x := range list {
		if x > limit {
			result = append(result, x)
		}
	}
	return result
}

// placesOf returns the places that hold value, counted from 1.
func placesOf(list []int64, value int64) []int64 {
	result := make([]int64, 0, len(list))
	for i, x := range list {
		if x == value {
			result = append(result, int64(i)+1)
		}
	}
	return result
}

// runLengths returns the length of each run of equal neighbours.
func runLengths(list []int64) []int64 {
	result := make([]int64, 0, len(list))
	for i, x := range list {
		if i == 0 || x != list[i-1] {
			result = append(result, 0)
		}
		result[len(result)-1]++
	}
	return result
}

// runsOf returns the length of each run of value.
func runsOf(list []int64, value int64) []int64 {
	result := make([]int64, 0, len(list))
	for i, x := range list {
		if x == value {
			if i == 0 || x != list[i-1] {
				result = append(result, 0)
			}
			result[len(result)-1]++
		}
	}
	return result
}

// frequencies returns how often each value occurs, from the smallest value up.
func frequencies(list []int64) []int64 {
	return runLengths(ascending(list))
}

// distinct returns each value once, in ascending order.
func distinct(list []int64) []int64 {
	result := make([]int64, 0, len(list))
	for _, x := range ascending(list) {
		if len(result) == 0 || x != result[len(result)-1] {
			result = append(result, x)
		}
	}
	return result
}

// unpaired returns the values that occur an odd number of times, in ascending order.
func unpaired(list []int64) []int64 {
	result := make([]int64, 0, len(list))
	for _, x := range ascending(list) {
		if last := len(result) - 1; last >= 0 && x == result[last] {
			result = result[:last]
		} else {
			result = append(result, x)
		}
	}
	return result
}
