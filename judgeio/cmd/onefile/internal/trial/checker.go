//go:build go1.22

package trial

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Built returns a program that is built already, such as a testlib checker.
func Built(path string) (*Program, error) {
	absolute, err := filepath.Abs(path) // so that the PATH is not searched
	if err != nil {
		return nil, err
	}
	found, err := exec.LookPath(absolute)
	if err != nil {
		return nil, err
	}
	return &Program{found, func(*os.ProcessState, string) string { return "" }}, nil
}

// checkerFailed is the exit status by which testlib blames the checker or the answer.
const checkerFailed = 3

// notAVerdict are the exit statuses for a signal, and for a program that could not start.
var notAVerdict = []int{-1, 126, 127}

// check returns the fault that checker finds in an output, or an error if it cannot be run.
func (w *Workspace) check(checker *Program, c Case, output string) (fault, err error) {
	outputPath, answerPath := filepath.Join(w.dir, "output"), filepath.Join(w.dir, filepath.Base(c.answers[0]))
	defer os.Remove(answerPath)
	if err := cmp.Or(os.WriteFile(outputPath, []byte(output), 0o600), os.WriteFile(answerPath, []byte(c.answer), 0o600)); err != nil {
		return nil, err
	}
	r, err := w.measure([]string{checker.path, c.input, outputPath, answerPath}, os.DevNull, Limits{}, outputSlack)
	switch {
	case err != nil:
		return nil, err
	case r.stopped != nil:
		return nil, fmt.Errorf("the checker was stopped on %s: it runs or prints without end", c.name)
	case r.end.Success():
		return nil, nil
	case checker.diagnose(r.end, r.stderr) != "" || isMemoryFault(r.end) || slices.Contains(notAVerdict, r.end.ExitCode()):
		return fmt.Errorf("the checker crashed: %w\n%.1000s", checker.crash(r), r.stdout), nil
	}
	said := cmp.Or(strings.TrimSpace(strings.TrimSpace(r.stdout)+"\n"+r.stderr), r.end.String())
	if r.end.ExitCode() == checkerFailed {
		return fmt.Errorf("the checker or the answer is at fault, says the checker: %.1000s", said), nil
	}
	return fmt.Errorf("wrong answer, says the checker: %.1000s", said), nil
}
