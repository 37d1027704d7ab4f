//go:build go1.22

package table

import "reflect"

// ValueOf returns an integer, a bool, a string or a slice of integers as a Value.
func ValueOf(v reflect.Value) (value Value) {
	switch {
	case v.CanInt():
		value.Number = v.Int()
	case v.CanUint():
		value.Number = int64(v.Uint())
	case v.Kind() == reflect.String:
		return TextValue(v.String())
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			value.List = append(value.List, v.Index(i).Int())
		}
	case v.Bool():
		value.Number = 1
	}
	return value
}
