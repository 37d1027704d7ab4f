package judgeio

import "fmt"

// Println writes values as fmt.Println does, but integers and strings bypass
// fmt. Go still allocates for most operands: in a hot loop, use WriteInt64.
func (w *Writer) Println(values ...interface{}) {
	for i, value := range values {
		if i > 0 {
			w.WriteByte(' ')
		}
		switch value := value.(type) {
		case int:
			w.integer(uint64(value), value < 0)
		case int64:
			w.integer(uint64(value), value < 0)
		case uint64:
			w.integer(value, false)
		case string:
			w.WriteString(value)
		default:
			fmt.Fprint(w, value)
		}
	}
	w.WriteByte('\n')
}

// Printf writes as fmt.Printf does.
func (w *Writer) Printf(format string, values ...interface{}) {
	fmt.Fprintf(w, format, values...)
}

// PrintIf writes yes if condition holds and no otherwise, then a newline.
func (w *Writer) PrintIf(condition bool, yes, no string) {
	if condition {
		w.WriteString(yes)
	} else {
		w.WriteString(no)
	}
	w.WriteByte('\n')
}

// PrintInts writes values with spaces between them, then a newline.
func (w *Writer) PrintInts(values []int) {
	for i, value := range values {
		if i > 0 {
			w.WriteByte(' ')
		}
		w.WriteInt(value)
	}
	w.WriteByte('\n')
}

// PrintInt64s writes values with spaces between them, then a newline.
func (w *Writer) PrintInt64s(values []int64) {
	for i, value := range values {
		if i > 0 {
			w.WriteByte(' ')
		}
		w.WriteInt64(value)
	}
	w.WriteByte('\n')
}
