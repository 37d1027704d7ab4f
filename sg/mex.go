// The minimum excluded value. Needs no other file.

package sg

// Mex returns the smallest non-negative integer that is not among values.
// It runs in O(n), however large they are.
func Mex(values []int) int {
	present := make([]bool, len(values)+1)
	for _, value := range values {
		if uint(value) < uint(len(present)) {
			present[value] = true
		}
	}
	mex := 0
	for present[mex] {
		mex++
	}
	return mex
}

// A mexCollector finds one mex after another, each in time linear in the
// values added, and reuses its memory. The zero value is ready.
type mexCollector struct {
	marks  []int // marks[v] == round: v was added in this round
	beyond []int // added values that marks has no room for
	round  int
}

func (c *mexCollector) add(value int) {
	if uint(value) < uint(len(c.marks)) {
		c.marks[value] = c.round
	} else {
		c.beyond = append(c.beyond, value)
	}
}

// take returns the mex of the values added since the last call.
func (c *mexCollector) take() int {
	for mex := 0; ; mex++ {
		if mex == len(c.marks) {
			waiting := c.beyond
			c.beyond = waiting[:0]
			for len(c.marks) <= 2*mex+len(waiting) {
				c.marks = append(c.marks, -1)
			}
			for _, value := range waiting {
				c.add(value)
			}
		}
		if c.marks[mex] != c.round {
			c.drop()
			return mex
		}
	}
}

// drop forgets the values added since the last call.
func (c *mexCollector) drop() {
	c.beyond = c.beyond[:0]
	c.round++
}
