// The smallest missing number in a row of digits, after a Nowcoder problem.
// Each run of neighbouring digits is a number, leading zeros allowed. Print the
// smallest non-negative integer that no run gives. We have only the start of
// the statement, so the question and the format are our reading.
//
// The numbers of one length come from the runs of that length, so try the
// lengths in turn and take a mex.
package main

import (
	"github.com/impartial/impartial/judgeio"
	"github.com/impartial/impartial/sg"
)

func main() {
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		digits := in.Int64sIn(in.Count(), 0, 9)
		runs := make([]int, len(digits)) // runs[i] starts at digit i
		offsets := make([]int, 0, len(digits))
		for length, lowest, end := 1, 0, 10; ; length, lowest, end = length+1, end, end*10 {
			offsets = offsets[:0]
			for i := 0; i+length <= len(digits); i++ {
				runs[i] = runs[i]*10 + int(digits[i+length-1])
				if runs[i] >= lowest {
					offsets = append(offsets, runs[i]-lowest)
				}
			}
			if missing := lowest + sg.Mex(offsets); missing < end {
				out.Println(missing)
				return
			}
		}
	})
}
