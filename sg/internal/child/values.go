//go:build go1.22

package child

// How values pass between the engine and the user's types.

import (
	"reflect"

	"github.com/impartial/impartial/sg/internal/table"
)

// A Value is an argument or a result.
type Value = table.Value

// A Function is one of the user's. It must copy the lists that it is given.
type Function func([]Value) Value

// Result returns what a Function returns.
func Result(result any) Value { return table.ValueOf(reflect.ValueOf(result)) }

// List returns a copy that the rules may change.
func List[T int | int64](v Value) []T {
	list := make([]T, len(v.List))
	for i, x := range v.List {
		list[i] = T(x)
	}
	return list
}

// load returns the arguments as values, which the next call overwrites.
func (r *rules) load(arguments []any) []table.Value {
	work := callWork
	for i, argument := range arguments {
		value := table.Value{List: r.arguments[i].List[:0]}
		switch argument := argument.(type) {
		case int:
			value.Number = int64(argument)
		case int64:
			value.Number = argument
		case bool:
			if argument {
				value.Number = 1
			}
		case []int:
			for _, x := range argument {
				value.List = append(value.List, int64(x))
			}
		case []int64:
			value.List = append(value.List, argument...)
		case string:
			value.List = table.AppendText(value.List, argument)
		}
		r.arguments[i] = value
		work += itemWork * len(value.List)
	}
	Step(int64(work))
	return r.arguments
}
