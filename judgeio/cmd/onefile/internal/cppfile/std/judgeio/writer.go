//go:build ignore

package judgeio

import (
	"errors"
	"fmt"
	"io"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/std/native"
)

type Writer struct{ judgeio_Writer *byte }

// A push writes all of data. Once it has failed, it only repeats its error.
type push func(data []byte) error

func newWriter(destination push) *Writer
func (w *Writer) loadDestination(to *push)

func NewWriter(destination io.Writer) *Writer {
	var err error
	return newWriter(func(data []byte) error {
		if count := 0; err == nil {
			if count, err = destination.Write(data); count < len(data) && err == nil {
				err = errors.New("short write")
			}
		}
		return err
	})
}

func (w *Writer) flush()
func (w *Writer) hasFailed() bool
func (w *Writer) putByte(char byte)
func (w *Writer) put(data []byte) int
func (w *Writer) putText(text string)

func (w *Writer) WriteInt64(value int64)
func (w *Writer) WriteUint64(value uint64)
func (w *Writer) PrintIf(condition bool, yes, no string)

func (w *Writer) WriteInt(value int) { w.WriteInt64(int64(value)) }

func (w *Writer) Flush() error {
	w.flush()
	return w.err()
}

func (w *Writer) WriteByte(char byte) error {
	w.putByte(char)
	return w.err()
}

func (w *Writer) Write(data []byte) (int, error)       { return w.put(data), w.err() }
func (w *Writer) WriteString(text string) (int, error) { return w.Write(native.ViewBytes(text)) }

func (w *Writer) err() error {
	if w.hasFailed() {
		return w.failure()
	}
	return nil
}

func (w *Writer) failure() error {
	var destination push
	if w.loadDestination(&destination); destination == nil {
		return errors.New("write /dev/stdout: failed")
	}
	return destination(nil)
}

func (w *Writer) Println(values ...any)               { w.putText(fmt.Sprintln(values...)) }
func (w *Writer) Printf(format string, values ...any) { w.putText(fmt.Sprintf(format, values...)) }
func (w *Writer) PrintInts(values []int)              { printAll(w, values) }
func (w *Writer) PrintInt64s(values []int64)          { printAll(w, values) }

func printAll[T int | int64](w *Writer, values []T) {
	for i, value := range values {
		if i > 0 {
			w.putByte(' ')
		}
		w.WriteInt64(int64(value))
	}
	w.putByte('\n')
}
