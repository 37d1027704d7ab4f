package judgeio_test

import (
	"math"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"unsafe"

	"github.com/impartial/impartial/judgeio"
)

func bytesAllocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// checkSlice reads one-digit lines, which as strings need no memory of their own.
func checkSlice[T comparable](t *testing.T, read func(*judgeio.Reader, int) []T, digit func(int) T) {
	t.Helper()
	const count, digits = 300001, "0\n1\n2\n3\n4\n5\n6\n"
	var values []T
	in := judgeio.NewReader(strings.NewReader(strings.Repeat(digits, count/7+1)))
	allocated := bytesAllocated(func() { values = read(in, count) })
	if data := count * uint64(unsafe.Sizeof(values[0])); len(values) != count || allocated > data*13/10 {
		t.Errorf("%T: %d values of %d bytes took %d", values, len(values), data, allocated)
	}
	for i, value := range values {
		if value != digit(i%7) {
			t.Fatalf("%T: value %d is %v", values, i, value)
		}
	}
	in = judgeio.NewReader(strings.NewReader(strings.Repeat(digits, 100)))
	if allocated := bytesAllocated(func() { refusal(func() { read(in, math.MaxInt32) }) }); allocated > 1<<20 {
		t.Errorf("%T: a false count took %d bytes", values, allocated)
	}
}

func TestSlicesTakeLittleMoreThanTheirData(t *testing.T) {
	checkSlice(t, (*judgeio.Reader).Ints, func(digit int) int { return digit })
	checkSlice(t, (*judgeio.Reader).Int64s, func(digit int) int64 { return int64(digit) })
	checkSlice(t, (*judgeio.Reader).Words, strconv.Itoa)
	checkSlice(t, (*judgeio.Reader).Lines, strconv.Itoa)
}
