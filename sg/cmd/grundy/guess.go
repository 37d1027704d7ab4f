package main

import (
	"fmt"
	"io"

	"github.com/impartial/impartial/sg/internal/find"
	"github.com/impartial/impartial/sg/internal/progress"
	"github.com/impartial/impartial/sg/internal/table"
)

// showFormula prints a formula for the table on stdin.
func (d display) showFormula() (status int) {
	t, err := table.Read(d.in)
	if err != nil {
		fmt.Fprintln(d.messages, "grundy:", err)
		return statusBadInput
	}
	watcher := io.Discard // a script reads just the one line of a failure
	if d.watched {
		watcher = d.messages
	}
	begin, stop := progress.Report(watcher, "grundy", d.patience)
	formula, err := find.Problem{Table: t, Begin: begin}.Solve()
	stop()
	if err != nil {
		fmt.Fprintln(d.messages, "grundy:", err)
		return statusFailed
	}
	if formula.Doubt != "" {
		fmt.Fprintln(d.messages, "grundy: warning:", formula.Doubt)
	}
	io.WriteString(d.out, formula.Source())
	return 0
}
