//go:build go1.22

package cppfile

// A function is inlined if its words, with those of all that is inlined into it,
// are within the budget. A loop gains little, and would crowd its caller's registers.
const (
	inlineBudget = 300
	loopCost     = 250
)

// inlineSmall forces small functions inline. A compiler takes them for large,
// with their checks and counts, and at -O0 it would inline none.
func inlineSmall(definitions []definition) {
	byName := map[string]*definition{}
	for i, d := range definitions {
		byName[d.name] = &definitions[i]
	}
	const unfinished = -1
	costs, isRecursive := map[*definition]int{}, map[*definition]bool{}
	var costOfCall func(d *definition) int
	costOfCall = func(d *definition) int {
		if costs[d] == unfinished {
			isRecursive[d] = true
		} else if costs[d] == 0 {
			costs[d] = unfinished
			cost := 1
			for _, word := range wordsOf(d.body) {
				if cost++; word == "for" || word == "while" {
					cost += loopCost
				} else if byName[word] != nil {
					cost += costOfCall(byName[word])
				}
			}
			costs[d], d.isInlined = cost, cost <= inlineBudget && d.name != "" && !isRecursive[d]
		}
		if d.isInlined {
			return costs[d]
		}
		return 0
	}
	for i := range definitions {
		costOfCall(&definitions[i])
	}
}
