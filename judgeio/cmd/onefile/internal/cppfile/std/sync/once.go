// Package sync stands in for the standard one in C++, which has one thread.
package sync

type Once struct{ done bool }

func (o *Once) Do(f func()) {
	if !o.done {
		o.done = true
		f()
	}
}
