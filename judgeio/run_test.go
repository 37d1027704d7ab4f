package judgeio_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/impartial/impartial/judgeio"
)

// Run owns the process, so the test binary doubles as a solution.
func TestMain(m *testing.M) {
	if os.Getenv("JUDGEIO_TEST_SOLUTION") == "" {
		os.Exit(m.Run())
	}
	judgeio.Run(func(in *judgeio.Reader, out *judgeio.Writer) {
		out.Println("ready")
		for in.More() {
			divisor := in.Int()
			if divisor < 0 {
				defer out.Println(20)
				stopAtDepth(-divisor)
			}
			out.Println(100 / divisor)
		}
	})
}

func stopAtDepth(depth int) {
	if depth == 0 {
		judgeio.Stop()
	}
	stopAtDepth(depth - 1)
}

func solution(input string) (command *exec.Cmd, stdout, stderr *strings.Builder) {
	command, stdout, stderr = exec.Command(os.Args[0]), new(strings.Builder), new(strings.Builder)
	command.Env = append(os.Environ(), "JUDGEIO_TEST_SOLUTION=1")
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), stdout, stderr
	return command, stdout, stderr
}

func TestRunKeepsEarlierOutput(t *testing.T) {
	for _, c := range []struct {
		input, stderr string
		status        int
	}{
		{"5", "", 0},
		{"-10000 4 x", "", 0},
		{"5\n\n12x\n", "judgeio: line 3: \"12x\" is not an integer\n", 1},
		{"5 0\n", "panic: runtime error: integer divide by zero", 2},
	} {
		command, stdout, stderr := solution(c.input)
		command.Run()
		stderrOK := stderr.String() == c.stderr || c.status == 2 && strings.HasPrefix(stderr.String(), c.stderr)
		if stdout.String() != "ready\n20\n" || !stderrOK || command.ProcessState.ExitCode() != c.status {
			t.Errorf("%q: stdout %q, stderr %q, %v", c.input, stdout, stderr, command.ProcessState)
		}
	}
}

func TestRunReportsAFailedWrite(t *testing.T) {
	readOnly, err := os.Open(os.Args[0])
	if err != nil {
		t.Fatal(err)
	}
	defer readOnly.Close()
	command, _, stderr := solution("5")
	command.Stdout = readOnly
	command.Run()
	if got := stderr.String(); !strings.HasPrefix(got, "judgeio: line 1: write ") || strings.Count(got, "\n") != 1 || command.ProcessState.ExitCode() != 1 {
		t.Errorf("stderr %q, %v", got, command.ProcessState)
	}
}

func TestRunFlushesBeforeItWaits(t *testing.T) {
	command, _, _ := solution("")
	command.Stdin, command.Stdout = nil, nil
	questions, _ := command.StdinPipe()
	answers, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	defer command.Wait()
	defer questions.Close()
	lines := bufio.NewScanner(answers)
	for i, want := range []string{"ready", "100", "50", "33"} {
		if !lines.Scan() || lines.Text() != want {
			t.Fatalf("answer %q, want %q", lines.Text(), want)
		}
		fmt.Fprintln(questions, i+1)
	}
}
