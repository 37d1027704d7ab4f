//go:build go1.22

package guess

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/impartial/impartial/sg/internal/space"
	"github.com/impartial/impartial/sg/internal/table"
)

// A function is one of the user's, whose signature has been checked.
type function struct {
	reflect.Value
	name   string
	result table.Kind
}

var parameterTypes = map[table.Kind]string{table.Number: "int or int64", table.List: "[]int or []int64", table.Text: "string"}

func newFunction(name string, f any, ranges space.Space) (*function, error) {
	value := reflect.ValueOf(f)
	if value.Kind() != reflect.Func || value.IsNil() {
		return nil, fmt.Errorf("%s is %T, or nil: want a function", name, f)
	}
	signature := value.Type()
	if signature.NumIn() != len(ranges) {
		return nil, fmt.Errorf("%s has %d parameters, but the ranges describe %d", name, signature.NumIn(), len(ranges))
	}
	for i, r := range ranges {
		if kind, ok := kindOf(signature.In(i)); !ok || kind != r.Kind {
			return nil, fmt.Errorf("parameter %d of %s is %v, but %s is %v: want %s", i+1, name, signature.In(i), r.Name, r.Kind, parameterTypes[r.Kind])
		}
	}
	if results := signature.NumOut(); results == 1 || results == 2 && signature.Out(1).Kind() == reflect.Bool {
		if kind, ok := kindOf(signature.Out(0)); ok && kind != table.Text {
			return &function{value, name, kind}, nil
		}
		if reflect.Zero(signature.Out(0)).CanInt() || reflect.Zero(signature.Out(0)).CanUint() {
			return &function{value, name, table.Number}, nil
		}
	}
	return nil, fmt.Errorf("%s is a %v: want a result that is a bool or an integer, or for a hint a list", name, signature)
}

func kindOf(t reflect.Type) (kind table.Kind, ok bool) {
	switch t.Kind() {
	case reflect.Int, reflect.Int64:
		return table.Number, true
	case reflect.Bool:
		return table.Truth, true
	case reflect.String:
		return table.Text, true
	case reflect.Slice:
		item, ok := kindOf(t.Elem())
		return table.List, ok && item == table.Number
	}
	return 0, false
}

// of calls the function, with lists of its own, which it may change. If it has a
// second result, that is ok.
func (f *function) of(values []table.Value) (result table.Value, ok bool) {
	signature := f.Type()
	arguments := make([]reflect.Value, signature.NumIn())
	for i := range arguments {
		arguments[i] = reflect.New(signature.In(i)).Elem()
		switch argument, value := arguments[i], values[i]; argument.Kind() {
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
	return table.ValueOf(results[0]), len(results) == 1 || results[1].Bool()
}

// newRules checks the arguments of Formula. The table's Params are the ranges, then the hints.
func newRules(slow any, args []Arg) (r *slowRules, ranges space.Space, err error) {
	r = &slowRules{table: &table.Table{Name: "answer"}}
	hints := slices.DeleteFunc(slices.Clone(args), func(a Arg) bool { return !a.values.Hint })
	for _, arg := range args {
		if !arg.values.Hint {
			ranges, r.table.Params = append(ranges, arg.values), append(r.table.Params, arg.values.Param)
		}
	}
	if len(ranges) == 0 {
		return nil, nil, errors.New("no ranges: give an Int, a List or a Text for each parameter")
	}
	for _, hint := range hints {
		r.table.Params = append(r.table.Params, hint.values.Param)
	}
	if err := r.table.CheckNames(); err != nil {
		return nil, nil, err
	}
	for _, values := range ranges {
		if err := checkRange(values); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", values.Name, err)
		}
	}
	r.slow, err = newFunction("slow", slow, ranges)
	if err != nil {
		return nil, nil, err
	}
	r.table.Answer = r.slow.result
	if r.slow.result == table.List {
		return nil, nil, errors.New("slow returns a list: want a bool or an integer")
	}
	for i, arg := range hints {
		hint, err := newFunction("the hint "+arg.values.Name, arg.hint, ranges)
		if err != nil {
			return nil, nil, err
		}
		if hint.Type().NumOut() > 1 {
			return nil, nil, fmt.Errorf("%s has two results: want one", hint.name)
		}
		r.hints, r.table.Params[len(ranges)+i].Kind = append(r.hints, hint), hint.result
	}
	return r, ranges, nil
}
