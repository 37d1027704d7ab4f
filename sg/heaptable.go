// Values of a heap game with any rule. Needs mex.go.

package sg

// Table returns the values of heaps 0..n. It calls options once for each heap,
// ascending, with the values so far: len(g) == heap. For each move, options
// calls add with the value of what the move leaves, however large: g[rest] for
// one heap, g[left]^g[right] for two.
// It runs in O(n + calls of add) and panics if n < 0.
func Table(n int, options func(heap int, g []int, add func(grundy int))) (values []int) {
	// In this form, recent releases of Go inline the rules and add into one loop.
	func(fill func()) { fill() }(func() {
		if n < 0 {
			panic("sg: negative heap")
		}
		g := make([]int, n+1)
		reached := newTableMex(len(g))
		add := reached.adder()
		for heap := range g {
			options(heap, g[:heap:heap], add)
			g[heap] = reached.take()
		}
		values = g
	})
	return values
}

// A tableMex is a mexCollector for a table's inner loop. Its marks for small
// values never move, so that loop can keep them in registers.
type tableMex struct {
	small []int // small[v] == large.round: v was added in this round
	large mexCollector
}

func newTableMex(marks int) tableMex {
	const mostMarks = 1 << 16
	if marks > mostMarks {
		marks = mostMarks
	}
	return tableMex{make([]int, marks), mexCollector{round: 1}}
}

func (m *tableMex) adder() func(value int) {
	small := m.small
	return func(value int) {
		if uint(value) < uint(len(small)) {
			small[value] = m.large.round
		} else {
			m.large.add(value)
		}
	}
}

// take returns the mex of the values added since the last call.
func (m *tableMex) take() int {
	round := m.large.round
	for mex, mark := range m.small {
		if mark != round {
			m.large.drop()
			return mex
		}
	}
	for value := range m.small {
		m.large.add(value)
	}
	return m.large.take()
}
