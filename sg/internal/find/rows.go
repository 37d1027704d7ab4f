//go:build go1.22

package find

import (
	"math"
	"math/rand"
	"slices"

	"github.com/impartial/impartial/sg/internal/table"
)

// spread returns the rows in an order of which any beginning is a good sample:
// it has the answers in equal shares, and for each of them all sizes.
func spread(t *table.Table, rows []*table.Row) []*table.Row {
	rows = slices.Clone(rows)
	rand.New(rand.NewSource(1)).Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	return byAnswer(inTurn(rows, func(row *table.Row) [2]int64 {
		_, scale := math.Frexp(t.Size(row))
		return [2]int64{row.Answer, int64(scale)}
	}))
}

func byAnswer(rows []*table.Row) []*table.Row {
	return inTurn(rows, func(row *table.Row) int64 { return row.Answer })
}

// inTurn returns the first row of each group, then the second of each, and so on.
func inTurn[Group comparable](rows []*table.Row, group func(*table.Row) Group) []*table.Row {
	var turns [][]*table.Row
	taken := map[Group]int{}
	for _, row := range rows {
		g := group(row)
		turn := taken[g]
		taken[g]++
		if turn == len(turns) {
			turns = append(turns, nil)
		}
		turns[turn] = append(turns[turn], row)
	}
	return slices.Concat(turns...)
}

// commonAnswers returns some of the answers, from the commonest down.
func commonAnswers(rows []*table.Row, most int) (answers []int64) {
	counts := map[int64]int{}
	for _, row := range rows {
		counts[row.Answer]++
		if counts[row.Answer] == 1 {
			answers = append(answers, row.Answer)
		}
	}
	slices.SortStableFunc(answers, func(a, b int64) int { return counts[b] - counts[a] })
	return answers[:min(most, len(answers))]
}

// commonest returns how many rows have the commonest answer.
func commonest(rows []*table.Row) (most int) {
	counts := map[int64]int{}
	for _, row := range rows {
		counts[row.Answer]++
		most = max(most, counts[row.Answer])
	}
	return most
}

// information returns the bits that it takes to list the rows' answers, given
// how often each occurs. So it is the rarer answers that count.
func information(rows []*table.Row) float64 {
	answers := make([]int64, len(rows))
	for i, row := range rows {
		answers[i] = row.Answer
	}
	slices.Sort(answers)
	bits := logFactorial(len(rows))
	for start := 0; start < len(answers); {
		count := 1
		for start+count < len(answers) && answers[start+count] == answers[start] {
			count++
		}
		bits, start = bits-logFactorial(count), start+count
	}
	return max(bits, 0)
}

// subsetBits returns the bits that it takes to name some rows out of all.
func subsetBits(some, all int) float64 {
	return logFactorial(all+1) - logFactorial(some) - logFactorial(all-some)
}

func logFactorial(n int) float64 {
	log, _ := math.Lgamma(float64(n + 1))
	return log / math.Ln2
}

// withoutPermutations keeps one order of each list's values, if the answer never
// depends on it; or else one order of the places, where lists move together. The
// others would pass for evidence, and are none.
func withoutPermutations(rows []*table.Row) []*table.Row {
	for _, key := range []func(*table.Row) uint64{keyOfValues, keyOfPlaces} {
		if kept, consistent := oneOfEach(rows, key); consistent {
			return kept
		}
	}
	return rows
}

// oneOfEach returns the first row with each key, and whether the others have its answer.
func oneOfEach(rows []*table.Row, keyOf func(*table.Row) uint64) (kept []*table.Row, consistent bool) {
	answers := map[uint64]int64{}
	for _, row := range rows {
		key := keyOf(row)
		if answer, seen := answers[key]; !seen {
			answers[key], kept = row.Answer, append(kept, row)
		} else if answer != row.Answer {
			return nil, false
		}
	}
	return kept, true
}

func keyOfValues(row *table.Row) (key uint64) {
	for _, value := range row.Values {
		key = mix(key + uint64(value.Number))
		for _, x := range value.List {
			key += mix(uint64(x))
		}
	}
	return key
}

func keyOfPlaces(row *table.Row) uint64 {
	var places []uint64
	for _, value := range row.Values {
		for i, x := range value.List {
			if i == len(places) {
				places = append(places, 0)
			}
			places[i] = mix(places[i] + uint64(x))
		}
	}
	key := keyOfValues(row)
	for _, place := range places {
		key += mix(place)
	}
	return key
}

// asTruths returns rows that say whether each of these has an answer.
func asTruths(rows []*table.Row, answer int64) []*table.Row {
	truths := make([]*table.Row, len(rows))
	for i, row := range rows {
		truths[i] = &table.Row{Values: row.Values}
		if row.Answer == answer {
			truths[i].Answer = 1
		}
	}
	return truths
}

// partition returns the rows that pass a test, and the others.
func partition(rows []*table.Row, test func(*table.Row) bool) (passed, others []*table.Row) {
	for _, row := range rows {
		if test(row) {
			passed = append(passed, row)
		} else {
			others = append(others, row)
		}
	}
	return passed, others
}
