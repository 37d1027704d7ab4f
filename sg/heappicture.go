// Diagrams of a game on two numbers. Needs no other file.

package sg

import (
	"strconv"
	"strings"
)

// Picture draws a game on two numbers, to show its pattern: "L" where grundy
// is 0, which is lost, and "." elsewhere. Rows run down and columns across,
// both numbered from 0. It calls grundy once for each cell, row by row, and
// panics if rows or cols is negative.
func Picture(rows, cols int, grundy func(row, col int) int) string {
	return pictureOfCells(rows, cols, func(row, col int) string {
		if grundy(row, col) == 0 {
			return "L"
		}
		return "."
	})
}

// ValuePicture is Picture with the values themselves.
func ValuePicture(rows, cols int, grundy func(row, col int) int) string {
	return pictureOfCells(rows, cols, func(row, col int) string { return strconv.Itoa(grundy(row, col)) })
}

func pictureOfCells(rows, cols int, cell func(row, col int) string) string {
	if rows < 0 || cols < 0 {
		panic("sg: negative size")
	}
	if rows == 0 || cols == 0 {
		return ""
	}
	margin, width := len(strconv.Itoa(rows-1)), len(strconv.Itoa(cols-1))
	cells := make([]string, rows*cols)
	for i := range cells {
		cells[i] = cell(i/cols, i%cols)
		if len(cells[i]) > width {
			width = len(cells[i])
		}
	}
	var picture strings.Builder
	alignRight := func(text string, width int) {
		picture.WriteString(strings.Repeat(" ", width-len(text)))
		picture.WriteString(text)
	}
	alignRight("", margin)
	for col := 0; col < cols; col++ {
		alignRight(strconv.Itoa(col), width+1)
	}
	for i, text := range cells {
		if i%cols == 0 {
			picture.WriteByte('\n')
			alignRight(strconv.Itoa(i/cols), margin)
		}
		alignRight(text, width+1)
	}
	return picture.String() + "\n"
}
