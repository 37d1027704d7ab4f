//go:build go1.22

package trial

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"
)

// TestMain stands in for a solution or a checker, which does what its input says.
func TestMain(m *testing.M) {
	switch {
	case os.Getenv("TRIAL_STAND_IN") == "":
		os.Exit(m.Run())
	case len(os.Args) > 1:
		actAsChecker()
	default:
		actAsSolution()
	}
}

func actAsSolution() {
	var order string
	switch fmt.Scan(&order); order {
	case "sleep":
		time.Sleep(time.Hour)
	case "spin":
		for {
			runtime.Gosched()
		}
	case "fill":
		touch(64 << 20)
	case "hoard":
		defer runtime.KeepAlive(touch(64 << 20))
		time.Sleep(time.Hour)
	case "flood":
		flood()
	case "panic":
		print(strings.Repeat("debugging", keptStderr/4))
		panic("boom")
	case "fail":
		println("debugging\nbad input")
		defer os.Exit(1)
	}
	fmt.Println("yes ")
}

func flood() {
	for chunk := make([]byte, 1<<20); ; {
		os.Stdout.Write(chunk)
	}
}

func touch(size int) []byte {
	all := make([]byte, size)
	for i := 0; i < size; i += 1024 {
		all[i] = 1
	}
	return all
}

func actAsChecker() {
	var texts []string
	for _, path := range os.Args[1:] {
		text, _ := os.ReadFile(path)
		texts = append(texts, string(text))
	}
	switch texts[0] {
	case "accept":
		return
	case "explain":
		fmt.Printf("%q\n", texts)
		print("and more")
	case "fail-itself":
		print("FAIL the answer is worse")
		os.Exit(3)
	case "unstartable":
		os.Exit(127)
	case "babble":
		flood()
	case "crash":
		fmt.Print("so far")
		panic("oops")
	}
	os.Exit(1)
}

var standIn = &Program{os.Args[0], func(_ *os.ProcessState, stderr string) string {
	if strings.Contains(stderr, "goroutine") {
		return "a hint"
	}
	return ""
}}

var measurements = regexp.MustCompile(` \(\d+ ms, [\d.]+ MB\)|worst: .*\n`)

// wantVerdicts checks all that Test says and returns, but for its measurements.
func wantVerdicts(t *testing.T, want string, rules Rules, files ...string) {
	t.Helper()
	t.Setenv("TRIAL_STAND_IN", "1")
	var said string
	say := func(line string) { said += line + "\n" }
	cases, err := FindCases(folder(t, files...), say)
	if err == nil {
		err = With(func(w *Workspace) error { return w.Test(standIn, cases, rules, say, say) })
	}
	if got := measurements.ReplaceAllString(said, "") + fmt.Sprint(err); got != want {
		t.Errorf("got\n%s%v\nwant\n%s", said, err, want)
	}
}

const oneFailed = "\n1 of 1 cases failed, so there is no file"

func TestVerdicts(t *testing.T) {
	wantVerdicts(t, "a.in: ok\n<nil>", Rules{}, "a.in", "", "a.out", "yes")
	wantVerdicts(t, `a.in: wrong answer: line 1 is "yes", want "no"`+oneFailed, Rules{}, "a.in", "", "a.out", "no")
	for order, want := range map[string]string{
		"flood": "too much output",
		"panic": "run-time error: exit status 2: panic: boom (a hint)",
		"fail":  "run-time error: exit status 1: bad input",
	} {
		wantVerdicts(t, "a.in: "+want+oneFailed, Rules{}, "a.in", order, "a.out", "yes")
	}
}

func TestInputWithNoAnswer(t *testing.T) {
	const unchecked = "a.in: no answer, so run for time and memory only\n"
	wantVerdicts(t, unchecked+"b.in: ok\n<nil>", Rules{}, "a.in", "", "b.in", "", "b.out", "yes")
	wantVerdicts(t, unchecked+"no case has an answer, so nothing was checked and there is no file", Rules{Checker: standIn}, "a.in", "accept")
	wantVerdicts(t, "a.in: run-time error: exit status 1: bad input"+oneFailed, Rules{}, "a.in", "fail")
}

func TestRealProcessesMeetTheirLimits(t *testing.T) {
	wantVerdicts(t, "a.in: time limit exceeded, so it was stopped"+oneFailed, Rules{Limits: Limits{Time: 50 * time.Millisecond}}, "a.in", "spin")
	wantVerdicts(t, "a.in: memory limit exceeded"+oneFailed, Rules{Limits: Limits{Memory: 60 << 20}}, "a.in", "fill")
	wantVerdicts(t, "a.in: memory limit exceeded, so it was stopped"+oneFailed, Rules{Limits: Limits{Memory: 20 << 20}}, "a.in", "hoard")
	if !testing.Short() {
		wantVerdicts(t, "a.in: time limit exceeded: it sleeps or waits, so it was stopped"+oneFailed, Rules{Limits: Limits{Time: 200 * time.Millisecond}}, "a.in", "sleep")
	}
}

func TestOurMemoryIsNotTheProgramsOwn(t *testing.T) {
	defer runtime.KeepAlive(touch(100 << 20))
	wantVerdicts(t, "a.in: ok\n<nil>", Rules{Limits: Limits{Memory: 50 << 20}}, "a.in", "", "a.out", "yes")
}

func TestChecker(t *testing.T) {
	rules := Rules{Checker: standIn}
	wantVerdicts(t, "a.in: ok\n<nil>", rules, "a.in", "accept", "a.out", "no")
	wantVerdicts(t, "the checker was stopped on a.in: it runs or prints without end", rules, "a.in", "babble", "a.out", "")
	for order, want := range map[string]string{
		"explain":     `wrong answer, says the checker: ["explain" "yes \n" "yes\n"]` + "\nand more",
		"fail-itself": "the checker or the answer is at fault, says the checker: FAIL the answer is worse",
		"unstartable": "the checker crashed: run-time error: exit status 127\n",
		"silent":      "wrong answer, says the checker: exit status 1",
		"crash":       "the checker crashed: run-time error: exit status 2: panic: oops (a hint)\nso far",
		"fail":        "run-time error: exit status 1: bad input",
	} {
		wantVerdicts(t, "a.in: "+want+oneFailed, rules, "a.in", order, "a.out", "yes\r\n\x1A")
	}
}

func TestTrailingBlankIsWarnedOfOnce(t *testing.T) {
	const warning = "warning: on b.in, line 1 of the output has a trailing blank, which this judge calls a Presentation Error\n"
	wantVerdicts(t, "a.in: ok\nb.in: ok\n"+warning+"c.in: ok\n<nil>", Rules{BlanksCount: true},
		"a.in", "", "a.out", "yes ", "b.in", "", "b.out", "yes", "c.in", "", "c.out", "yes")
}

func TestTally(t *testing.T) {
	var measured, blind tally
	got := []string{
		measured.add(Case{name: "a.in", answers: []string{"a.out"}}, usage{cpu: time.Millisecond, memory: 5 << 19}, nil),
		measured.add(Case{name: "b.in"}, usage{cpu: time.Second, memory: 1 << 20}, errors.New("bad")),
		measured.worst(),
		blind.add(Case{name: "c.in"}, usage{}, errors.New("bad")),
		blind.worst(),
	}
	const want = `a.in (1 ms, 2.5 MB): ok
b.in (1000 ms, 1.0 MB): bad
worst: 1000 ms on b.in, 2.5 MB on a.in
c.in (0 ms, memory unknown): bad
worst: 0 ms on c.in, memory unknown`
	if strings.Join(got, "\n") != want {
		t.Errorf("got %q, want\n%s", got, want)
	}
}
