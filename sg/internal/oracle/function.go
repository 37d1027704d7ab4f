//go:build go1.22

package oracle

import (
	"reflect"

	"github.com/impartial/impartial/sg/internal/table"
)

// A Function is one of the user's. Its parameters and first result have kinds.
type Function struct {
	reflect.Value
}

// Of calls the function, with lists of its own, which it may change. If it has
// a second result, that is ok.
func (f Function) Of(values []table.Value) (result table.Value, ok bool) {
	signature := f.Type()
	arguments := make([]reflect.Value, signature.NumIn())
	for i := range arguments {
		arguments[i] = reflect.New(signature.In(i)).Elem()
		switch argument, value := arguments[i], values[i]; argument.Kind() {
		case reflect.Bool:
			argument.SetBool(value.Number != 0)
		case reflect.String:
			argument.SetString(value.Text())
		case reflect.Slice:
			argument.Set(reflect.MakeSlice(argument.Type(), len(value.List), len(value.List)))
			for j, x := range value.List {
				argument.Index(j).SetInt(x)
			}
		default:
			argument.SetInt(value.Number)
		}
	}
	call := f.Call
	if signature.IsVariadic() {
		call = f.CallSlice
	}
	results := call(arguments)
	first := results[0]
	if first.Kind() == reflect.Interface {
		first = first.Elem()
	}
	switch {
	case first.CanInt():
		result.Number = first.Int()
	case first.CanUint():
		result.Number = int64(first.Uint())
	case first.Kind() == reflect.Slice:
		for i := range first.Len() {
			result.List = append(result.List, first.Index(i).Int())
		}
	case first.Bool():
		result.Number = 1
	}
	return result, len(results) == 1 || results[1].Bool()
}
