package judgeio

import "io"

// writerCapacity keeps every position of a Writer's buffer within a uint16.
const writerCapacity = 1<<16 - 32

// A Writer buffers output. After a failed write it drops the rest, and Flush
// returns that error.
type Writer struct {
	buf         [1<<16 + 32]byte
	used        int
	fourDigits  [10000]uint32 // "0000" to "9999", little-endian
	destination io.Writer
	err         error
}

// NewWriter returns a Writer with a 64 KB buffer. Call Flush at the end.
func NewWriter(destination io.Writer) *Writer {
	w := &Writer{destination: destination}
	w.fourDigits[0] = 0x30303030
	for i := uint32(1); i < 10000; i++ {
		w.fourDigits[i] = (w.fourDigits[i/10] >> 8) | (('0' + i%10) << 24)
	}
	return w
}

// Flush writes out the buffer, and returns the first error of any write.
func (w *Writer) Flush() error {
	if w.used > 0 && w.err == nil {
		var count int
		count, w.err = w.destination.Write(w.buf[:w.used])
		if count < w.used && w.err == nil {
			w.err = io.ErrShortWrite
		}
	}
	w.used = 0
	return w.err
}

// WriteByte writes one byte.
func (w *Writer) WriteByte(char byte) error {
	if w.used >= writerCapacity {
		w.Flush()
	}
	w.buf[uint16(w.used)] = char
	w.used++
	return w.err
}

// Write writes data. It returns an error if it took less than all.
func (w *Writer) Write(data []byte) (count int, err error) {
	for count < len(data) && w.hasRoom() {
		copied := copy(w.buf[w.used:writerCapacity], data[count:])
		w.used, count = w.used+copied, count+copied
	}
	return count, w.err
}

// WriteString is Write for a string.
func (w *Writer) WriteString(text string) (count int, err error) {
	for count < len(text) && w.hasRoom() {
		copied := copy(w.buf[w.used:writerCapacity], text[count:])
		w.used, count = w.used+copied, count+copied
	}
	return count, w.err
}

func (w *Writer) hasRoom() bool {
	if w.used >= writerCapacity {
		w.Flush()
	}
	return w.err == nil
}
