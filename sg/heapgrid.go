// Values of a game on two or three numbers. Needs mex.go.

package sg

// Table2 returns the values of the positions (0..maxX, 0..maxY). It calls
// options once for each, in lexicographic order; g is the whole table, filled
// up to that cell. For each move, options calls add with the value of what the
// move leaves, as in Table. It runs in O(cells + calls of add), takes an int
// for each cell, and panics if a bound is negative.
func Table2(maxX, maxY int, options func(x, y int, g [][]int, add func(grundy int))) [][]int {
	if maxX < 0 || maxY < 0 {
		panic("sg: negative heap")
	}
	values := newValueRows(maxX+1, maxY+1)
	var reached mexCollector
	add := func(grundy int) { reached.add(grundy) }
	for x, row := range values {
		for y := range row {
			options(x, y, values, add)
			row[y] = reached.take()
		}
	}
	return values
}

// Table3 is Table2 for three numbers.
func Table3(maxX, maxY, maxZ int, options func(x, y, z int, g [][][]int, add func(grundy int))) [][][]int {
	if maxX < 0 || maxY < 0 || maxZ < 0 {
		panic("sg: negative heap")
	}
	values := make([][][]int, maxX+1)
	for x := range values {
		values[x] = newValueRows(maxY+1, maxZ+1)
	}
	var reached mexCollector
	add := func(grundy int) { reached.add(grundy) }
	for x, rows := range values {
		for y, row := range rows {
			for z := range row {
				options(x, y, z, values, add)
				row[z] = reached.take()
			}
		}
	}
	return values
}

// newValueRows cuts its rows from one array.
func newValueRows(count, length int) [][]int {
	rows, cells := make([][]int, count), make([]int, count*length)
	for i := range rows {
		rows[i], cells = cells[:length:length], cells[length:]
	}
	return rows
}
