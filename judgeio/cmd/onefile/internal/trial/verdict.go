//go:build go1.22

package trial

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Rules say how a case is judged.
type Rules struct {
	Limits
	Tolerance   *Tolerance // nil if numbers must be written as in the answer
	Checker     *Program   // if not nil, it decides in place of a comparison
	BlanksCount bool       // the real judge refuses a blank at the end of a line
	IsLoose     bool       // the real judge ignores letter case and spacing
}

// compare returns the fault of an output, where there is no checker.
func (rules Rules) compare(output, answer string) error {
	fault := compare(output, answer, rules.Tolerance)
	if fault == nil {
		return nil
	}
	looseFault := compareLoosely(output, answer, rules.Tolerance)
	switch {
	case rules.IsLoose:
		return looseFault
	case looseFault == nil:
		return fmt.Errorf("%w; the output differs only in letter case or spacing", fault)
	}
	return fault
}

// Test runs program on each case. It reports a line for each, and then the worst.
func (w *Workspace) Test(program *Program, cases []Case, rules Rules, report, warn func(string)) error {
	var total tally
	for _, c := range cases {
		r, err := w.measure([]string{program.path}, c.input, rules.Limits, int64(len(c.answer))+outputSlack)
		if err != nil {
			return err
		}
		fault := cmp.Or(r.stopped, rules.judge(r.usage), program.crash(r))
		if fault == nil && c.answers != nil {
			if fault, err = w.judgeOutput(c, r.stdout, rules); err != nil {
				return err
			}
		}
		report(total.add(c, r.usage, fault))
		if rules.BlanksCount && fault == nil {
			if line := strayBlank(r.stdout, c.answer); line > 0 {
				warn(fmt.Sprintf("warning: on %s, line %d of the output has a trailing blank, which this judge calls a Presentation Error", c.name, line))
				rules.BlanksCount = false // once is enough
			}
		}
		if rules.Memory > 0 && r.memory == 0 {
			warn("warning: this system cannot measure memory, so -memory is not enforced")
		}
	}
	report(total.worst())
	return total.verdict()
}

var (
	panicLine = regexp.MustCompile(`(?:panic|fatal error): .*`)
	recovered = regexp.MustCompile(` \[recovered.*`) // by judgeio.Run, only to flush
)

// crash returns an error for a run that did not end well. Debugging output may
// come first, so the cause is a panic's first line, or else the last line.
func (p *Program) crash(r *run) error {
	if r.end.Success() {
		return nil
	}
	message, stderr := "run-time error: "+r.end.String(), strings.TrimSpace(r.stderr)
	if cause := cmp.Or(recovered.ReplaceAllString(panicLine.FindString(stderr), ""), stderr[strings.LastIndex(stderr, "\n")+1:]); cause != "" {
		message += fmt.Sprintf(": %.200s", cause)
	}
	if hint := p.diagnose(r.end, stderr); hint != "" {
		message += " (" + hint + ")"
	}
	return errors.New(message)
}

// judgeOutput returns the fault of an output, or an error if it cannot be judged.
func (w *Workspace) judgeOutput(c Case, output string, rules Rules) (fault, err error) {
	if rules.Checker == nil {
		return rules.compare(output, c.answer), nil
	}
	return w.check(rules.Checker, c, output)
}

// A tally sums up the cases so far.
type tally struct {
	cases, checked, failed int
	most                   usage
	slowest, largest       string
}

// add counts a case, and returns its line.
func (t *tally) add(c Case, u usage, fault error) string {
	if t.cases++; t.cases == 1 || u.cpu > t.most.cpu {
		t.most.cpu, t.slowest = u.cpu, c.name
	}
	if u.memory > t.most.memory {
		t.most.memory, t.largest = u.memory, " on "+c.name
	}
	verdict := "ok"
	switch {
	case fault != nil:
		verdict = fault.Error()
		t.failed++
	case c.answers == nil:
		verdict = "no answer, so run for time and memory only"
	default:
		t.checked++
	}
	return fmt.Sprintf("%s (%s, %s): %s", c.name, u.describeTime(), u.describeMemory(), verdict)
}

func (t *tally) worst() string {
	return fmt.Sprintf("worst: %s on %s, %s%s", t.most.describeTime(), t.slowest, t.most.describeMemory(), t.largest)
}

func (t *tally) verdict() error {
	switch {
	case t.failed > 0:
		return fmt.Errorf("%d of %d cases failed, so there is no file", t.failed, t.cases)
	case t.checked == 0:
		return errors.New("no case has an answer, so nothing was checked and there is no file")
	}
	return nil
}
