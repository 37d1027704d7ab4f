//go:build go1.22

package guess

import (
	"errors"
	"fmt"

	"github.com/impartial/impartial/sg/internal/space"
	"github.com/impartial/impartial/sg/internal/table"
)

// An Arg names one parameter of the slow function, in order, and gives its
// small range, bounds included.
type Arg struct {
	values space.Range
	hint   any
}

// Int describes an int or int64.
func Int(name string, low, high int) Arg {
	return Arg{values: newRange(name, table.Number, 0, 0, low, high)}
}

// List describes a []int or []int64 of up to 1000 values.
func List(name string, shortest, longest, low, high int) Arg {
	return Arg{values: newRange(name, table.List, shortest, longest, low, high)}
}

// Text describes a string of up to 1000 of these letters.
func Text(name string, shortest, longest int, letters string) Arg {
	return Arg{values: newRange(name, table.Text, shortest, longest, 0, 0).WithLetters(letters)}
}

// Hint is no parameter, but a quantity that may matter. The function f takes the
// slow function's parameters, and returns an integer, a bool or a list. A formula
// that uses it calls your own function of this name, with int64 for int.
func Hint(name string, f any) Arg {
	return Arg{values: space.Range{Param: table.Param{Name: name, Hint: true}}, hint: f}
}

func newRange(name string, kind table.Kind, shortest, longest, low, high int) space.Range {
	extent := table.Extent{Low: int64(low), High: int64(high), Shortest: int64(shortest), Longest: int64(longest)}
	return space.Range{Param: table.Param{Name: name, Kind: kind}, Extent: extent}
}

func checkRange(r space.Range) error {
	switch {
	case r.Kind == table.Text && len(r.Letters) == 0:
		return errors.New("it has no letters")
	case r.Low > r.High:
		return fmt.Errorf("the range %d to %d is empty", r.Low, r.High)
	case r.Shortest < 0 || r.Shortest > r.Longest:
		return fmt.Errorf("%d to %d is no range of lengths", r.Shortest, r.Longest)
	case r.Longest > table.MaxLength:
		return fmt.Errorf("%d is longer than the limit of %d", r.Longest, table.MaxLength)
	}
	return nil
}
