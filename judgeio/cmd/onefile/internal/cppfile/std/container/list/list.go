// Package list stands in for the standard one in C++. Its links form cycles,
// so elements are freed only when they are removed.
package list

type Element struct {
	Value      any
	prev, next *Element
	owner      *List
}

func (e *Element) Next() *Element { return e.next }
func (e *Element) Prev() *Element { return e.prev }

type List struct {
	front, back *Element
	size        int
}

func New() *List { return new(List) }

func (l *List) Len() int        { return l.size }
func (l *List) Front() *Element { return l.front }
func (l *List) Back() *Element  { return l.back }

func (l *List) PushFront(value any) *Element { return l.insert(value, nil, l.front) }
func (l *List) PushBack(value any) *Element  { return l.insert(value, l.back, nil) }

func (l *List) InsertBefore(value any, mark *Element) *Element {
	if mark.owner != l {
		return nil
	}
	return l.insert(value, mark.prev, mark)
}

func (l *List) InsertAfter(value any, mark *Element) *Element {
	if mark.owner != l {
		return nil
	}
	return l.insert(value, mark, mark.next)
}

func (l *List) Remove(e *Element) any {
	if e.owner == l {
		l.link(e.prev, e.next)
		l.size--
		e.prev, e.next, e.owner = nil, nil, nil
	}
	return e.Value
}

func (l *List) insert(value any, prev, next *Element) *Element {
	e := &Element{Value: value, owner: l}
	l.link(prev, e)
	l.link(e, next)
	l.size++
	return e
}

// link makes neighbours of two elements. Nil stands for an end of the list.
func (l *List) link(prev, next *Element) {
	if prev == nil {
		l.front = next
	} else {
		prev.next = next
	}
	if next == nil {
		l.back = prev
	} else {
		next.prev = prev
	}
}
