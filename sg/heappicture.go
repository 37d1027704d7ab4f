// The win/lose diagram. Needs no other file.

package sg

import (
	"fmt"
	"strconv"
	"strings"
)

// Picture draws a game on two numbers, to show its pattern: "L" where grundy
// is 0, which is lost, and "." elsewhere. Rows run down and columns across,
// both numbered from 0. It calls grundy once for each cell, row by row, and
// panics if rows or cols is negative.
func Picture(rows, cols int, grundy func(row, col int) int) string {
	if rows < 0 || cols < 0 {
		panic("sg: negative size")
	}
	if rows == 0 || cols == 0 {
		return ""
	}
	margin, width := len(strconv.Itoa(rows-1)), len(strconv.Itoa(cols-1))+1
	padding := strings.Repeat(" ", width-1)
	var picture strings.Builder
	picture.WriteString(strings.Repeat(" ", margin))
	for col := 0; col < cols; col++ {
		fmt.Fprintf(&picture, "%*d", width, col)
	}
	for row := 0; row < rows; row++ {
		fmt.Fprintf(&picture, "\n%*d", margin, row)
		for col := 0; col < cols; col++ {
			mark := "."
			if grundy(row, col) == 0 {
				mark = "L"
			}
			picture.WriteString(padding + mark)
		}
	}
	return picture.String() + "\n"
}
