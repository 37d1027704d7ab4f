// Values of a game on two or three numbers. Needs heaptable.go and mex.go.

package sg

// Table2 returns the values of the positions (0..maxX, 0..maxY). It calls
// options once for each, in lexicographic order; g is the whole table, filled
// up to that cell. For each move, options calls add with the value of what the
// move leaves, as in Table. It runs in O(cells + calls of add), and takes an
// int for each cell and three for each row g[x], so let the longest axis be last.
//
// It panics if a bound is negative, or if add is given a cell that is not yet
// filled, alone or in an xor. Then order the axes otherwise, or use Game. Two
// such cells in one xor can escape: rarely, but always if an int has 32 bits.
func Table2(maxX, maxY int, options func(x, y int, g [][]int, add func(grundy int))) (values [][]int) {
	func(fill func()) { fill() }(func() { // to inline, as in Table
		g := newUnfilledGrid(0, maxX, maxY)[0]
		reached := newTableMex((maxX + 1) * (maxY + 1) / cellsPerMark)
		add := reached.adder()
		for x, row := range g {
			for y := range row {
				options(x, y, g, add)
				row[y] = reached.takeFilled()
			}
		}
		values = g
	})
	return values
}

// Table3 is Table2 for three numbers. Its rows are the g[x][y].
func Table3(maxX, maxY, maxZ int, options func(x, y, z int, g [][][]int, add func(grundy int))) (values [][][]int) {
	func(fill func()) { fill() }(func() { // to inline, as in Table
		g := newUnfilledGrid(maxX, maxY, maxZ)
		reached := newTableMex((maxX + 1) * (maxY + 1) * (maxZ + 1) / cellsPerMark)
		add := reached.adder()
		for x, rows := range g {
			for y, row := range rows {
				for z := range row {
					options(x, y, z, g, add)
					row[z] = reached.takeFilled()
				}
			}
		}
		values = g
	})
	return values
}

// cellsPerMark keeps the marks for small values to a small share of a grid.
const cellsPerMark = 32

// An unfilled cell holds a label from 1 to 127, times unfilledCopies: four
// copies, above any value that a table can reach. So the xor of several cells
// has that form too, unless their labels cancel, and a caller's own large value
// all but never has. An int of 32 bits has room for just one fixed label.
const (
	unfilledCopies int64 = 1<<56 | 1<<45 | 1<<35 | 1<<26
	unfilled32           = -0x5b << 24
	intHas32Bits         = ^uint(0)>>31 == 1
)

func newUnfilledGrid(maxX, maxY, maxZ int) [][][]int {
	if maxX < 0 || maxY < 0 || maxZ < 0 {
		panic("sg: negative heap")
	}
	grid, rows := make([][][]int, maxX+1), make([][]int, (maxX+1)*(maxY+1))
	cells := make([]int, len(rows)*(maxZ+1))
	for i := range cells {
		cells[i] = unfilled32
		if !intHas32Bits {
			cells[i] = int(int64(1+i%127) * unfilledCopies)
		}
	}
	for i := range rows {
		rows[i] = cells[: maxZ+1 : maxZ+1]
		cells = cells[maxZ+1:]
	}
	for i := range grid {
		grid[i] = rows[: maxY+1 : maxY+1]
		rows = rows[maxY+1:]
	}
	return grid
}

// takeFilled is take for a grid. An unfilled cell is far beyond the marks, so
// add need not look for one.
func (m *tableMex) takeFilled() int {
	for _, value := range m.large.beyond {
		label := int64(value) >> 56
		if label > 0 && int64(value)>>26 == label*unfilledCopies>>26 || intHas32Bits && value>>24 == unfilled32>>24 {
			panic("sg: a move leads to a cell that is not filled yet")
		}
	}
	return m.take()
}
